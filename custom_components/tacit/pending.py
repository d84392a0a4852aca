"""Questions that wait for an answer."""

from datetime import datetime, timedelta

from homeassistant.components.conversation import ConversationInput
from homeassistant.util import dt as dt_util

from .bundled.tacit_core.home.agent import Turn

# A satellite keeps its conversation between wake-ups, so a later "yes" must find nothing waiting.
LIFETIME = timedelta(seconds=90)
MOST_WAITING = 100

type _Key = tuple[str | None, ...]


class PendingQuestions:
    """Each question belongs to one satellite or chat, and one user, and is answered once."""

    def __init__(self) -> None:
        self._waiting: dict[_Key, tuple[datetime, Turn]] = {}

    def keep(self, conversation_id: str, user_input: ConversationInput, turn: Turn) -> None:
        """Remember a turn that ended in a question."""
        self._waiting[_key(conversation_id, user_input)] = (dt_util.utcnow() + LIFETIME, turn)

    def take(self, conversation_id: str, user_input: ConversationInput) -> Turn | None:
        """Return and forget the question that this speaker was asked, if it still stands."""
        now = dt_util.utcnow()
        newest = list(self._waiting.items())[-MOST_WAITING:]
        self._waiting = {key: waiting for key, waiting in newest if waiting[0] > now}
        waiting = self._waiting.pop(_key(conversation_id, user_input), None)
        return waiting[1] if waiting else None


def _key(conversation_id: str, user_input: ConversationInput) -> _Key:
    # Some satellites send no conversation id, and get a new one on every turn.
    speaker = user_input.satellite_id or user_input.device_id or conversation_id
    return speaker, user_input.context.user_id

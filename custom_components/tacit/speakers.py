"""What Tacit remembers of each satellite, chat and user."""

from dataclasses import dataclass, field, replace
from datetime import timedelta

from homeassistant.components.conversation import ConversationInput
from homeassistant.util import dt as dt_util

from .bundled.tacit_core.dialogue.state import DialogueState

MOST_SPEAKERS = 100
_SWEEP = timedelta(seconds=10)


@dataclass
class Speaker:
    """One person at one satellite, a user in any chat, or a chat that has no user."""

    dialogue: DialogueState = field(default_factory=DialogueState)
    conversation_id: str | None = None
    fallback_conversation: str | None = None


class Speakers:
    """Keeps the latest speakers, and lets what they said expire."""

    def __init__(self) -> None:
        self._speakers: dict[tuple[str | None, ...], Speaker] = {}
        self._swept = dt_util.utcnow()

    def get(self, conversation_id: str, user_input: ConversationInput) -> Speaker:
        """Return who is speaking."""
        # Some satellites send no conversation id, and get a new one on every turn.
        # A user's Assist dialog gets a new one each time that it is opened.
        device, user_id = (
            user_input.satellite_id or user_input.device_id,
            user_input.context.user_id,
        )
        key = device or (None if user_id else conversation_id), user_id
        speaker = self._speakers.pop(key, None) or Speaker()
        is_new = conversation_id != speaker.conversation_id
        if is_new and user_input.extra_system_prompt:
            # An automation has spoken since, so "yes", "no" and "it" are about its words.
            speaker = Speaker()
        elif is_new and not device:  # a "yes" is not for a question in another dialog
            speaker = Speaker(replace(speaker.dialogue.unasked(), said=""))
        speaker.conversation_id = conversation_id
        self._speakers = dict([*self._speakers.items(), (key, speaker)][-MOST_SPEAKERS:])
        now = dt_util.utcnow()
        due = abs(now - self._swept) >= _SWEEP
        self._swept = now if due else self._swept
        for known in self._speakers.values() if due else [speaker]:
            known.dialogue = known.dialogue.at(now)
        return speaker

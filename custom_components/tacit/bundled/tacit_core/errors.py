"""Errors whose message is written for the user."""

from .locale import replies
from .messages import Message


class TacitError(Exception):
    """Something that the user can put right."""


class SpokenError(TacitError):
    """An error that may be part of a reply. Its text is the message in the default language."""

    def __init__(self, message: Message) -> None:
        super().__init__(replies()["messages"][message.key].format(**dict(message.args)))
        self.message = message


class SentenceError(SpokenError):
    """A sentence is empty, too long or names too much."""


class DeclinedError(Exception):
    """Part of a command cannot be honoured, and the rest would be wrong without it."""

    def __init__(self, *messages: Message) -> None:
        super().__init__(*messages)
        self.messages = messages


class ModelError(SpokenError):
    """A model bundle is missing, damaged or from a newer release."""

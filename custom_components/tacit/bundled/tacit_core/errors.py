"""Errors whose message is written for the user."""


class TacitError(Exception):
    """Something that the user can put right."""


class ModelError(TacitError):
    """A model bundle is missing, damaged or from a newer release."""


class SentenceError(TacitError):
    """A sentence is empty, too long or names too much."""


class DeclinedError(TacitError):
    """Part of a command cannot be honoured, and the rest would be wrong without it."""

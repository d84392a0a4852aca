"""Errors whose message is written for the user."""


class TacitError(Exception):
    """Something that the user can put right."""


class ModelError(TacitError):
    """A model bundle is missing, damaged or from a newer release."""


class SentenceError(TacitError):
    """A sentence is empty or too long."""

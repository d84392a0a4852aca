"""Regret on the examples of the language-feedback paper."""

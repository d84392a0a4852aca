"""Regret on Examples 1 and 2 of the language-feedback paper."""

"""A language model as proposer: what it is shown, and what becomes of its reply."""

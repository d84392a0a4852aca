"""The paper's action generator: a causal language model tuned to write steps (section 4.2)."""

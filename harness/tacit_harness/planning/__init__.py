"""The planning paper's experiments, and those that it left for later."""

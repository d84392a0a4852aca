"""CartPole-v1, as in "Effectiveness of Language Agents", and with a gate."""

"""Simulated households that correct the agent for a month."""

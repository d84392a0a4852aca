"""Tacit's planner core: synchronous, and dependent on numpy alone."""

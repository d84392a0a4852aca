"""Plan for corrections, preferences and routines, and what they teach."""

"""Plan for commands."""

"""Answer questions about the home."""

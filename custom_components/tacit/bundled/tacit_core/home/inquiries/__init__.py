"""Answer questions about the home. Nothing here changes it."""

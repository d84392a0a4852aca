"""Learn a household from what it says."""

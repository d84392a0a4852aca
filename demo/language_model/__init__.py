"""Measure a real Ollama as the proposer, through Home Assistant's own integration."""

"""Tacit against the built-in agent, in one real Home Assistant. See docs/speed.md."""

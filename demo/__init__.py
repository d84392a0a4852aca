"""A real Home Assistant around a simulated home, for trying Tacit and for its tests."""

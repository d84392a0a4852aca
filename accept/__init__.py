"""Plays cases against a real Home Assistant core, and judges them by what the devices did."""

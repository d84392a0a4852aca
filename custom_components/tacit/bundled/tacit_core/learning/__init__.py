"""Lessons, how they are stored, and what they come to for a goal."""

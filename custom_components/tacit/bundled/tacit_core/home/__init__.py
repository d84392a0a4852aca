"""A home as the stages see it: its rooms, what each device is, and what is sensitive."""

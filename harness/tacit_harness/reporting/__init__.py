"""Tables and plots, from logs alone."""

"""Code that ships with the integration and also serves the command line."""

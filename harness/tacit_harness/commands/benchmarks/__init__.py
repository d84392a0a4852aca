"""Each benchmark's options, and the config that they make. Nothing here needs an extra."""

"""The encoder and the scorer: a bundle, its two backends and their inputs."""

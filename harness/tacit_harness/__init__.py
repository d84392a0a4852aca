"""The `tacit` command and its benchmarks."""

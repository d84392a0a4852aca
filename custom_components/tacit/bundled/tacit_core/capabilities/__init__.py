"""What devices can do. Each capability reads, proposes, calls, inverts and describes."""

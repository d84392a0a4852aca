"""What carries over from one turn to the next."""

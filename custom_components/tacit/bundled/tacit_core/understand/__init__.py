"""Stage 1: from text to frames, values, times and answers."""

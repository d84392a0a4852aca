"""Rules that rewrite frames, since the reader sees neither the home nor the dialogue."""

"""What a sentence says, apart from any home."""

"""Play episodes and log them, the same way for every benchmark."""

"""The corpus, generated homes and their labels. Nothing here needs torch."""

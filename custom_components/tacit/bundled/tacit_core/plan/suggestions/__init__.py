"""Let the household's language model suggest steps for a goal."""

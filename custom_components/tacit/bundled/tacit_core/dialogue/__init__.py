"""Plain data: a plan, its question, and what a speaker's turns leave behind."""

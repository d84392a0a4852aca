"""Stage 5: from messages to sentences. Stage 4, executing, is the integration."""

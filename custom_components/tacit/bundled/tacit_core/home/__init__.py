"""Planning in a home: devices, the proposer, safety, dialogue and replies."""

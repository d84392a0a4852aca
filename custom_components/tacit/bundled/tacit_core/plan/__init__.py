"""Stage 3: from frames and devices to a plan, through the gate."""

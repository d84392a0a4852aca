"""Stage 2: from a frame's targets to devices and what is ordered of them."""

"""A household's own requests and actions, for `tacit train --data`."""

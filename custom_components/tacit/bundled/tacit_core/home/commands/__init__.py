"""Turn a clause that gives an order into actions."""

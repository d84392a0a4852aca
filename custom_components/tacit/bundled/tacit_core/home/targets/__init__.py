"""Find the devices that some words mean."""

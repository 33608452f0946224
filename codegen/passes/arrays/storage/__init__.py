"""The ways in which an array can be held."""

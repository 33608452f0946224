"""The SQL console on a game."""

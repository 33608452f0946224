"""The loop of a game that is being played or watched, and what joins it."""

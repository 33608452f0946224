"""Things in the level: their turns, movement, sight and damage."""

"""The flow of a game: the game loop, level setup, intermissions and finales."""

"""Runs any game: its loop, saves, recordings and network play."""

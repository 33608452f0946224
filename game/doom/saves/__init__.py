"""The game's part in saving and loading."""

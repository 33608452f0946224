"""DOOM, in the doomc language. GPL-2.0-or-later; the game is id Software's."""

"""Saved games: a game's state as plain data, and as a file."""

from .file import SLOTS, Save, SaveHeader, load, read_header, read_save, save, slot_path
from .state import GameState

__all__ = [
    "SLOTS",
    "GameState",
    "Save",
    "SaveHeader",
    "load",
    "read_header",
    "read_save",
    "save",
    "slot_path",
]

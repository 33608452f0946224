"""Saved games: a game's state as plain data, and as a file."""

from .file import SLOTS, Save, SaveHeader, load, read_header, read_save, save, slot_path
from .identity import GameIdentity
from .state import GameState, capture, checksum, forget, restore

__all__ = [
    "SLOTS",
    "GameIdentity",
    "GameState",
    "Save",
    "SaveHeader",
    "capture",
    "checksum",
    "forget",
    "load",
    "read_header",
    "read_save",
    "restore",
    "save",
    "slot_path",
]

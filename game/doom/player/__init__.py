"""The player: movement, weapons, pickups and rebirth."""

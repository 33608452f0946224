"""The player: movement, weapons, pickups and spawning."""

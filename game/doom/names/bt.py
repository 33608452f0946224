"""The bits of a command's buttons."""

ATTACK = 1
USE = 2
CHANGE = 4
WEAPON_MASK = 56
WEAPON_SHIFT = 3

# With SPECIAL set, the other bits mean pause or save (vanilla's BTS_ values).
SPECIAL = 128
SPECIAL_MASK = 3
PAUSE = 1
SAVE = 2
SLOT_MASK = 28
SLOT_SHIFT = 2

"""Next and previous weapon, which vanilla lacks, as presses of its number keys: so demos can hold them."""

from __future__ import annotations

from ..display import Status
from ..files import Edition

# In the order of the cycle: each weapon's bit among those owned, and the number that selects it.
_WEAPONS = {
    "fist": (0, 0),
    "chainsaw": (7, 0),
    "pistol": (1, 1),
    "shotgun": (2, 2),
    "supershotgun": (8, 2),
    "chaingun": (3, 3),
    "missile": (4, 4),
    "plasma": (5, 5),
    "bfg": (6, 6),
}


def weapon_beside(status: Status, edition: Edition, step: int) -> int:
    """The number for a command that takes the next weapon (step 1) or the previous (-1)."""
    usable = {name for name, (bit, _) in _WEAPONS.items() if status.weapons >> bit & 1}
    if edition.episodic:
        usable.discard("supershotgun")
    if edition is Edition.SHAREWARE:
        usable -= {"plasma", "bfg"}
    if "chainsaw" in usable and not (status.strength and status.pending_weapon == "nochange"):
        usable.discard("fist")
    present = status.pending_weapon if status.pending_weapon in _WEAPONS else status.ready_weapon
    names = list(_WEAPONS)[::step]
    place = names.index(present)
    chosen = next((name for name in names[place + 1 :] + names[:place] if name in usable), present)
    return _WEAPONS[chosen][1]

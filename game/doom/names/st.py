"""The states that the rules name: ids of `State`."""

from ..data import names

NAMES = names("states")
_number = NAMES.index

NULL = _number("S_NULL")
PLAY = _number("S_PLAY")
PLAY_RUN1 = _number("S_PLAY_RUN1")
PLAY_RUN4 = _number("S_PLAY_RUN4")
PLAY_ATK1 = _number("S_PLAY_ATK1")
PLAY_ATK2 = _number("S_PLAY_ATK2")
SAW = _number("S_SAW")
CHAIN1 = _number("S_CHAIN1")
PUFF3 = _number("S_PUFF3")
BLOOD2 = _number("S_BLOOD2")
BLOOD3 = _number("S_BLOOD3")
GIBS = _number("S_GIBS")
VILE_HEAL1 = _number("S_VILE_HEAL1")
BRAINEXPLODE1 = _number("S_BRAINEXPLODE1")
SARG_RUN1 = _number("S_SARG_RUN1")
SARG_PAIN2 = _number("S_SARG_PAIN2")

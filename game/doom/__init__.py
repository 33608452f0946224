"""DOOM, in the doomc language. GPL-2.0-or-later; the game is id Software's."""

from collections.abc import Sequence
from types import ModuleType

# So that a mod applies to an edited copy too, whatever its folder is called.
MODS_IMPORT_AS = ("doomc.game.doom",)
# A tic must give the same ids wherever it is played, and a sequence is not rolled back. This covers mods too.
DENSE_IDS = True


def before_mod(mod: Sequence[ModuleType]) -> None:
    """Called with each mod's modules, in a copy of the game that is for these mods alone."""
    from .host.mods import adapt_to

    adapt_to(mod)

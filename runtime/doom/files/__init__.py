"""WADs, DeHackEd patches and demos as people have them. `load_game` is the way in."""

from doomc.runtime.host.errors import BadFileError

from .dehacked import Changes
from .demos import Demo, TicCommand, parse_demo
from .game import GameFiles, load_game
from .iwads import Edition, find_iwad
from .maps import MapLumps
from .namespaces import SpriteView
from .stack import WadStack
from .textures import PlacedPatch, Texture
from .wad import Lump, Wad, lump_name, parse_wad

__all__ = [
    "BadFileError",
    "Changes",
    "Demo",
    "Edition",
    "GameFiles",
    "Lump",
    "MapLumps",
    "PlacedPatch",
    "SpriteView",
    "Texture",
    "TicCommand",
    "Wad",
    "WadStack",
    "find_iwad",
    "load_game",
    "lump_name",
    "parse_demo",
    "parse_wad",
]

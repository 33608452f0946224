"""What a save holds, and the game's part in loading one.

A save has every table and state that is kept between tics, but for what is named here. So a new
field is saved with no more ado, and an older save gives it its default.
"""

from collections.abc import Iterator
from typing import NamedTuple

from doomc.dsl import Fixed, i16, i32, routine

from ..edits.queue import gate
from ..flow.geometry import prepare_geometry, set_line_special
from ..schema import Line, Map, Name, level

# Modules whose tables come from the WADs, from drawing or from other clients.
UNSAVED_MODULES = ("schema.info", "schema.geometry", "render", "edits")
# Of those, tables whose rows the map fixes but whose fields play changes. Lines and sides go as `Wall`s.
MAP_TABLES = ("Sector",)
# Loading works these out from the map.
DERIVED = (
    *("Level.built_map", "Level.loads", "Level.root", "Level.sector_count", "Level.extent"),
    *("Level.blocks_x", "Level.blocks_y", "Level.blocks_wide", "Level.blocks_high"),
    *("Sector.ceiling_pic", "Sector.tag", "Sector.centre_x", "Sector.centre_y"),
    *("Sector.block_left", "Sector.block_right", "Sector.block_bottom", "Sector.block_top"),
)
# These only spare the game work. Loading empties them, or gives them their defaults.
CACHES = ("Earshot", "Noise", "Mobj.blind_spot")


class Wall(NamedTuple):
    """What may change of a line that has a special, and of its front side."""

    id: i32
    special: i16
    top_texture: i32
    mid_texture: i32
    bottom_texture: i32
    base_offset: Fixed


@routine
def host_walls() -> Iterator[Wall]:
    for line in Line.where(traced=True):
        side = line.front_side
        yield Wall(
            line.id, line.special, side.top_texture, side.mid_texture, side.bottom_texture, side.base_offset
        )


@routine
def host_begin_load(name: Name) -> None:
    """Make the level's tables those of a map that is loaded and has not been played."""
    for source in Map.where(name=name):
        prepare_geometry(source)
    level.loads += 1
    gate.closed = False


@routine
def host_load_wall(wall: Wall) -> None:
    line = Line.get(wall.id)
    set_line_special(line, wall.special)
    side = line.front_side
    side.top_texture = wall.top_texture
    side.mid_texture = wall.mid_texture
    side.bottom_texture = wall.bottom_texture
    side.base_offset = wall.base_offset

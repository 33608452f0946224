"""What is on the automap, and in which of the palette's colours. The host scales it and draws it."""

from enum import IntEnum
from typing import NamedTuple

from doomc.dsl import Blob, Buffer, Fixed, i32, routine

from ..names import ml
from ..render.automap import LineBits, all_seen
from ..schema import Line, Mobj, Player, Vertex, game, level

HIDDEN = -1
WALL, TELEPORTER, FLOOR_STEP, CEILING_STEP, NO_STEP, UNSEEN = 176, 184, 64, 231, 96, 99
LONE_PLAYER, INVISIBLE_PLAYER, THING = 209, 246, 112
PLAYER_COLOURS = (112, 96, 64, 176)

_TELEPORT_SPECIAL = 39


class Reveal(IntEnum):
    """How much the IDDT cheat shows."""

    NOTHING = 0
    LINES = 1
    THINGS = 2


class Mark(IntEnum):
    """What a row of `host_automap` stands for."""

    LINE = 0
    PLAYER = 1
    THING = 2


class Bounds(NamedTuple):
    """The box around the level's vertices, a corner of its blockmap, and how many lines it has."""

    left: Fixed
    bottom: Fixed
    right: Fixed
    top: Fixed
    grid_x: Fixed
    grid_y: Fixed
    lines: i32


@routine
def host_map_bounds() -> Bounds:
    return Bounds(
        min(vertex.x for vertex in Vertex.all()),
        min(vertex.y for vertex in Vertex.all()),
        max(vertex.x for vertex in Vertex.all()),
        max(vertex.y for vertex in Vertex.all()),
        level.blocks_x,
        level.blocks_y,
        sum(1 for _ in Line.all()),
    )


@routine
def host_automap(number: i32, reveal: Reveal, first_line: i32, stop_line: i32) -> Blob:
    """AM_Drawer: what player `number` is shown of a range of lines, and then of players and things.

    Each is six numbers: its Mark, a colour, x and y, and then a line's dx and dy, or else an angle and 0.
    """
    viewer = Player.get(number)
    marks = Buffer()
    seen: LineBits = all_seen()
    has_area_map = viewer.all_map != 0
    for line in Line.between(first_line, stop_line):
        is_seen = line.id >> 3 < len(seen) and seen[line.id >> 3] >> (line.id & 7) & 1 != 0
        colour = _line_colour(line, is_seen, has_area_map, reveal is not Reveal.NOTHING)
        if colour != HIDDEN:
            marks.write(_row(Mark.LINE, colour, line.x, line.y, line.dx, line.dy))
    for player in Player.all():
        if player is viewer or (game.present >> player.id & 1 and not game.deathmatch):
            mo = player.mo
            marks.write(_row(Mark.PLAYER, _player_colour(player), mo.x, mo.y, mo.angle, 0))
    if reveal is Reveal.THINGS:
        for mo in Mobj.all():
            if mo.shown_in is not None:
                marks.write(_row(Mark.THING, THING, mo.x, mo.y, mo.angle, 0))
    return marks.getvalue()


def _row(mark: Mark, colour: int, x: Fixed, y: Fixed, first: int, second: int) -> bytes:
    return f"{mark.value} {colour} {x} {y} {first} {second} ".encode("ascii")


def _line_colour(line: Line, is_seen: bool, has_area_map: bool, cheating: bool) -> int:
    """AM_drawWalls."""
    if line.flags & ml.DONTDRAW and not cheating:
        return HIDDEN
    if not (cheating or is_seen or line.flags & ml.MAPPED):
        return UNSEEN if has_area_map else HIDDEN
    back = line.back
    if back is None:
        return WALL
    if line.special == _TELEPORT_SPECIAL:
        return TELEPORTER
    if line.flags & ml.SECRET:
        return WALL
    if back.floor_height != line.front.floor_height:
        return FLOOR_STEP
    if back.ceiling_height != line.front.ceiling_height:
        return CEILING_STEP
    return NO_STEP if cheating else HIDDEN


def _player_colour(player: Player) -> int:
    """AM_drawPlayers."""
    if not game.netgame:
        return LONE_PLAYER
    return INVISIBLE_PLAYER if player.invisibility else PLAYER_COLOURS[player.id]

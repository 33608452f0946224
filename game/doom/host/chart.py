"""What is on the automap, and in which of the palette's colours. The host scales it and draws it."""

from enum import IntEnum
from typing import NamedTuple

from doomc.dsl import FRACUNIT, Angle, Blob, Buffer, Fixed, i32, routine

from ..names import ml
from ..render.automap import LineBits, all_seen
from ..schema import Line, Mobj, Player, Vertex, game, level

HIDDEN = -1
WALL, TELEPORTER, FLOOR_STEP, CEILING_STEP, FLUSH, UNSEEN = 176, 184, 64, 231, 96, 99
LONE_PLAYER, INVISIBLE_PLAYER, THING = 209, 246, 112
PLAYER_COLOURS = (112, 96, 64, 176)

_TELEPORT_SPECIAL = 39
_GAP = b" "


class Reveal(IntEnum):
    """The steps of IDDT."""

    NOTHING = 0
    LINES = 1
    THINGS = 2


class Mark(IntEnum):
    """What a row of the chart is."""

    LINE = 0
    PLAYER = 1
    THING = 2


class Bounds(NamedTuple):
    """The box around the level's vertices, and a corner of its blockmap."""

    left: Fixed
    bottom: Fixed
    right: Fixed
    top: Fixed
    grid_x: Fixed
    grid_y: Fixed


@routine
def host_map_bounds() -> Bounds:
    return Bounds(
        min(vertex.x for vertex in Vertex.all()),
        min(vertex.y for vertex in Vertex.all()),
        max(vertex.x for vertex in Vertex.all()),
        max(vertex.y for vertex in Vertex.all()),
        level.blocks_x,
        level.blocks_y,
    )


@routine
def host_chart(number: i32, reveal: Reveal, left: int, bottom: int, right: int, top: int) -> Blob:
    """AM_Drawer: what player `number` is shown in a box, in the order of drawing, as rows of six numbers.

    A row has its Mark, a colour, x and y, and then a line's dx and dy, or else an angle and 0.
    """
    viewer = Player.get(number)
    chart = Buffer()
    seen: LineBits = all_seen()
    has_area_map = viewer.all_map != 0
    for line in Line.all():
        x, y, dx, dy = line.x, line.y, line.dx, line.dy
        if x + max(dx, 0) < left or x + min(dx, 0) > right or y + max(dy, 0) < bottom or y + min(dy, 0) > top:
            continue
        is_seen = line.id >> 3 < len(seen) and seen[line.id >> 3] >> (line.id & 7) & 1 != 0
        colour = _line_colour(line, is_seen, has_area_map, reveal is not Reveal.NOTHING)
        if colour != HIDDEN:
            chart.write(Mark.LINE.value, _GAP, colour, _GAP, x, _GAP, y, _GAP, dx, _GAP, dy, _GAP)
    for player in Player.all():
        if player is viewer or (game.present >> player.id & 1 and not game.deathmatch):
            mo = player.mo
            chart.write(_pointer(Mark.PLAYER, _player_colour(player), mo.x, mo.y, mo.angle))
    if reveal is Reveal.THINGS:
        margin = 16 * FRACUNIT
        for mo in Mobj.all():
            is_near = left - margin <= mo.x <= right + margin and bottom - margin <= mo.y <= top + margin
            if is_near and mo.shown_in is not None:
                chart.write(_pointer(Mark.THING, THING, mo.x, mo.y, mo.angle))
    return chart.getvalue()


def _pointer(mark: Mark, colour: int, x: Fixed, y: Fixed, angle: Angle) -> bytes:
    return f"{mark.value} {colour} {x} {y} {angle} 0 ".encode("ascii")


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
    return FLUSH if cheating else HIDDEN


def _player_colour(player: Player) -> int:
    """AM_drawPlayers."""
    if not game.netgame:
        return LONE_PLAYER
    return INVISIBLE_PLAYER if player.invisibility else PLAYER_COLOURS[player.id]

"""What is on the automap, and in which of the palette's colours. The host scales it and draws it."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from doomc.dsl import Angle, Fixed, Packed, i32, routine, u8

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


class MapLine(NamedTuple):
    colour: u8
    x: Fixed
    y: Fixed
    dx: Fixed
    dy: Fixed


class Marker(NamedTuple):
    """A player's arrow, or a thing's triangle."""

    colour: u8
    x: Fixed
    y: Fixed
    angle: Angle


class Marks(NamedTuple):
    lines: Packed[MapLine]
    players: Packed[Marker]
    things: Packed[Marker]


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
def host_automap(number: i32, reveal: Reveal, first_line: i32, stop_line: i32) -> Marks:
    """AM_Drawer: what player `number` is shown of a range of lines, and of the players and things."""
    viewer = Player.get(number)
    return Marks(
        lines=Packed(_lines(viewer, reveal, first_line, stop_line)),
        players=Packed(
            _marker(player.mo, _player_colour(player))
            for player in Player.all()
            if player is viewer or (game.has(player.id) and not game.deathmatch)
        ),
        things=Packed(_things(reveal)),
    )


def _lines(viewer: Player, reveal: Reveal, first: i32, stop: i32) -> Iterator[MapLine]:
    seen: LineBits = all_seen()
    has_area_map = viewer.all_map != 0
    for line in Line.between(first, stop):
        is_seen = line.id >> 3 < len(seen) and seen[line.id >> 3] >> (line.id & 7) & 1 != 0
        colour = _line_colour(line, is_seen, has_area_map, reveal is not Reveal.NOTHING)
        if colour != HIDDEN:
            yield MapLine(colour, line.x, line.y, line.dx, line.dy)


def _things(reveal: Reveal) -> Iterator[Marker]:
    """AM_drawThings."""
    if reveal is Reveal.THINGS:
        for mo in Mobj.all():
            if mo.shown_in is not None:
                yield _marker(mo, THING)


def _marker(mo: Mobj, colour: u8) -> Marker:
    return Marker(colour, mo.x, mo.y, mo.angle)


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

"""The automap: the lines that frames have shown, in vanilla's colours."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise

import pygame

from doomc.dsl import FRACUNIT
from doomc.runtime.engine import Engine, Fields

from ..display import Status
from ..painter import WIDTH
from .bindings import MapKey
from .canvas import Canvas
from .statusbar import BAR_TOP

WALL, TELEPORTER, FLOOR_STEP, CEILING_STEP, UNSEEN, GRID, PLAYER = 176, 184, 64, 231, 99, 104, 209
TELEPORT_SPECIAL = 39
GRID_UNITS = 128
MARKS = 10
PAN_PIXELS, ZOOM_FACTOR = 4, 1.02
LARGEST_SCALE = 200 / 32  # The player fills the screen.
FIRST_ZOOM = 1 / 0.7

# Points are complex numbers, in map units.
Stroke = tuple[complex, complex, int]
ARROW = ((-16, 18), (9 + 4.5j, 18, 9 - 4.5j), (-21 + 4.5j, -16, -21 - 4.5j), (-16 + 4.5j, -11, -16 - 4.5j))
PANS = {MapKey.NORTH: 1j, MapKey.SOUTH: -1j, MapKey.EAST: 1, MapKey.WEST: -1}
ZOOMS = {MapKey.ZOOM_IN: ZOOM_FACTOR, MapKey.ZOOM_OUT: 1 / ZOOM_FACTOR}


class Automap:
    """For one level. `scale` is in pixels to a map unit."""

    def __init__(self, engine: Engine) -> None:
        self.is_open = False
        self.follows = True
        self.has_grid = False
        self.centre = 0j
        self.scale = 0.0
        self._engine = engine
        self._marks: dict[int, complex] = {}
        self._marks_made = 0
        self._held: set[MapKey] = set()
        self._pressed: set[MapKey] = set()
        self._scale_before = 0.0  # Set while the whole map is shown.

    def toggle(self, status: Status) -> None:
        """No frame is drawn under the automap, so no more lines are seen until it is closed."""
        self.is_open = not self.is_open
        self._held.clear()
        if not self.is_open:
            return
        self._lines = self._engine.rows("Line")
        self._seen = {line for (line,) in self._engine.call("seen_lines")}
        points = [point for line in self._lines for point in _ends(line)]
        xs, ys = [point.real for point in points], [point.imag for point in points]
        self._low, self._high = complex(min(xs), min(ys)), complex(max(xs), max(ys))
        size = self._high - self._low + (1 + 1j)
        self._smallest_scale = min(WIDTH / size.real, BAR_TOP / size.imag, LARGEST_SCALE)
        self.scale = self.scale or self._smallest_scale * FIRST_ZOOM
        self.centre = _place(status)

    def takes(self, key: MapKey) -> bool:
        """While the map follows the player, the arrows are the player's."""
        return self.is_open and not (self.follows and key in PANS)

    def release(self, key: MapKey) -> None:
        self._held.discard(key)

    def press(self, key: MapKey) -> str:
        """Returns what to tell the player."""
        match key:
            case MapKey.FOLLOW:
                self.follows = not self.follows
                return "The map follows you" if self.follows else "The arrows move the map"
            case MapKey.GRID:
                self.has_grid = not self.has_grid
            case MapKey.MARK:
                self._marks[self._marks_made % MARKS] = self.centre
                self._marks_made += 1
            case MapKey.CLEAR_MARKS:
                self._marks, self._marks_made = {}, 0
            case MapKey.WHOLE if self._scale_before:
                self.scale, self._scale_before = self._scale_before, 0.0
            case MapKey.WHOLE:
                self._scale_before, self.scale = self.scale, self._smallest_scale
                self.centre = (self._low + self._high) / 2
            case _:
                self._held.add(key)
                self._pressed.add(key)  # Even if it is let go before the next tic.
        return ""

    def tic(self, status: Status) -> None:
        if not self.is_open:
            return
        for key in self._held | self._pressed:
            self.scale = max(self._smallest_scale, min(self.scale * ZOOMS.get(key, 1), LARGEST_SCALE))
            moved = self.centre + PANS.get(key, 0) * PAN_PIXELS / self.scale
            low, high = self._low, self._high
            self.centre = complex(
                min(max(moved.real, low.real), high.real), min(max(moved.imag, low.imag), high.imag)
            )
        self._pressed.clear()
        if self.follows and not self._scale_before:
            self.centre = _place(status)

    def draw(self, canvas: Canvas, status: Status, title: str) -> None:
        surface = pygame.Surface((WIDTH, BAR_TOP), depth=8)
        for start, end, colour in (*self._grid(), *self._walls(), *_arrow(status)):
            if visible := surface.get_rect().clipline(self._on_screen(start), self._on_screen(end)):
                pygame.draw.line(surface, colour, *visible)
        canvas.pixels[:BAR_TOP] = pygame.surfarray.array2d(surface).T
        for number, place in self._marks.items():
            canvas.draw(f"AMMNUM{number}", *self._on_screen(place))
        canvas.text(title, 0, BAR_TOP - 9)

    def _on_screen(self, point: complex) -> tuple[int, int]:
        offset = (point - self.centre) * self.scale
        return round(WIDTH / 2 + offset.real), round(BAR_TOP / 2 - offset.imag)

    def _grid(self) -> Iterator[Stroke]:
        """The blocks of the blockmap."""
        if not self.has_grid:
            return
        level = self._engine.state("Level")
        reach = complex(WIDTH, BAR_TOP) / 2 / self.scale
        low, high = self.centre - reach, self.centre + reach
        for x in _steps(level["blocks_x"] / FRACUNIT, low.real, high.real):
            yield complex(x, low.imag), complex(x, high.imag), GRID
        for y in _steps(level["blocks_y"] / FRACUNIT, low.imag, high.imag):
            yield complex(low.real, y), complex(high.real, y), GRID

    def _walls(self) -> Iterator[Stroke]:
        engine = self._engine
        flags = engine.program.module("names.ml")
        sectors = engine.rows("Sector")
        [player] = engine.rows("Player", id=engine.state("Game")["console_player"])
        for line in self._lines:
            if line["flags"] & flags.DONTDRAW:
                continue
            colour = UNSEEN if player["all_map"] else None
            if line["id"] in self._seen or line["flags"] & flags.MAPPED:
                colour = _colour(line, sectors, is_secret=line["flags"] & flags.SECRET)
            if colour is not None:
                yield *_ends(line), colour


def _colour(line: Fields, sectors: list[Fields], is_secret: bool) -> int | None:
    if line["back"] is None:
        return WALL
    if line["special"] == TELEPORT_SPECIAL:
        return TELEPORTER
    if is_secret:
        return WALL
    front, back = sectors[line["front"]], sectors[line["back"]]
    if front["floor_height"] != back["floor_height"]:
        return FLOOR_STEP
    return CEILING_STEP if front["ceiling_height"] != back["ceiling_height"] else None


def _ends(line: Fields) -> tuple[complex, complex]:
    start = complex(line["x"], line["y"]) / FRACUNIT
    return start, start + complex(line["dx"], line["dy"]) / FRACUNIT


def _place(status: Status) -> complex:
    return complex(status.x, status.y) / FRACUNIT


def _arrow(status: Status) -> Iterator[Stroke]:
    turn = complex(1j ** (status.angle / 2**30))
    for path in ARROW:
        for start, end in pairwise(_place(status) + point * turn for point in path):
            yield start, end, PLAYER


def _steps(origin: float, low: float, high: float) -> Iterable[float]:
    first, last = math.ceil((low - origin) / GRID_UNITS), math.floor((high - origin) / GRID_UNITS)
    return (origin + GRID_UNITS * step for step in range(first, last + 1))

"""The automap's window on the level. The game says what is on it, and in which colours."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise

import pygame

from doomc.dsl import FRACUNIT
from doomc.runtime.engine import Engine

from ..display import Status
from ..files import GameFiles
from ..painter import WIDTH
from .bindings import MapKey
from .canvas import Canvas
from .texts import level_name

HEIGHT = 168
GRID, CROSSHAIR = 104, 96
GRID_UNITS = 128
MARKS = 10
PAN_PIXELS, ZOOM_FACTOR = 4, 1.02
LARGEST_SCALE = HEIGHT / 32  # The player fills the screen.
FIRST_ZOOM = 1 / 0.7
CHART_COLUMNS = 6

PANS = {MapKey.NORTH: 1j, MapKey.SOUTH: -1j, MapKey.EAST: 1, MapKey.WEST: -1}
ZOOMS = {MapKey.ZOOM_IN: ZOOM_FACTOR, MapKey.ZOOM_OUT: 1 / ZOOM_FACTOR}
WORDS = {
    "AMSTR_FOLLOWON": "The map follows you",
    "AMSTR_FOLLOWOFF": "The arrows move the map",
    "AMSTR_GRIDON": "Grid shown",
    "AMSTR_GRIDOFF": "Grid hidden",
    "AMSTR_MARKEDSPOT": "Left mark",
    "AMSTR_MARKSCLEARED": "Marks removed",
}

# Points are complex numbers, in map units. A shape is some paths, and faces east.
Stroke = tuple[complex, complex, int]
Shape = tuple[tuple[complex, ...], ...]
ARROW = (
    (-16, 18.3),
    (9.1 + 4.6j, 18.3, 9.1 - 4.6j),
    (-20.6 + 4.6j, -16, -20.6 - 4.6j),
    (-16 + 4.6j, -11.4, -16 - 4.6j),
)
CHEATS_ARROW = (
    (-16, 18.3),
    (9.1 + 3j, 18.3, 9.1 - 3j),
    (-20.6 + 3j, -16, -20.6 - 3j),
    (-16 + 3j, -11.4, -16 - 3j),
    (-9.1, -9.1 - 3j, -6.1 - 3j, -6.1 + 4.6j),
    (-3, -3 - 3j, -3j, 4.6j),
    (3 + 4.6j, 3 - 2.6j, 3.6 - 3.2j, 4.9 - 2.6j),
)
TRIANGLE = ((-8 - 11.2j, 16, -8 + 11.2j, -8 - 11.2j),)


class Automap:
    """`scale` is in pixels to a map unit. `reveal` is IDDT's step: 1 shows all lines, and 2 things too."""

    def __init__(self, engine: Engine, files: GameFiles) -> None:
        self.is_open = False
        self.follows = True
        self.has_grid = False
        self.reveal = 0
        self.centre = 0j
        self.scale = 0.0
        self.marks: dict[int, complex] = {}
        self._engine = engine
        self._files = files
        self._chart = engine.program.module("host.chart")
        self._level: tuple[int, int] | None = None
        self._loads = 0
        self._in_deathmatch = False
        self._marks_made = 0
        self._held: set[MapKey] = set()
        self._pressed: set[MapKey] = set()
        self._before_whole: tuple[complex, float] | None = None

    def toggle(self, status: Status) -> None:
        self.is_open = not self.is_open and status.phase == "level"
        self.release_all()
        if not self.is_open:
            return
        if self._level != (status.episode, status.map):
            self._level = (status.episode, status.map)
            self._survey()
        self._loads, self._in_deathmatch = status.loads, status.deathmatch
        if self._before_whole:
            self._toggle_whole()
        self.centre = _place(status)

    def reveal_more(self) -> None:
        """IDDT."""
        if self.is_open and not self._in_deathmatch:
            self.reveal = (self.reveal + 1) % len(self._chart.Reveal)

    def takes(self, key: MapKey) -> bool:
        """While the map follows the player, the arrows are the player's."""
        return self.is_open and not (self.follows and key in PANS)

    def press(self, key: MapKey) -> str:
        """Returns what to tell the player."""
        match key:
            case MapKey.FOLLOW:
                self.follows = not self.follows
                self._held -= PANS.keys()
                return self._words("AMSTR_FOLLOWON" if self.follows else "AMSTR_FOLLOWOFF")
            case MapKey.GRID:
                self.has_grid = not self.has_grid
                return self._words("AMSTR_GRIDON" if self.has_grid else "AMSTR_GRIDOFF")
            case MapKey.MARK:
                number = self._marks_made % MARKS
                self.marks[number] = self.centre
                self._marks_made += 1
                return f"{self._words('AMSTR_MARKEDSPOT')} {number}"
            case MapKey.CLEAR_MARKS:
                self.marks, self._marks_made = {}, 0
                return self._words("AMSTR_MARKSCLEARED")
            case MapKey.WHOLE:
                self._toggle_whole()
            case _:
                self._held.add(key)
                self._pressed.add(key)  # Even if it is let go before the next tic.
        return ""

    def release(self, key: MapKey) -> None:
        self._held.discard(key)

    def release_all(self) -> None:
        self._held.clear()
        self._pressed.clear()

    def tic(self, status: Status) -> None:
        """It closes when its level ends or starts again."""
        if (
            status.phase != "level"
            or status.loads != self._loads
            or (status.episode, status.map) != self._level
        ):
            self.is_open = False
        if not self.is_open:
            return
        for key in self._held | self._pressed:
            self.scale = max(self._smallest_scale, min(self.scale * ZOOMS.get(key, 1), LARGEST_SCALE))
            self.centre = self._within_level(self.centre + PANS.get(key, 0) * PAN_PIXELS / self.scale)
        self._pressed.clear()
        if self._before_whole and self.scale != self._smallest_scale:
            self._before_whole = None
        if self.follows and not self._before_whole:
            self.centre = _place(status)

    def draw(self, canvas: Canvas, status: Status) -> None:
        """As the player of this status sees it."""
        reach = complex(WIDTH, HEIGHT) / 2 / self.scale
        low, high = self.centre - reach, self.centre + reach
        surface = pygame.Surface((WIDTH, HEIGHT), depth=8)
        screen = surface.get_rect()
        for start, end, colour in (*self._grid(low, high), *self._strokes(status, low, high)):
            if visible := screen.clipline(self._on_screen(start), self._on_screen(end)):
                pygame.draw.line(surface, colour, *visible)
        canvas.pixels[:HEIGHT] = pygame.surfarray.array2d(surface).T
        canvas.pixels[HEIGHT // 2, WIDTH // 2] = CROSSHAIR
        for number, place in self.marks.items():
            x, y = self._on_screen(place)
            if screen.contains(x, y, 5, 6):
                canvas.draw(f"AMMNUM{number}", x, y)
        title = level_name(self._files, status.episode, status.map)
        canvas.text(title, 0, HEIGHT - 1 - canvas.picture("STCFN033").height)

    def _words(self, mnemonic: str) -> str:
        return self._files.changes.strings.get(mnemonic, WORDS[mnemonic])

    def _survey(self) -> None:
        """AM_LevelInit."""
        self._low, self._high, self._grid_corner = _points(self._engine.call("host_map_bounds"))
        size = self._high - self._low
        self._smallest_scale = min(WIDTH / max(size.real, 1), HEIGHT / max(size.imag, 1), LARGEST_SCALE)
        self.scale = min(self._smallest_scale * FIRST_ZOOM, LARGEST_SCALE)
        self.marks, self._marks_made, self._before_whole = {}, 0, None

    def _toggle_whole(self) -> None:
        if self._before_whole:
            (self.centre, self.scale), self._before_whole = self._before_whole, None
        else:
            self._before_whole = (self.centre, self.scale)
            self.centre, self.scale = (self._low + self._high) / 2, self._smallest_scale

    def _within_level(self, point: complex) -> complex:
        low, high = self._low, self._high
        return complex(min(max(point.real, low.real), high.real), min(max(point.imag, low.imag), high.imag))

    def _on_screen(self, point: complex) -> tuple[int, int]:
        # Rounding the two apart moves the whole picture at once, so that its lines don't shiver.
        point, centre = point * self.scale, self.centre * self.scale
        return (
            WIDTH // 2 + round(point.real) - round(centre.real),
            HEIGHT // 2 - round(point.imag) + round(centre.imag),
        )

    def _grid(self, low: complex, high: complex) -> Iterator[Stroke]:
        """The blocks of the blockmap."""
        if self.has_grid:
            for x in _steps(self._grid_corner.real, low.real, high.real):
                yield complex(x, low.imag), complex(x, high.imag), GRID
            for y in _steps(self._grid_corner.imag, low.imag, high.imag):
                yield complex(low.real, y), complex(high.real, y), GRID

    def _strokes(self, status: Status, low: complex, high: complex) -> Iterator[Stroke]:
        marks, reveal = self._chart.Mark, 0 if status.deathmatch else self.reveal
        shapes: dict[int, Shape] = {
            marks.PLAYER: CHEATS_ARROW if reveal and not status.netgame else ARROW,
            marks.THING: TRIANGLE,
        }
        box = (round(edge * FRACUNIT) for edge in (low.real, low.imag, high.real, high.imag))
        numbers = map(int, self._engine.call("host_chart", status.player, reveal, *box).split())
        for mark, colour, x, y, first, second in zip(*[numbers] * CHART_COLUMNS, strict=True):
            place = complex(x, y) / FRACUNIT
            if mark in shapes:
                yield from _outline(shapes[mark], place, first, colour)
            else:
                yield place, place + complex(first, second) / FRACUNIT, colour


def _place(status: Status) -> complex:
    return complex(status.x, status.y) / FRACUNIT


def _points(numbers: tuple[int, ...]) -> list[complex]:
    return [complex(x, y) / FRACUNIT for x, y in zip(numbers[::2], numbers[1::2], strict=True)]


def _outline(shape: Shape, place: complex, angle: int, colour: int) -> Iterator[Stroke]:
    turn = complex(1j ** (angle / 2**30))
    for path in shape:
        for start, end in pairwise(place + point * turn for point in path):
            yield start, end, colour


def _steps(origin: float, low: float, high: float) -> Iterable[float]:
    first, last = math.ceil((low - origin) / GRID_UNITS), math.floor((high - origin) / GRID_UNITS)
    return (origin + GRID_UNITS * step for step in range(first, last + 1))

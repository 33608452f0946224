"""The automap's window on the level. The game says what is on it, and in which colours."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable

import numpy as np
import numpy.typing as npt

from doomc.dsl import FRACUNIT

from ..display import Status
from ..files import GameFiles
from ..graphics.painter import WIDTH
from ..input.bindings import MapKey
from ..interface import DoomEngine
from .automap_lines import LINE, AutomapLines, Lines
from .canvas import Canvas
from .raster import draw_lines
from .texts import level_name

HEIGHT = 168
GRID, CROSSHAIR = 104, 96
GRID_UNITS = 128
MARKS, MARK_WIDTH, MARK_HEIGHT = 10, 5, 6
REVEAL_STEPS = 3
PAN_PIXELS, ZOOM_FACTOR = 4, 1.02
TICS_A_TAP = 5  # For a press that is over at once, such as a notch of the wheel.
MOST_STEPS = 1000
LARGEST_SCALE = HEIGHT / 32  # The player fills the screen.
FIRST_ZOOM = 1 / 0.7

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


class Automap:
    """Points are complex numbers, in map units, and `scale` is in pixels to a unit.

    `reveal` is IDDT's step: 1 shows all lines, and 2 things too.
    """

    def __init__(self, engine: DoomEngine, files: GameFiles) -> None:
        self.is_open = False
        self.follows = True
        self.has_grid = False
        self.reveal = 0
        self.centre = 0j
        self.scale = 0.0
        self.marks: dict[int, complex] = {}
        self._files = files
        self._lines = AutomapLines(engine)
        self._level: tuple[int, int] | None = None
        self._loads = 0
        self._in_deathmatch = False
        self._marks_made = 0
        self._held: set[MapKey] = set()
        self._taps: Counter[MapKey] = Counter()
        self._player_place = 0j
        self._before_whole: tuple[complex, float] | None = None

    def toggle(self, status: Status) -> None:
        self.is_open = not self.is_open and status.phase == "level"
        self.release_all()
        if not self.is_open:
            return
        self._lines.read_bounds()
        if self._level != (status.episode, status.map):
            self._level = (status.episode, status.map)
            self._begin_level()
        self._loads, self._in_deathmatch = status.loads, status.deathmatch
        if self._before_whole:
            self._toggle_whole()
        self.centre = self._player_place = _place(status)

    def reveal_more(self) -> None:
        """Go on to IDDT's next step."""
        if self.is_open and not self._in_deathmatch:
            self.reveal = (self.reveal + 1) % REVEAL_STEPS

    def takes(self, key: MapKey) -> bool:
        """While the map follows the player, the arrows move the player and not the map."""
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
                self._taps[key] += 1
        return ""

    def release(self, key: MapKey) -> None:
        self._held.discard(key)

    def release_all(self) -> None:
        self._held.clear()
        self._taps.clear()

    def tic(self, status: Status) -> None:
        """With the status of the player to follow. It closes when its level ends or starts again."""
        if (
            status.phase != "level"
            or status.loads != self._loads
            or (status.episode, status.map) != self._level
        ):
            self.is_open = False
        self._player_place = _place(status)
        self._follow()

    def advance(self, tics: int) -> None:
        """Pan and zoom as time passes, even while the game is held."""
        if not (self.is_open and tics):
            return
        for key in self._held | self._taps.keys():
            steps = tics if key in self._held else self._taps[key] * TICS_A_TAP
            zoomed = self.scale * ZOOMS.get(key, 1) ** min(steps, MOST_STEPS)
            self.scale = max(self._smallest_scale, min(zoomed, LARGEST_SCALE))
            self.centre = self._within_level(self.centre + PANS.get(key, 0) * steps * PAN_PIXELS / self.scale)
        self._taps.clear()
        if self.scale != self._smallest_scale:
            self._before_whole = None
        self._follow()

    def draw(self, canvas: Canvas, status: Status) -> None:
        """As the player of this status sees it."""
        reveal = 0 if status.deathmatch else self.reveal
        lines = np.concatenate([self._grid(), self._lines.seen_by(status, reveal)])
        canvas.pixels[:HEIGHT] = 0
        starts, ends = self._on_screen(lines["start"]), self._on_screen(lines["end"])
        draw_lines(canvas.pixels[:HEIGHT], starts, ends, lines["colour"])
        canvas.pixels[HEIGHT // 2, WIDTH // 2] = CROSSHAIR
        for number, place in self.marks.items():
            [(x, y)] = self._on_screen(np.array([place])).tolist()
            if 0 <= x <= WIDTH - MARK_WIDTH and 0 <= y <= HEIGHT - MARK_HEIGHT:
                canvas.draw(f"AMMNUM{number}", x, y)
        title = level_name(self._files, status.episode, status.map)
        canvas.text(title, 0, HEIGHT - 1 - canvas.picture("STCFN033").height)

    def _follow(self) -> None:
        if self.follows and not self._before_whole:
            self.centre = self._player_place

    def _words(self, mnemonic: str) -> str:
        return self._files.changes.strings.get(mnemonic, WORDS[mnemonic])

    def _begin_level(self) -> None:
        """AM_LevelInit."""
        size = self._lines.high - self._lines.low
        self._smallest_scale = min(WIDTH / max(size.real, 1), HEIGHT / max(size.imag, 1), LARGEST_SCALE)
        self.scale = min(self._smallest_scale * FIRST_ZOOM, LARGEST_SCALE)
        self.marks, self._marks_made, self._before_whole = {}, 0, None

    def _toggle_whole(self) -> None:
        if self._before_whole:
            (self.centre, self.scale), self._before_whole = self._before_whole, None
        else:
            self._before_whole = (self.centre, self.scale)
            self.centre, self.scale = (self._lines.low + self._lines.high) / 2, self._smallest_scale

    def _within_level(self, point: complex) -> complex:
        low, high = self._lines.low, self._lines.high
        return complex(min(max(point.real, low.real), high.real), min(max(point.imag, low.imag), high.imag))

    def _on_screen(self, points: npt.NDArray[np.complex128]) -> npt.NDArray[np.int64]:
        # Rounding the two apart moves the whole picture at once, so that its lines don't shiver.
        offsets = np.round(points * self.scale) - np.round(self.centre * self.scale)
        return np.column_stack([WIDTH // 2 + offsets.real, HEIGHT // 2 - offsets.imag]).astype(np.int64)

    def _grid(self) -> Lines:
        """The blocks of the blockmap."""
        if not self.has_grid:
            return np.array([], LINE)
        reach, corner = complex(WIDTH, HEIGHT) / 2 / self.scale, self._lines.grid_corner
        low, high = self.centre - reach, self.centre + reach
        xs, ys = _steps(corner.real, low.real, high.real), _steps(corner.imag, low.imag, high.imag)
        vertical = [(complex(x, low.imag), complex(x, high.imag), GRID) for x in xs]
        horizontal = [(complex(low.real, y), complex(high.real, y), GRID) for y in ys]
        return np.array(vertical + horizontal, LINE)


def _place(status: Status) -> complex:
    return complex(status.x, status.y) / FRACUNIT


def _steps(origin: float, low: float, high: float) -> Iterable[float]:
    first, last = math.ceil((low - origin) / GRID_UNITS), math.floor((high - origin) / GRID_UNITS)
    return (origin + GRID_UNITS * step for step in range(first, last + 1))

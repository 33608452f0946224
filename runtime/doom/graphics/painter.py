"""Paints a frame's columns and spans. It decides nothing: it looks up texels and colormaps.

The game's render/output.py says how they are packed.
"""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from doomc.codegen.frontend.python.program.loading import Program

from ..files import GameFiles
from ..interface import interface_of
from .loader import COLOURS, atlas_of, colormaps

if TYPE_CHECKING:
    from ..interface import Interface

Pixels = NDArray[np.uint8]
Numbers = NDArray[np.int32]
Words = NDArray[np.int64]

WIDTH, HEIGHT = 320, 200
WORD_DIGITS = 19
_PLACES = 10 ** np.arange(WORD_DIGITS - 1, -1, -1, dtype=np.int64)


class Columns(NamedTuple):
    """Columns to paint. `anchor` is the texture's row at the horizon, and `step` its rows per pixel."""

    x: Numbers
    top: Numbers
    bottom: Numbers
    address: Numbers
    anchor: Numbers
    step: Numbers
    shade: Numbers


def _words(packed: bytes) -> Words:
    """A word is a decimal number, with 10**18 added so that all have the same length."""
    digits = np.frombuffer(packed, np.uint8).reshape(-1, WORD_DIGITS) - ord("0")
    words: Words = digits @ _PLACES - _PLACES[0]
    return words


def _word_pairs(packed: bytes) -> tuple[Words, Words]:
    words = _words(packed)
    return words[0::2], words[1::2]


def _field(words: Words, shift: int, bits: int) -> Numbers:
    return (words >> shift & (1 << bits) - 1).astype(np.int32)


def _positions(lengths: Numbers) -> Numbers:
    """The ranges of these lengths, joined: [2, 3] gives [0, 1, 0, 1, 2]."""
    ends = np.cumsum(lengths, dtype=np.int32)
    positions: Numbers = np.arange(ends[-1], dtype=np.int32) - np.repeat(ends - lengths, lengths)
    return positions


def _wall_columns(packed: bytes, column_bytes: int) -> Columns:
    headings, tops, bottoms, columns = [], [], [], []
    at = 0
    while at < len(packed):
        count = int(packed[at + 1 : at + WORD_DIGITS]) >> 39
        rows = at + 2 * WORD_DIGITS
        headings.append(packed[at:rows])
        tops.append(packed[rows : rows + count])
        bottoms.append(packed[rows + count : rows + 2 * count])
        at = rows + (2 + WORD_DIGITS) * count
        columns.append(packed[rows + 2 * count : at])
    place, anchor = _word_pairs(b"".join(headings))
    counts, words = _field(place, 39, 9), _words(b"".join(columns))
    return Columns(
        np.repeat(_field(place, 30, 9), counts) + _positions(counts),
        np.frombuffer(b"".join(tops), np.uint8).astype(np.int32),
        np.frombuffer(b"".join(bottoms), np.uint8).astype(np.int32),
        np.repeat(_field(place, 0, 30), counts) + _field(words, 0, 16) * column_bytes,
        np.repeat(_field(anchor, 0, 23), counts),
        _field(words, 16, 24),
        _field(words, 40, 8),
    )


def _posts(packed: bytes) -> Columns:
    place, stepping = _word_pairs(packed)
    return Columns(
        _field(place, 46, 9),
        _field(place, 30, 8),
        _field(place, 38, 8),
        _field(place, 0, 30),
        _field(stepping, 0, 23),
        _field(stepping, 31, 31),
        _field(stepping, 23, 8),
    )


class Painter:
    """Paints on a canvas that is kept column by column, as the renderer's own is."""

    def __init__(self, program: Program, files: GameFiles) -> None:
        doom, atlas = interface_of(program), atlas_of(program, files)
        self._flat_bytes, self._column_bytes = doom.FLAT_BYTES, doom.COLUMN_BYTES
        self._texels = np.zeros(atlas.size, np.uint8)
        self._blocks = atlas.blocks
        self._addresses = np.array([block.address for block in atlas.blocks], np.int32)
        self._filled = np.zeros(len(atlas.blocks), np.bool_)

        # A shade is a colormap, with the green of the player's sprites changed to one player's colour.
        maps = np.array([list(colours) for colours in colormaps(doom, files)], np.uint8)
        shades = np.zeros((len(doom.PLAYER_RAMPS), doom.PLAYER_COLOUR, COLOURS), np.uint8)
        green, length = doom.PLAYER_RAMPS[0], doom.RAMP_LENGTH
        for player, ramp in enumerate(doom.PLAYER_RAMPS):
            shades[player, : len(maps)] = maps
            shades[player, : len(maps), green : green + length] = maps[:, ramp : ramp + length]
        self._shades = shades.ravel()
        self._fuzz = doom.FUZZ
        self._fuzz_colours = maps[doom.FUZZ_SHADE]
        self._fuzz_offsets = np.array(doom.FUZZ_OFFSETS, np.int32)

    def paint(self, frame: Interface.DrawList) -> Pixels:
        """The screen, as 200 rows of 320 palette indices, with 0 outside the window."""
        canvas = np.zeros(WIDTH * HEIGHT, np.uint8)
        horizon = frame.height // 2
        if frame.walls:
            self._paint_columns(canvas, horizon, _wall_columns(frame.walls, self._column_bytes))
        if frame.spans:
            self._paint_spans(canvas, *_word_pairs(frame.spans))
        if frame.masked:
            self._paint_masked(canvas, horizon, _posts(frame.masked))
        view = canvas.reshape(WIDTH, HEIGHT)[: frame.width, : frame.height].repeat(frame.column_width, 0)
        screen = np.zeros((HEIGHT, WIDTH), np.uint8)
        screen[
            frame.window_y : frame.window_y + frame.height, frame.window_x : frame.window_x + len(view)
        ] = view.T
        return screen

    def _fill(self, addresses: Numbers) -> None:
        """Make the texels of the pictures that are painted for the first time."""
        blocks = np.searchsorted(self._addresses, addresses, "right") - 1
        for block in set(blocks[~self._filled[blocks]].tolist()):
            address, make = self._blocks[block]
            texels = np.frombuffer(make(), np.uint8)
            self._texels[address : address + len(texels)] = texels
            self._filled[block] = True

    def _shade(self, addresses: Numbers, shades: Numbers, lengths: Numbers) -> Pixels:
        return self._shades.take(np.repeat(shades * COLOURS, lengths) + self._texels.take(addresses))

    def _paint_columns(self, canvas: Pixels, horizon: int, columns: Columns) -> None:
        """Where columns overlap, numpy keeps the last."""
        x, top, bottom, address, anchor, step, shade = columns
        lengths = np.maximum(bottom - top, 0)
        self._fill(address)
        down = _positions(lengths)
        rows = np.repeat(anchor + (top - horizon) * step, lengths) + np.repeat(step, lengths) * down
        addresses = np.repeat(address, lengths) + (rows >> 16 & 127)
        canvas[np.repeat(x * HEIGHT + top, lengths) + down] = self._shade(addresses, shade, lengths)

    def _paint_spans(self, canvas: Pixels, place: Words, stepping: Words) -> None:
        texels, left = _field(place, 16, 14) * self._flat_bytes, _field(place, 38, 9)
        lengths = _field(place, 47, 9) - left
        self._fill(texels)
        along = _positions(lengths)
        step: Numbers = np.left_shift(_field(place, 0, 16), 16) | _field(stepping, 32, 16)
        spot = np.repeat(_field(stepping, 0, 32), lengths) + np.repeat(step, lengths) * along
        addresses = np.repeat(texels, lengths) + (spot >> 4 & 0xFC0) + (spot >> 26 & 0x3F)
        targets = np.repeat(left * HEIGHT + _field(place, 30, 8), lengths) + along * HEIGHT
        canvas[targets] = self._shade(addresses, _field(stepping, 48, 8), lengths)

    def _paint_masked(self, canvas: Pixels, horizon: int, posts: Columns) -> None:
        """Fuzz reads the canvas, so it is painted in batches that never go back over their own pixels."""
        fuzzy = posts.shade == self._fuzz
        goes_back = (posts.x * HEIGHT + posts.top)[1:] < (posts.x * HEIGHT + posts.bottom)[:-1]
        cuts = np.flatnonzero((fuzzy[1:] != fuzzy[:-1]) | (fuzzy[1:] & goes_back)) + 1
        for start, stop in pairwise([0, *cuts.tolist(), len(fuzzy)]):
            batch = Columns(*(field[start:stop] for field in posts))
            if fuzzy[start]:
                self._paint_fuzz(canvas, batch)
            else:
                self._paint_columns(canvas, horizon, batch)

    def _paint_fuzz(self, canvas: Pixels, posts: Columns) -> None:
        """A pixel that copies the one painted just before it must wait for it, so paint in waves."""
        lengths = posts.bottom - posts.top
        down = _positions(lengths)
        targets = np.repeat(posts.x * HEIGHT + posts.top, lengths) + down
        sources = targets + self._fuzz_offsets.take(np.repeat(posts.anchor, lengths) + down, mode="wrap")
        waits = np.concatenate([[False], sources[1:] == targets[:-1], [False]])
        wave = np.flatnonzero(~waits[:-1])
        while len(wave):
            canvas[targets[wave]] = self._fuzz_colours[canvas[sources[wave]]]
            wave = wave[waits[wave + 1]] + 1

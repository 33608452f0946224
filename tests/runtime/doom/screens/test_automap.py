"""The automap: its keys, its colours, and who is shown on it."""

import struct
from functools import cache

import numpy as np
import pytest

from doomc.runtime.doom.input.bindings import MapKey
from doomc.runtime.doom.screens.automap import CROSSHAIR, GRID, LARGEST_SCALE, Automap
from doomc.runtime.doom.screens.canvas import Canvas
from tests.game.doom.gallery import gallery
from tests.runtime.doom.screens.stage import IDLE, THINGS, UNIT, Stage, small_game, with_lumps

RED, DARK_RED, BROWN, YELLOW, GREY, DIM, GREEN, WHITE, BLACK = 176, 184, 64, 231, 96, 99, 112, 209, 0
STRIP = 128
# What is changed of the line at the west edge of each strip, and the strip's floor and ceiling.
STRIPS = [
    ({}, 0, 128),
    ({}, 0, 128),
    ({}, 8, 120),
    ({}, 8, 100),
    ({"special": 39}, 8, 100),
    ({"flags": 4 + 32}, 8, 100),
    ({"flags": 4 + 128}, 16, 100),
    ({"flags": 4 + 256}, 24, 100),
]


@cache
def colourful():
    name, *lumps = gallery(["FLOOR4_8"] * len(STRIPS), STRIP, THINGS)
    lumps = {kind: bytearray(data) for kind, data in lumps}
    for number, (changes, *heights) in enumerate(STRIPS):
        struct.pack_into("<2h", lumps["SECTORS"], 26 * number, *heights)
        for field, value in changes.items():
            struct.pack_into("<H", lumps["LINEDEFS"], 14 * number + {"flags": 4, "special": 6}[field], value)
    return with_lumps(small_game(2), name, *((kind, bytes(data)) for kind, data in lumps.items()))


class Chart(Stage):
    def __init__(self, **settings):
        super().__init__(colourful(), **settings)
        self.map = Automap(self.session.typed, self.files)
        self.map.toggle(self.status)

    def tap(self, key, tics=1):
        message = self.map.press(key)
        self.wait(tics)
        self.map.release(key)
        return message

    def wait(self, tics=1, command=IDLE):
        for _ in range(tics):
            self.map.advance(1)
            self.map.tic(self.play(1, command).status)

    def see_all(self):
        self.engine.delete("MappedLines")
        self.engine.insert("MappedLines", [{"id": 0, "level_load": self.status.loads, "seen": b"\xff" * 9}])

    def pixels(self, player=None):
        canvas = Canvas(self.files.wads)
        self.map.draw(canvas, self.session.status(player))
        return canvas.pixels

    def colours_near(self, x, y, pixels):
        offset = (complex(x, y) - self.map.centre) * self.map.scale
        column, row = round(160 + offset.real), round(84 - offset.imag)
        return set(pixels[row - 1 : row + 2, column - 1 : column + 2].flat) - {BLACK}

    def line_colours(self):
        self.map.centre, self.map.scale = 512 + 256j, 0.25
        pixels = self.pixels()
        return [max(self.colours_near(STRIP * n, 480, pixels), default=BLACK) for n in range(len(STRIPS))]


@pytest.fixture
def chart():
    return Chart()


def test_lines_have_vanillas_colours(chart):
    assert chart.line_colours() == [BLACK] * 7 + [BROWN]
    chart.engine.update("Player", 0, all_map=1)
    assert chart.line_colours() == [DIM] * 6 + [BLACK, BROWN]
    chart.see_all()
    assert chart.line_colours() == [RED, BLACK, BROWN, YELLOW, DARK_RED, RED, BLACK, BROWN]
    chart.engine.update("Sector", 1, ceiling_height=0)
    assert chart.line_colours()[1] == YELLOW


def test_what_each_ledger_saw_is_shown(chart):
    chart.engine.delete("MappedLines")
    ledgers = [(b"\x04", 0), (b"\x08\x00\x01", 0), (b"\x01", -1)]
    chart.engine.insert(
        "MappedLines",
        [
            {"id": n, "level_load": chart.status.loads + age, "seen": seen}
            for n, (seen, age) in enumerate(ledgers)
        ],
    )
    assert chart.line_colours()[:5] == [BLACK, BLACK, BROWN, YELLOW, BLACK]
    assert chart.engine.call("seen_lines") == [(2,), (3,), (16,)]


def test_iddt_shows_all_lines_and_then_things(chart):
    def step():
        chart.map.reveal_more()
        return chart.line_colours(), GREEN in chart.pixels()

    everything = [RED, GREY, BROWN, YELLOW, DARK_RED, RED, BROWN, BROWN]
    assert [step(), step(), step()] == [
        (everything, False),
        (everything, True),
        ([BLACK] * 7 + [BROWN], False),
    ]
    chart.map.toggle(chart.status)
    chart.map.reveal_more()
    assert chart.map.reveal == 0


def test_the_arrow_points_where_the_player_faces(chart):
    chart.map.scale = 2
    assert chart.pixels()[84, 160] == CROSSHAIR
    assert chart.colours_near(64 + 18, 64, chart.pixels()) == {WHITE}
    chart.wait(1, IDLE._replace(turn=16384))
    assert [chart.colours_near(64 + dx, 64 + dy, chart.pixels()) for dx, dy in ((18, 0), (0, 18))] == [
        set(),
        {WHITE},
    ]


def test_co_op_shows_every_player_in_their_colour():
    chart = Chart(players=(0, 1, 2, 3))

    def arrows():
        chart.map.centre, chart.map.scale = 64 + 220j, 0.45
        return [chart.colours_near(64, 64 + 96 * player, chart.pixels()) for player in range(4)]

    assert arrows() == [{GREEN}, {GREY}, {BROWN}, {RED}]
    chart.engine.update("Player", 1, invisibility=99)
    chart.session.drop(3)
    assert arrows() == [{GREEN}, {246}, {BROWN}, set()]


def test_deathmatch_shows_only_the_viewer_and_allows_no_cheating():
    chart = Chart(players=(0, 3), deathmatch=1)
    chart.tap(MapKey.WHOLE)
    chart.map.reveal_more()
    own, others = (set(chart.pixels(player)[:150].flat) for player in (0, 3))
    assert (own - others, others - own, chart.map.reveal) == ({GREEN}, {RED}, 0)


@pytest.mark.parametrize(
    ("key", "direction"), [(MapKey.NORTH, 1j), (MapKey.SOUTH, -1j), (MapKey.EAST, 1), (MapKey.WEST, -1)]
)
def test_the_arrows_pan_when_it_does_not_follow_and_stop_at_the_edge(chart, key, direction):
    assert not chart.map.takes(key)
    chart.tap(MapKey.FOLLOW)
    assert chart.map.takes(key)
    chart.tap(key, 3)
    chart.wait(3)
    assert chart.map.centre == pytest.approx(64 + 64j + direction * 12 / chart.map.scale)
    chart.tap(key, 120)
    assert chart.map.centre == {1j: 64 + 512j, -1j: 64, 1: 1024 + 64j, -1: 64j}[direction]


def test_follow_keeps_the_player_in_the_middle(chart):
    chart.wait(9, IDLE._replace(forward=25))
    followed = chart.map.centre
    assert followed == complex(chart.status.x, chart.status.y) / UNIT != 64 + 64j
    assert chart.tap(MapKey.FOLLOW, 9) == chart.files.changes.strings["AMSTR_FOLLOWOFF"]
    assert chart.map.centre == followed
    assert chart.tap(MapKey.FOLLOW) == chart.files.changes.strings["AMSTR_FOLLOWON"]
    assert chart.map.centre.real > followed.real


@pytest.mark.parametrize(
    ("key", "factor", "limit"),
    [(MapKey.ZOOM_IN, 1.02, LARGEST_SCALE), (MapKey.ZOOM_OUT, 1 / 1.02, 320 / 1024)],
)
def test_zooming_lasts_while_the_key_is_held(chart, key, factor, limit):
    first = chart.map.scale
    chart.tap(key, 2)
    chart.wait(5)
    assert chart.map.scale == pytest.approx(first * factor**2)
    chart.tap(key, 0)
    chart.tap(key, 0)
    chart.wait()
    assert chart.map.scale == pytest.approx(first * factor**12)
    chart.tap(key, 140)
    assert chart.map.scale == limit


def test_the_whole_map_and_back(chart):
    chart.see_all()
    before = chart.pixels()
    chart.tap(MapKey.WHOLE)
    assert (chart.map.centre, chart.map.scale) == (512 + 256j, 320 / 1024)
    assert (chart.pixels()[4, 20:300] == RED).sum() > 270
    chart.tap(MapKey.WHOLE)
    assert np.array_equal(chart.pixels(), before)


def test_the_grid_is_the_blockmaps(chart):
    assert GRID not in chart.pixels()
    assert chart.tap(MapKey.GRID) == chart.files.changes.strings["AMSTR_GRIDON"]
    pixels = chart.pixels()
    assert [chart.colours_near(x, 200, pixels) for x in (-128, 128, 192)] == [{GRID}, {GRID}, set()]
    assert chart.tap(MapKey.GRID) == chart.files.changes.strings["AMSTR_GRIDOFF"]
    assert GRID not in chart.pixels()


def test_ten_marks_are_kept_until_cleared(chart):
    plain = chart.pixels()
    assert chart.tap(MapKey.MARK) == chart.files.changes.strings["AMSTR_MARKEDSPOT"] + " 0"
    assert chart.shows("AMMNUM0", 160, 84, chart.pixels())
    assert "".join(chart.tap(MapKey.MARK)[-1] for _ in range(11)) == "12345678901"
    assert chart.tap(MapKey.CLEAR_MARKS) == chart.files.changes.strings["AMSTR_MARKSCLEARED"]
    assert np.array_equal(chart.pixels(), plain)


def test_the_title_is_the_wads(chart):
    expected = Canvas(chart.files.wads)
    expected.text(chart.files.changes.strings["HUSTR_1"], 0, 167 - expected.picture("STCFN033").height)
    assert np.array_equal(chart.pixels()[155:], expected.pixels[155:])


def test_it_closes_with_the_level_and_the_next_has_no_marks(chart):
    chart.tap(MapKey.MARK)
    chart.tap(MapKey.GRID)
    chart.map.tic(chart.exit().status)
    assert not chart.map.is_open and not chart.map.takes(MapKey.GRID)
    chart.map.toggle(chart.status)
    assert not chart.map.is_open
    chart.press(2).play_until(lambda: chart.status.phase == "level")
    chart.map.toggle(chart.status)
    assert chart.map.is_open and chart.map.has_grid and not chart.map.marks


def test_a_large_level_is_shown_whole_at_once_and_kept_fresh_in_turn(chart, monkeypatch):
    monkeypatch.setattr("doomc.runtime.doom.screens.automap_lines.LINES_A_FRAME", 3)
    chart.engine.update("Player", 0, all_map=1)
    assert chart.line_colours() == [DIM] * 6 + [BLACK, BROWN]
    chart.engine.update("Player", 0, all_map=0)
    frames = [chart.line_colours() for _ in range(9)]
    assert DIM in frames[0] and frames[-1] == [BLACK] * 7 + [BROWN]

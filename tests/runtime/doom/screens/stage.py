"""Games on small maps, with the screens around them."""

import struct
from functools import cache

import attrs
import numpy as np

from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.doom.commands import Command, Settings
from doomc.runtime.doom.display import read_ending, read_tally
from doomc.runtime.doom.files import WadStack, find_iwad, load_game, parse_wad
from doomc.runtime.doom.game import doom_session
from doomc.runtime.doom.screens.canvas import Canvas
from doomc.runtime.doom.screens.finale import Finale
from doomc.runtime.doom.screens.intermission import Intermission
from doomc.runtime.games import DOOM_SOURCE
from tests.game.doom.gallery import BARREL, HEALTH_BONUS, gallery
from tests.runtime.doom.files.samples import wad

UNIT = 65536
IDLE, FIRE, USE, PAUSE = Command(), Command(buttons=1), Command(buttons=2), Command(buttons=129)
ZOMBIE, DEATHMATCH_START = 3004, 11
THINGS = [
    *((64, 64 + 96 * player, 0, 1 + player) for player in range(4)),
    *((192, 64 + 96 * player, 0, DEATHMATCH_START) for player in range(4)),
    *((700, 100 * row, 0, kind) for row, kind in enumerate((ZOMBIE, ZOMBIE, HEALTH_BONUS, BARREL), 1)),
]


@cache
def program():
    return load_program(DOOM_SOURCE)


def with_lumps(files, *lumps, without=(), **changes):
    """The same game with a PWAD over it, some of its lumps gone, or other patches."""
    kept = [
        attrs.evolve(each, lumps=tuple(lump for lump in each.lumps if lump.name not in without))
        for each in files.wads.wads
    ]
    added = parse_wad(wad(*lumps), "added.wad")
    return attrs.evolve(files, wads=WadStack([*kept, added]), changes=attrs.evolve(files.changes, **changes))


@cache
def small_game(phase):
    """Freedoom's first or second phase, in which every map is the same room of six strips."""
    files = load_game(find_iwad(f"freedoom{phase}.wad"))
    _, *lumps = gallery(["FLOOR4_8"] * 6, 128, THINGS)
    return with_lumps(files, *(lump for name in files.wads.map_names for lump in (name, *lumps)))


@cache
def _session(files):
    return doom_session(program(), files)


class Stage:
    """A game just begun. `heard` gathers the names of its sounds."""

    def __init__(self, files, session=None, **settings):
        self.session = session or _session(files)
        self.files, self.engine = files, self.session.engine
        self.session.start(Settings(**settings))
        self.status = self.session.status()
        self.heard = []

    def play(self, tics=1, command=IDLE):
        for _ in range(tics):
            self.session.tic([command, *[IDLE] * (len(self.session.settings.players) - 1)])
            self.status = self.session.status()
            self.heard += [sound.name for sound in self.status.sounds]
        return self

    def play_until(self, condition, most=3000):
        """Returns how many tics it took."""
        for tics in range(most):
            if condition():
                return tics
            self.play()
        raise AssertionError(f"it did not happen in {most} tics")

    def press(self, times=1):
        for _ in range(times):
            self.play().play(1, USE)
        return self

    def exit(self, secret=False):
        pending = program().module("schema").Pending.COMPLETE_LEVEL.value
        self.engine.set_state("Game", pending=pending, secret_exit=secret)
        return self.play()

    def reach_text(self, secret=False):
        self.exit(secret)
        if self.status.phase == "intermission":
            self.press(2).play_until(lambda: self.status.phase == "finale", 20)
        return self

    @property
    def tally(self):
        return read_tally(self.session.typed)

    @property
    def ending(self):
        return read_ending(self.session.typed)

    def screen(self):
        canvas = Canvas(self.files.wads)
        kind = Intermission if self.status.phase == "intermission" else Finale
        kind(self.session.typed, self.files).draw(canvas, self.status)
        return canvas.pixels

    def shows(self, name, x, y, screen=None):
        """Whether all of this picture is on the screen, drawn at that place."""
        dark, light = Canvas(self.files.wads), Canvas(self.files.wads)
        light.pixels[:] = 255
        for canvas in (dark, light):
            canvas.draw(name, x, y)
        drawn = dark.pixels == light.pixels
        assert drawn.any(), f"{name} is empty"
        return np.array_equal((self.screen() if screen is None else screen)[drawn], dark.pixels[drawn])

    def page(self, name):
        canvas = Canvas(self.files.wads)
        canvas.draw_page(name)
        return canvas.pixels


def block(colour, width=8, height=8, left_offset=0, top_offset=0):
    """A picture of one colour."""
    column = bytes([0, height, 0, *[colour] * height, 0, 255])
    starts = [8 + 4 * width + len(column) * x for x in range(width)]
    return struct.pack(f"<4h{width}I", width, height, left_offset, top_offset, *starts) + column * width

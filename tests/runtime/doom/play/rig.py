"""A game on SDL's dummy drivers and the Python engine, stepped by hand."""

import struct
from functools import lru_cache

import attrs
import pygame
import pytest

from doomc.cli.games.demos import origin_of
from doomc.cli.options import DOOM_SOURCE, GameChoice
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.doom.files import load_game
from doomc.runtime.doom.game import doom_session
from doomc.runtime.doom.input import names as inputs
from doomc.runtime.doom.play.preferences import Preferences
from doomc.runtime.doom.screens.canvas import Canvas
from doomc.runtime.host.play.extension import Extension
from doomc.runtime.host.play.loop import Game
from doomc.runtime.host.play.rewind import add_history

_SCANCODES = {name: code for code, name in inputs.KEYS.items()}
_MOUSE = {name: button for button, name in inputs.MOUSE_BUTTONS.items()}
_PAD = {name: button for button, name in inputs.PAD_BUTTONS.items()}
_AXES = {name: (axis, 1 - 2 * n) for axis, names in inputs.PAD_AXES.items() for n, name in enumerate(names)}
_CODES = {
    "enter": pygame.K_RETURN,
    "escape": pygame.K_ESCAPE,
    "backspace": pygame.K_BACKSPACE,
    "tab": pygame.K_TAB,
    "space": pygame.K_SPACE,
}


def write_wad(path, lumps, kind=b"PWAD"):
    """`lumps` are pairs of a name and its bytes."""
    directory, offset = [], 12
    for name, data in lumps:
        directory.append(struct.pack("<II8s", offset, len(data), name.encode()))
        offset += len(data)
    header = struct.pack("<4sII", kind, len(directory), offset)
    path.write_bytes(b"".join([header, *(data for _, data in lumps), *directory]))
    return path


@lru_cache(maxsize=4)
def loaded(iwad, pwads):
    return doom_session(load_program(DOOM_SOURCE), load_game(iwad, pwads))


def post(name, level=1.0, **more):
    """What SDL reports when an input goes down, or with a level of 0 up. A stick may go part of the way."""
    if name in _AXES:
        axis, sign = _AXES[name]
        event = pygame.Event(pygame.CONTROLLERAXISMOTION, axis=axis, value=round(sign * level * 32767))
    elif name in _PAD:
        kind = pygame.CONTROLLERBUTTONDOWN if level else pygame.CONTROLLERBUTTONUP
        event = pygame.Event(kind, button=_PAD[name])
    elif name in _MOUSE:
        kind = pygame.MOUSEBUTTONDOWN if level else pygame.MOUSEBUTTONUP
        event = pygame.Event(kind, {"button": _MOUSE[name], "pos": (0, 0)} | more)
    else:
        scancode = _SCANCODES[name]
        key = ord(name) if len(name) == 1 else _CODES.get(name, scancode | 1 << 30)
        fields = {"key": key, "scancode": scancode, "mod": 0, "unicode": chr(key) if key < 128 else ""}
        event = pygame.Event(pygame.KEYDOWN if level else pygame.KEYUP, fields | more)
    pygame.event.post(event)


class Commands(Extension):
    def __init__(self):
        self.heard = []

    def after_tic(self, commands, status):
        self.heard.append(commands[0])


class Rig:
    """Unless a test says otherwise, screens don't melt and the view is the smallest and quickest."""

    def __init__(self, window, session, driver, *, sound=False, **preferences):
        self.window = window
        self.session = session
        self.files = session.files
        self.preferences = attrs.evolve(Preferences(melt=False, screenblocks=3), **preferences)
        self.game = Game(session, self.preferences, driver, sound=sound)
        self.game.usual_settings = session.settings
        listener = Commands()
        self.commands = listener.heard
        self.game.add(listener)

    @property
    def status(self):
        return self.game.status

    @property
    def page(self):
        return self.game.menu.page

    @property
    def message(self):
        return self.game.screen.message

    def step(self, taps="", tics=2):
        """Tap these inputs, let some tics go by, and return the screen."""
        for name in taps.split():
            post(name)
            post(name, 0)
        self.game.step(self.window, tics)
        return self.game.screen.canvas.pixels.copy()

    def record(self, demo_path=None):
        """Have the game recorded, as `doomc play` does."""
        iwad, *pwads = (wad.source for wad in self.files.wads.wads)
        origin = origin_of(self.session.engine.program, self.files, GameChoice(iwad, tuple(pwads), (), False))
        return add_history(self.game, origin, demo_path)

    def in_window(self, x, y):
        width, height = self.window.size
        return (2 * x + 1) * width // 640, (2 * y + 1) * height // 400

    def click(self, x, y):
        post("mouse-left", pos=self.in_window(x, y))
        post("mouse-left", 0)
        return self.step()

    def point(self, x, y, *, dragging=False):
        motion = {"pos": self.in_window(x, y), "rel": (0, 0), "buttons": (dragging, 0, 0)}
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, motion))
        return self.step()

    def picture_of(self, page):
        canvas = Canvas(self.files.wads)
        canvas.draw_page(page)
        return canvas.pixels

    def press_use_until(self, phase):
        for _ in range(100):
            if self.status.phase == phase:
                return
            self.step("space", tics=10)
        pytest.fail(f"the game did not reach its {phase}")

"""DOOM on the headless platform and the Python engine, stepped by hand."""

import struct
from functools import lru_cache

import attrs
import pytest

from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.doom.files import load_game
from doomc.runtime.doom.game import doom_session
from doomc.runtime.doom.play.demo_recorder import DemoRecorder
from doomc.runtime.doom.play.preferences import DoomPreferences
from doomc.runtime.doom.play.presentation import DoomPresentation
from doomc.runtime.doom.recordings import recording_of_demo
from doomc.runtime.doom.screens.canvas import Canvas
from doomc.runtime.doom.sound.audio import Audio
from doomc.runtime.games import DOOM_SOURCE
from doomc.runtime.host.play.drivers import Playback
from doomc.runtime.host.play.extension import Extension
from doomc.runtime.host.play.history import History
from doomc.runtime.host.play.loop import Loop
from doomc.runtime.host.play.rewind import Rewind
from doomc.runtime.platform.events import PointerMoved
from doomc.runtime.platform.headless import HeadlessPlatform
from tests.runtime.platform.keys import event_of, tap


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


def playback(files, name, tics=None):
    demo = recording_of_demo(files.demo(name), files, "the demo")
    return Playback(demo.up_to(tics or demo.last))


class Commands(Extension):
    def __init__(self):
        self.heard = []

    def after_tic(self, commands):
        self.heard.append(commands[0])


class Rig:
    """Unless a test says otherwise, screens don't melt and the view is the smallest and quickest."""

    def __init__(self, session, driver, *, sound=False, **preferences):
        self.platform = HeadlessPlatform()
        self.session = session
        self.files = session.files
        self.preferences = attrs.evolve(DoomPreferences(melt=False, screenblocks=3), **preferences)
        device = self.platform.open_audio() if sound else None
        audio = Audio(session.typed.doom, self.files, device, music=False)

        def present(loop):
            return DoomPresentation(loop, self.preferences, audio, session.settings)

        self.loop = Loop(session, self.preferences, driver, present)
        self.ui = self.loop.ui
        self.window = self.platform.open_window(self.ui.title, self.ui.picture)
        listener = Commands()
        self.commands = listener.heard
        self.loop.add(listener)

    @property
    def status(self):
        return self.loop.status

    @property
    def page(self):
        return self.ui.menu.page

    @property
    def message(self):
        return self.ui.screen.message

    def post(self, name, level=1.0, **more):
        self.window.send(event_of(name, level, **more))

    def step(self, taps="", tics=2):
        """Tap these inputs, let some tics go by, and return the screen."""
        tap(self.window, taps)
        self.loop.step(self.window, tics)
        return self.window.picture.pixels

    def record(self, demo_path=None):
        """Have the game recorded, as `doomc play` does."""
        history = History(self.loop)
        for extension in (history, DemoRecorder(self.loop, history, demo_path), Rewind(self.loop, history)):
            self.loop.add(extension)
        return history

    def click(self, x, y):
        self.post("mouse-left", at=(x, y))
        self.post("mouse-left", 0)
        return self.step()

    def point(self, x, y, *, dragging=False):
        self.window.send(PointerMoved((x, y), dragging))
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

"""A game in a window: read the input, run the tics that are due, draw."""

from __future__ import annotations

import time

import attrs
import pygame

from ..display import read_finale
from ..files import GameFiles
from ..session import Session, Settings
from .bindings import BINDINGS, MAP_KEYS, Action, Button, Input, Key, Shortcut
from .controls import Controls
from .finale import is_ending
from .menu import Menu
from .pacing import Pacer
from .preferences import Preferences
from .recording import Recording
from .screen import Screen
from .sound import Mixer
from .window import Window


class Game:
    def __init__(
        self, session: Session, files: GameFiles, settings: Settings, preferences: Preferences, *, sound: bool
    ) -> None:
        """With `sound`, audio must be open."""
        self.tics = 0
        self.frames = 0
        self.running = True
        self.recording: Recording | None = None
        self._session = session
        self._files = files
        self._preferences = preferences
        program = session.engine.program
        self._controls = Controls(program.module("names.bt"))
        self._mixer = Mixer(session.engine, files) if sound else None
        self._pacer = Pacer(time.monotonic())
        self.menu = Menu(files, self._new_game, self._quit)
        session.start(settings)
        self.status = session.status()
        self.screen = Screen(session, files, preferences, self.status)
        self.screen.tell("F1 shows the keys")

    def run(self, window: Window) -> None:
        """Until the player quits."""
        self._pacer.restart(time.monotonic())
        while self.running:
            time.sleep(self._pacer.seconds_to_wait(time.monotonic()))
            self.step(window, self._pacer.tics_due(time.monotonic()))

    def step(self, window: Window, tics: int) -> None:
        """Run some tics, and show the frames that are ready before the next is due."""
        for event in pygame.event.get():
            self._handle(event, window)
        window.capture_mouse(not (self.menu.is_open or self.status.paused))
        for _ in range(0 if self.menu.is_open else tics):
            self._tic()
        self._session.engine.commit()
        view = self.screen.view
        if not self.screen.shows_view or self.menu.is_open:
            view.finish()
            self._show(window)
        elif view.request():
            self._show(window)
        while view.wait(self._pacer.seconds_to_wait(time.monotonic())):
            self._show(window)

    def close(self) -> None:
        self.screen.view.close()

    @property
    def title(self) -> str:
        status = self.status
        notes = [status.phase] * (status.phase != "level") + ["paused"] * (status.paused or self.menu.is_open)
        return " - ".join(["doomc", self._files.map_name(status.episode, status.map), *notes])

    def _show(self, window: Window) -> None:
        palette = self.screen.draw()
        if self.menu.is_open:
            self.menu.draw(self.screen.canvas)
        window.set_title(self.title)
        window.show(self.screen.canvas.pixels, palette)
        self.frames += 1

    def _tic(self) -> None:
        self._controls.always_run = self._preferences.always_run
        command = self._controls.next_command()
        self._session.tic([self.recording.add(command) if self.recording else command])
        self.tics += 1
        self._observe()
        if self._mixer:
            self._mixer.tic(self.status, self.status.sounds)

    def _observe(self) -> None:
        before, self.status = self.status, self._session.status()
        self.screen.tic(self.status)
        if self.status.loads != before.loads:
            self._pacer.restart(time.monotonic())
            if self._mixer:
                self._mixer.stop_all()

    def _handle(self, event: pygame.Event, window: Window) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self._quit()
            case pygame.WINDOWFOCUSLOST:
                self._controls.release_all()
            case pygame.KEYDOWN if event.key == pygame.K_RETURN and event.mod & pygame.KMOD_ALT:
                window.toggle_fullscreen()
            case pygame.KEYDOWN if self.menu.is_open:
                self.menu.press(event.key)
            case pygame.KEYDOWN | pygame.KEYUP:
                self._input(Key(event.scancode), down=event.type == pygame.KEYDOWN)
            case pygame.MOUSEBUTTONDOWN if window.has_mouse:
                self._input(Button(event.button), down=True)
            case pygame.MOUSEBUTTONUP:
                self._input(Button(event.button), down=False)
            case pygame.MOUSEMOTION if window.has_mouse:
                self._controls.move_mouse(event.rel[0])

    def _input(self, source: Input, *, down: bool) -> None:
        automap, map_key = self.screen.automap, MAP_KEYS.get(source)
        if map_key and down and automap.takes(map_key):
            self.screen.tell(automap.press(map_key))
            return
        if map_key and not down:
            automap.release(map_key)
        match BINDINGS.get(source):
            case Action() as action:
                self._controls.set(action, source, down)
            case Shortcut() as shortcut if down:
                self._shortcut(shortcut)

    def _shortcut(self, shortcut: Shortcut) -> None:
        match shortcut:
            case Shortcut.MENU:
                self.menu.show_main()
            case Shortcut.HELP:
                self.menu.show_keys()
            case Shortcut.QUIT:
                self.menu.ask_to_quit()
            case Shortcut.AUTOMAP if self.status.phase == "level":
                self.screen.automap.toggle(self.status)
            case Shortcut.CONFIRM if self.status.phase == "finale":
                self._play_on()
            case _:
                self.screen.tell(self._preferences.change(shortcut))

    def _play_on(self) -> None:
        """Once an episode is won, start the next, or else the first."""
        files, following = self._files, self.status.episode + 1
        if files.edition.episodic or is_ending(files, read_finale(self._session.engine, files)):
            exists = files.edition.episodic and files.map_name(following, 1) in files.wads.map_names
            self._new_game(following if exists else 1, self._session.settings.skill)

    def _new_game(self, episode: int, skill: int) -> None:
        """A demo holds one game, so this ends the recording."""
        self.recording = None
        self._session.start(attrs.evolve(self._session.settings, episode=episode, map=1, skill=skill))
        self._observe()

    def _quit(self) -> None:
        self.running = False

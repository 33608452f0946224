"""A game in a window: read the input, run the tics that are due, draw."""

from __future__ import annotations

import contextlib
import time

import attrs
import pygame

from ..display import Status
from ..session import Command, Session
from .audio import Audio
from .bindings import BINDINGS, MAP_KEYS, Action, Button, Input, Key, Shortcut
from .controls import Controls
from .driver import Driver, NewGame
from .extension import Extension, Typed
from .menu import Menu
from .pacing import Pacer
from .preferences import Preferences
from .recording import Recording
from .screen import Screen
from .window import Window


class Game:
    """`watched` is the player whose view is shown, or None for the console's."""

    def __init__(self, session: Session, preferences: Preferences, driver: Driver, *, sound: bool) -> None:
        self.session = session
        self.files = session.files
        self.preferences = preferences
        self.driver = driver
        self.extensions: list[Extension] = []
        self.watched: int | None = None
        self.tics = 0
        self.frames = 0
        self.running = True
        self.is_held = False
        self.steps_left = 0
        self.recording: Recording | None = None
        program = session.engine.program
        self._controls = Controls(program.module("names.bt"))
        self.audio = Audio(program, self.files, effects=sound, music=sound)
        self._pacer = Pacer(time.monotonic())
        self.menu = Menu(self.files, self._new_game, self.quit)
        driver.start(session)
        self.status = self.read_status()
        self.screen = Screen(session, self.files, preferences, self.status)
        self.screen.tell("F1 shows the keys")

    def add(self, extension: Extension) -> None:
        self.extensions.append(extension)
        extension.began()

    def drive(self, driver: Driver) -> None:
        """Hand the game over. If the driver can't start, the present one carries on."""
        self.screen.view.finish()
        driver.start(self.session)
        self.driver.close()
        self.driver, self.watched = driver, None
        self.refresh()
        for extension in self.extensions:
            extension.began()

    def refresh(self) -> None:
        """Show a state that no tic led to, as after a rewind."""
        self.session.engine.commit()
        self._observe(self.read_status())
        self._pacer.restart(time.monotonic())

    def hold(self, steps: int = 0) -> None:
        """Stop the clock, after so many more tics. Unlike a pause, this is no part of the game."""
        self.is_held, self.steps_left = True, steps

    def release(self) -> None:
        self.is_held, self.steps_left = False, 0

    def tell(self, message: str) -> None:
        self.screen.tell(message)

    def quit(self) -> None:
        self.running = False

    def read_status(self) -> Status:
        return self.session.status(self.watched, self.audio.followed)

    def own_command(self) -> Command:
        """What the person at this window does in the next tic. Each call uses up a tic's input."""
        self._controls.always_run = self.preferences.always_run
        command = self._controls.next_command()
        for extension in self.extensions:
            command = extension.adjust(command)
        return self.recording.add(command) if self.recording else command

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
        window.capture_mouse(not (self.menu.is_open or self.status.paused or self.is_held))
        self._run_tics(tics)
        self.session.engine.commit()
        for extension in self.extensions:
            extension.between_tics()
        view = self.screen.view
        if not self.screen.shows_view or self.menu.is_open:
            view.finish()
            self._show(window)
        elif view.request():
            self._show(window)
        while view.wait(self._pacer.seconds_to_wait(time.monotonic())):
            self._show(window)

    def close(self) -> None:
        with contextlib.ExitStack() as stack:
            for part in (self.audio, self.screen.view, self.driver, *self.extensions):
                stack.callback(part.close)

    @property
    def title(self) -> str:
        status = self.status
        notes = [status.phase] * (status.phase != "level") + ["paused"] * (status.paused or self.menu.is_open)
        return " - ".join(["doomc", self.files.map_name(status.episode, status.map), *notes])

    def _show(self, window: Window) -> None:
        palette = self.screen.draw()
        for extension in self.extensions:
            extension.draw(self.screen.canvas)
        if self.menu.is_open:
            self.menu.draw(self.screen.canvas)
        window.set_title(self.title)
        window.show(self.screen.canvas.pixels, palette)
        self.frames += 1

    def _run_tics(self, due: int) -> None:
        stands_still = self.menu.is_open and self.driver.is_played and not self.driver.is_shared
        if self.is_held:
            due = min(due, self.steps_left)
        elif stands_still:
            due = 0
        else:
            due = self.driver.tics_wanted(due)
        for _ in range(due):
            if not self._tic():
                break

    def _tic(self) -> bool:
        commands = self.driver.commands(self)
        if commands is None:
            return False
        try:
            status = self.driver.run(self, commands)
        except Exception as error:
            if any(extension.tic_failed(error) for extension in self.extensions):
                return False
            raise
        self.tics += 1
        self.steps_left = max(self.steps_left - 1, 0)
        self._observe(status)
        self.audio.tic(status)
        for extension in self.extensions:
            extension.after_tic(commands, status)
        return True

    def _observe(self, status: Status) -> None:
        before, self.status = self.status, status
        self.screen.tic(self.status)
        if self.status.loads != before.loads:
            self._pacer.restart(time.monotonic())

    def _handle(self, event: pygame.Event, window: Window) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.WINDOWFOCUSLOST:
                self._controls.release_all()
            case pygame.KEYDOWN if event.key == pygame.K_RETURN and event.mod & pygame.KMOD_ALT:
                window.toggle_fullscreen()
            case pygame.KEYDOWN if self.menu.is_open:
                self.menu.press(event.key)
            case pygame.KEYDOWN if self._is_taken(Typed(event.key, getattr(event, "unicode", ""))):
                pass
            case pygame.KEYDOWN | pygame.KEYUP:
                self._input(Key(event.scancode), down=event.type == pygame.KEYDOWN)
            case pygame.MOUSEBUTTONDOWN if window.has_mouse:
                self._input(Button(event.button), down=True)
            case pygame.MOUSEBUTTONUP:
                self._input(Button(event.button), down=False)
            case pygame.MOUSEMOTION if window.has_mouse:
                self._controls.move_mouse(event.rel[0])

    def _is_taken(self, press: Typed) -> bool:
        for extension in self.extensions:
            if extension.is_typing:
                extension.typed(press)
                return True
        return any(extension.typed(press) for extension in self.extensions)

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
        if any(extension.shortcut(shortcut) for extension in self.extensions):
            return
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
                self.screen.tell(self.preferences.change(shortcut))

    def _play_on(self) -> None:
        """Once an episode is won, start the next, or else the first."""
        files, following = self.files, self.status.episode + 1
        if files.edition.episodic or self.status.scene == "cast":
            exists = files.edition.episodic and files.map_name(following, 1) in files.wads.map_names
            self._new_game(following if exists else 1, self.session.settings.skill)

    def _new_game(self, episode: int, skill: int) -> None:
        """A demo holds one game, so this ends the recording."""
        self.recording = None
        self.drive(NewGame(attrs.evolve(self.session.settings, episode=episode, map=1, skill=skill)))

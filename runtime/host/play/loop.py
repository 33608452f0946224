"""A game in a window: read the input, run the tics that are due, draw."""

from __future__ import annotations

import contextlib
import gc
import time
from collections.abc import Iterator

import attrs

from doomc.runtime.doom.display import Status
from doomc.runtime.doom.input.controls import Controls
from doomc.runtime.doom.input.events import Dispatcher
from doomc.runtime.doom.input.weapon_cycle import weapon_beside
from doomc.runtime.doom.menus.dialogues import Notice
from doomc.runtime.doom.menus.slots import Slots
from doomc.runtime.doom.menus.stack import Menu
from doomc.runtime.doom.play.preferences import Preferences
from doomc.runtime.doom.screens.screen import Screen
from doomc.runtime.doom.session import Command, DoomSession, Settings
from doomc.runtime.doom.sound import Audio
from doomc.runtime.doom.starts import first_map
from doomc.runtime.platform.sdl.window import Window

from ..errors import BadFileError
from .driver import Driver, NewGame
from .extension import Extension
from .pacing import TICRATE, Meter, Pacer

# While frames are slow, the menus and the status bar are still drawn this often.
LONGEST_UNDRAWN_SECONDS = 2.5 / TICRATE


@contextlib.contextmanager
def _old_objects_frozen() -> Iterator[None]:
    """A full collection of the program and the graphics would hold up several tics."""
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()


class Game:
    """`usual_settings` are those of a game started from the menu, but for its map and skill."""

    def __init__(
        self,
        session: DoomSession,
        preferences: Preferences,
        driver: Driver,
        *,
        sound: bool,
        music: bool = False,
    ) -> None:
        self.session = session
        self.files = session.files
        self.preferences = preferences
        self.driver = driver
        self.usual_settings = Settings()
        self.extensions: list[Extension] = []
        self.tics = 0
        self.frames = 0
        self.running = True
        self.is_held = False
        self.steps_left = 0
        driver.start(session)
        program = session.engine.program
        self.audio = Audio(program, self.files, effects=sound, music=music)
        self.status = self.read_status()
        self.screen = Screen(session, preferences, self.status)
        self.controls = Controls(program.module("names.bt"), preferences, self._weapon_beside)
        self.menu = Menu(self.audio.play)
        self.slots = Slots(self)
        self._dispatcher = Dispatcher(self)
        self._pacer = Pacer(time.monotonic())
        self._tic_meter = Meter()
        self._shown_at = 0.0
        self._volumes: tuple[int, int] | None = None
        self._set_volumes()
        self._welcome_driver()

    @property
    def watched(self) -> int | None:
        """The player whose view is shown, or None for the console's."""
        return self.screen.view.player

    @watched.setter
    def watched(self, player: int | None) -> None:
        self.screen.view.player = player

    @property
    def title(self) -> str:
        status = self.status
        if self.driver.page:
            return "doomc"
        notes = {
            "demo": not self.driver.is_played,
            status.phase: status.phase != "level",
            "paused": status.paused or self.is_held or self._stops_for_menu,
        }
        name = self.files.map_name(status.episode, status.map)
        return " - ".join(["doomc", name, *(note for note, applies in notes.items() if applies)])

    def add(self, extension: Extension) -> None:
        self.extensions.append(extension)
        extension.began()

    def drive(self, driver: Driver) -> None:
        """Hand the game over. If the driver can't start, the present one carries on."""
        self.screen.view.finish()
        driver.start(self.session)
        self.driver.close()
        self.driver, self.watched = driver, None
        self.session.engine.commit()
        self._observe(self.read_status())
        self._welcome_driver()
        for extension in self.extensions:
            extension.began()

    def try_to_drive(self, driver: Driver) -> bool:
        """For what the player chooses in the menus, which then close or show why it can't be done."""
        try:
            self.drive(driver)
        except BadFileError as error:
            self.report(str(error))
            return False
        self.menu.close()
        self.release()
        return True

    def new_game(self, episode: int, skill: int) -> None:
        _, number = first_map(self.files, episode)
        self.try_to_drive(
            NewGame(attrs.evolve(self.usual_settings, episode=episode, map=number, skill=skill))
        )

    def refresh(self) -> None:
        """Show, at once, a state that no tic led to, as after a rewind."""
        self.session.engine.commit()
        self._observe(self.read_status())
        self.screen.melt = None
        self._forget_the_past()

    def hold(self, steps: int = 0) -> None:
        """Stop the clock, after so many more tics. Unlike a pause, this is no part of the game."""
        self.is_held, self.steps_left = True, steps

    def release(self) -> None:
        self.is_held, self.steps_left = False, 0

    def tell(self, message: str) -> None:
        self.screen.tell(message)

    def report(self, problem: str) -> None:
        """Show it until a key is pressed."""
        self.menu.show(Notice(problem))

    def take_leave(self) -> None:
        time.sleep(self.audio.play_quit_sound())
        self.quit()

    def quit(self) -> None:
        self.running = False

    def read_status(self) -> Status:
        return self.session.status(None, self.audio.followed)

    def own_command(self) -> Command:
        """What the person at this window does in the next tic. Each call uses up a tic's input."""
        command = self.controls.next_command()
        for extension in self.extensions:
            command = extension.adjust(command)
        return command

    def run(self, window: Window) -> None:
        """Until the player quits."""
        if self.driver.page:
            self._show(window)
        self.screen.view.prepare()
        with _old_objects_frozen():
            self._pacer.restart(time.monotonic())
            while self.running:
                time.sleep(self._seconds_to_spare())
                due = self._pacer.tics_due(time.monotonic(), self._tic_meter.usual_seconds)
                self.step(window, due if self.driver.is_paced else 1)

    def step(self, window: Window, tics: int) -> None:
        """Let some tics' time go by, and show the frames that are ready before the next is due."""
        self._dispatcher.poll(window, tics)
        self._set_volumes()
        window.follow(self.preferences)
        window.expect_text(self._dispatcher.is_typing)
        is_playing = self.driver.is_played and not (self.menu.is_open or self.status.paused or self.is_held)
        window.capture_mouse(is_playing and self.preferences.capture_mouse)
        self.menu.advance(tics)
        self.screen.advance(tics)
        for _ in range(self._tics_to_run(tics)):
            if not (self.running and self._tic()):
                break
        self.session.engine.commit()
        for extension in self.extensions:
            extension.between_tics()
        self._present(window)

    def close(self) -> None:
        with contextlib.ExitStack() as stack:
            for close in (self.audio.close, self.screen.view.close, self.driver.close):
                stack.callback(close)
            for extension in self.extensions:
                stack.callback(extension.close)

    @property
    def _stops_for_menu(self) -> bool:
        return self.menu.is_open and self.driver.is_played and not self.driver.is_shared

    def _seconds_to_spare(self) -> float:
        return self._pacer.seconds_to_wait(time.monotonic()) if self.driver.is_paced else 0.0

    def _tics_to_run(self, due: int) -> int:
        """As in vanilla, a melt uncovers the first tic of what is new, and the second waits for its end."""
        melt = self.screen.melt
        if self.is_held:
            if not self.steps_left:
                self.controls.forget()
            return min(due, self.steps_left)
        if self._stops_for_menu:
            return 0
        if melt and not self.driver.is_shared:
            self.controls.forget_mouse()
            return 0 if melt.has_been_shown else min(self.driver.tics_wanted(due), 1)
        return self.driver.tics_wanted(due)

    def _tic(self) -> bool:
        driver, started = self.driver, time.monotonic()
        commands = driver.commands(self)
        if commands is None:
            return self.driver is not driver and self._tic()
        try:
            status = self.driver.run(self, commands)
        except Exception as error:
            if any(extension.tic_failed(error) for extension in self.extensions):
                return False
            raise
        self._tic_meter.add(started, time.monotonic())
        self.tics += 1
        self.steps_left = max(self.steps_left - 1, 0)
        self._observe(status)
        self.audio.tic(status)
        for extension in self.extensions:
            extension.after_tic(commands, status)
        return True

    def _observe(self, status: Status) -> None:
        before, self.status = self.status, status
        if self.watched not in self.session.settings.players:
            self.watched = None
        self.screen.tic(status)
        if status.loads != before.loads:
            self._pacer.restart(time.monotonic())

    def _welcome_driver(self) -> None:
        self.screen.show_page(self.driver.page)
        self._forget_the_past()
        if self.driver.has_title_music:
            self.audio.play_title_music()

    def _forget_the_past(self) -> None:
        self.screen.view.discard()
        self.audio.stop_effects()
        self.controls.forget()
        self._pacer.restart(time.monotonic())

    def _present(self, window: Window) -> None:
        """A frame is dropped when no connection is free to draw it, so that the tics keep their time."""
        view, is_shown = self.screen.view, False
        if not self.screen.shows_view:
            view.discard()
        while True:
            if self.screen.shows_view and (view.has_room(self.status.tic) or not self.driver.is_paced):
                view.request()
            is_overdue = not view.pending or time.monotonic() > self._shown_at + LONGEST_UNDRAWN_SECONDS
            if view.has_news or (is_overdue and not is_shown):
                self._show(window)
                is_shown = True
            if not view.wait(self._seconds_to_spare()):
                return

    def _show(self, window: Window) -> None:
        screen = self.screen
        screen.is_under_menu = self.menu.is_open
        screen.draw()
        for extension in self.extensions:
            extension.draw(screen.canvas)
        if screen.melt:
            screen.melt.cover(screen.canvas.pixels)
        if self.preferences.timing:
            screen.draw_timing(self._tic_meter)
        self.menu.draw(screen.canvas)
        window.set_title(self.title)
        window.show(screen.canvas.pixels, screen.palette)
        self.frames += 1
        self._shown_at = time.monotonic()

    def _set_volumes(self) -> None:
        if (wanted := (self.preferences.sfx_volume, self.preferences.music_volume)) != self._volumes:
            self._volumes = wanted
            self.audio.set_volumes(*wanted)

    def _weapon_beside(self, step: int) -> int:
        return weapon_beside(self.status, self.files.edition, step)

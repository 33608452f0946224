"""Hands each of the window's events to whoever has first call on it."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame

from doomc.runtime.host.play.extension import Extension, Typed
from doomc.runtime.platform.sdl.gamepad import Gamepads
from doomc.runtime.platform.sdl.window import Window

from ..menus.main import show_main
from ..menus.stack import ARROWS, MOVES
from .bindings import Action, MapKey, Shortcut
from .names import Input, key_input, mouse_input
from .shortcuts import perform

if TYPE_CHECKING:
    from doomc.runtime.host.play.loop import Game

REPEAT_AFTER_TICS, REPEAT_EVERY_TICS = 12, 2
PRESSED, RELEASED = 0.5, 0.2  # How far a stick goes to count as a press, and how far back to be let go.
NO_TEXT = Typed(0, "")
# Alt+Tab and the like are for the desktop.
MODIFIERS = ("left-alt", "right-alt", "left-gui", "right-gui")


class Dispatcher:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._gamepads = Gamepads()
        self._down: set[Input] = set()
        self._last_press: tuple[Input, Typed] = ("", NO_TEXT)
        self._repeat_in = 0

    @property
    def is_typing(self) -> bool:
        menu = self._game.menu
        return menu.page.is_typing if menu.is_open else self._typist is not None

    def poll(self, window: Window, tics: int) -> None:
        """`tics` have passed since the last time."""
        self._repeat_in -= tics
        for event in pygame.event.get():
            self._handle(event, window)
        self._repeat()

    def _handle(self, event: pygame.Event, window: Window) -> None:
        game = self._game
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                game.quit()
            case pygame.WINDOWFOCUSLOST:
                for source in list(self._down):
                    self._release(source)
            case pygame.KEYDOWN if event.key in (pygame.K_RETURN, pygame.K_KP_ENTER) and _with_alt(event):
                game.preferences.step("fullscreen")
            case pygame.KEYDOWN if event.key == pygame.K_TAB and _with_alt(event):
                pass
            case pygame.KEYDOWN:
                self._press(key_input(event.scancode), Typed(event.key, getattr(event, "unicode", "")))
            case pygame.KEYUP:
                self._release(key_input(event.scancode))
            case pygame.MOUSEBUTTONDOWN if game.menu.is_open and event.button == pygame.BUTTON_LEFT:
                game.menu.page.click(game.menu, window.to_picture(event.pos))
            case pygame.MOUSEBUTTONDOWN:
                self._press(mouse_input(event.button))
            case pygame.MOUSEBUTTONUP:
                self._release(mouse_input(event.button))
            case pygame.MOUSEMOTION if game.menu.is_open:
                if not window.has_mouse:
                    game.menu.page.point(game.menu, window.to_picture(event.pos), dragging=event.buttons[0])
            case pygame.MOUSEMOTION if window.has_mouse:
                game.controls.move_mouse(*event.rel)
            case _:
                for source, level in self._gamepads.levels(
                    event, game.preferences.stick_dead_zone / 100
                ).items():
                    self._tilt(source, level)

    def _tilt(self, source: Input, level: float) -> None:
        """Any tilt moves the player, but it takes a firm one to work a menu."""
        if level >= PRESSED and source not in self._down:
            self._press(source, level=level)
        elif level <= RELEASED and source in self._down:
            self._release(source, level)
        elif not level:
            self._game.controls.release(source)
        elif not (self._game.menu.is_open or self._map_key(source)):
            self._act(source, level)

    def _press(self, source: Input, typed: Typed = NO_TEXT, level: float = 1.0) -> None:
        game = self._game
        self._down.add(source)
        self._last_press, self._repeat_in = (source, typed), REPEAT_AFTER_TICS
        if game.menu.is_open:
            if Shortcut.SCREENSHOT in self._meanings(source) and game.menu.page.allows_screenshots:
                perform(game, Shortcut.SCREENSHOT)
            else:
                game.menu.page.press(game.menu, source, typed)
        elif self._typist and typed.key:
            self._typist.typed(typed)
        elif not (typed.key and any(extension.typed(typed) for extension in game.extensions)):
            self._play(source, level)

    def _play(self, source: Input, level: float) -> None:
        game, meanings = self._game, self._meanings(source)
        if map_key := self._map_key(source):
            game.tell(game.screen.automap.press(map_key))
        elif any(perform(game, each) for each in meanings if isinstance(each, Shortcut)):
            pass
        elif source == "escape" or (game.driver.is_attract and source not in MODIFIERS):
            show_main(game)
        elif Action.PAUSE in meanings and (game.is_held or not game.driver.is_played):
            (game.release if game.is_held else game.hold)()
        else:
            self._act(source, level)

    def _act(self, source: Input, level: float) -> None:
        for meaning in self._meanings(source):
            if isinstance(meaning, Action):
                self._game.controls.set(meaning, source, level)

    def _release(self, source: Input, level: float = 0.0) -> None:
        self._down.discard(source)
        if level and not self._game.menu.is_open:
            self._act(source, level)
        else:
            self._game.controls.release(source)
        for meaning in self._meanings(source):
            if isinstance(meaning, MapKey):
                self._game.screen.automap.release(meaning)

    def _repeat(self) -> None:
        source, typed = self._last_press
        if source not in self._down or self._repeat_in > 0:
            return
        in_list = self._game.menu.is_open and self._game.menu.page.repeats and MOVES.get(source) in ARROWS
        if in_list or (self.is_typing and source == "backspace"):
            self._press(source, typed)
            self._repeat_in = REPEAT_EVERY_TICS

    def _meanings(self, source: Input) -> list[Action | Shortcut | MapKey]:
        return self._game.preferences.bindings.meanings(source)

    def _map_key(self, source: Input) -> MapKey | None:
        takes = self._game.screen.automap.takes
        return next(
            (each for each in self._meanings(source) if isinstance(each, MapKey) and takes(each)), None
        )

    @property
    def _typist(self) -> Extension | None:
        return next((extension for extension in self._game.extensions if extension.is_typing), None)


def _with_alt(event: pygame.Event) -> bool:
    return bool(event.mod & pygame.KMOD_ALT)

"""The window: a resizable 4:3 picture, and the captured mouse."""

from __future__ import annotations

import contextlib
import locale
import os
import sys
import warnings
from collections.abc import Iterator
from typing import Self

import pygame

from doomc.runtime.doom.graphics.painter import HEIGHT, WIDTH, Pixels
from doomc.runtime.doom.play.preferences import Preferences

SHAPE = (320, 240)  # DOOM's pixels are a fifth taller than they are wide.
UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


def open_display() -> str | None:
    """The name of SDL's video driver, or None if there is nowhere to show a window."""
    os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "doomc")
    asked_for = os.environ.get("SDL_VIDEODRIVER")
    has_desktop = sys.platform == "darwin" or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if not (asked_for or has_desktop):
        return None
    try:
        pygame.display.init()
    except pygame.error:
        return None
    driver = pygame.display.get_driver()
    if driver == "x11":  # Shared memory is quicker than a detour through OpenGL, which may be emulated.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    return driver if asked_for or driver not in UNSEEN_DRIVERS else None


def picture_area(width: int, height: int) -> pygame.Rect:
    """The largest 4:3 rectangle in the middle of a window."""
    return pygame.Rect((0, 0), SHAPE).fit((0, 0, width, height))


@contextlib.contextmanager
def _plain_titles() -> Iterator[None]:
    """In a UTF-8 locale, SDL gives a window's WM_NAME an encoding that X11's tools can't read."""
    usual = locale.setlocale(locale.LC_CTYPE)
    locale.setlocale(locale.LC_CTYPE, "C")
    try:
        yield
    finally:
        locale.setlocale(locale.LC_CTYPE, usual)


class Window:
    """The display must be open."""

    def __init__(self, title: str, preferences: Preferences | None = None) -> None:
        preferences = preferences or Preferences()
        self.has_mouse = False
        self._size = _first_size(preferences)
        self.is_fullscreen = False
        self._place: tuple[int, int] | None = None
        self._is_smooth = False
        self._expects_text = True
        self._title = title
        with _plain_titles():
            self._window = pygame.Window(title, self._size, resizable=True)
        self._indexed = pygame.Surface((WIDTH, HEIGHT), depth=8)
        self.expect_text(False)
        self.follow(preferences)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.capture_mouse(False)
        self._window.destroy()
        pygame.display.quit()

    @property
    def size(self) -> tuple[int, int]:
        return self._window.size

    def follow(self, preferences: Preferences) -> None:
        """Do as they say, and note in them a size that the window was dragged to."""
        self._is_smooth = preferences.scaling == "smooth"
        if not self.is_fullscreen and self.size != self._size:
            self._size = preferences.window_width, preferences.window_height = self.size
        if preferences.fullscreen != self.is_fullscreen:
            self.capture_mouse(False)
            self.is_fullscreen = preferences.fullscreen
            (self._fill_screen if self.is_fullscreen else self._leave_screen)()

    def set_title(self, title: str) -> None:
        if title != self._title:
            self._title = title
            with _plain_titles():
                self._window.title = title

    def show(self, pixels: Pixels, palette: Pixels) -> None:
        self._indexed.set_palette(palette.tolist())
        pygame.surfarray.blit_array(self._indexed, pixels.T)
        surface = self._window.get_surface()
        area = picture_area(*surface.get_size())
        if area.size != surface.get_size():
            surface.fill("black")
        picture, target = self._indexed.convert(surface), surface.subsurface(area)
        if self._is_smooth and surface.get_bitsize() >= 24:
            # Doubling first softens the pixels' edges without blurring the text.
            pygame.transform.smoothscale(pygame.transform.scale_by(picture, 2), area.size, target)
        else:
            pygame.transform.scale(picture, area.size, target)
        self._window.flip()

    def to_picture(self, place: tuple[int, int]) -> tuple[int, int]:
        """Which of the 320 by 200 pixels is at a place in the window."""
        area = picture_area(*self.size)
        x, y = place[0] - area.left, place[1] - area.top
        return x * WIDTH // max(area.width, 1), y * HEIGHT // max(area.height, 1)

    def capture_mouse(self, wanted: bool) -> None:
        """The mouse is ours only while the keyboard is."""
        wanted = wanted and pygame.key.get_focused()
        if wanted != self.has_mouse:
            self.has_mouse = wanted
            # pygame 2 has no other way for a Window, and only a Window leaves full screen at its old size.
            with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
                pygame.mouse.set_relative_mode(wanted)
            pygame.event.clear(pygame.MOUSEMOTION)  # The jump to the middle is not a turn.

    def expect_text(self, wanted: bool) -> None:
        """Shifted keys need an input method, which at other times would swallow the keys that are held."""
        if wanted != self._expects_text:
            self._expects_text = wanted
            (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()

    def _fill_screen(self) -> None:
        window, desktops = self._window, pygame.display.get_desktop_sizes()
        if (
            pygame.display.get_driver() == "x11"
            and len(desktops) == 1
            and "XDG_CURRENT_DESKTOP" not in os.environ
        ):
            # There may be no window manager to do this.
            self._place = window.position
            window.position, window.size = (0, 0), desktops[0]
        window.set_fullscreen(desktop=True)

    def _leave_screen(self) -> None:
        self._window.set_windowed()
        if self._place:
            self._window.position, self._window.size, self._place = self._place, self._size, None


def _first_size(preferences: Preferences) -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    if preferences.window_width and preferences.window_height:
        return min(preferences.window_width, width), min(preferences.window_height, height)
    scale = max(1, min(4, width // SHAPE[0], height * 9 // 10 // SHAPE[1]))
    return SHAPE[0] * scale, SHAPE[1] * scale

"""A resizable window that keeps its picture's shape, and the input that comes to it."""

from __future__ import annotations

import contextlib
import locale
import os
import warnings
from collections.abc import Iterator

import pygame

from ..events import Closed, Event, FocusLost, MouseMoved, Point, PointerMoved, Press, Release, Resized
from ..interface import WindowMode
from ..picture import Picture, Size
from .gamepad import Gamepads
from .names import key_name, mouse_button_name

LARGEST_FIRST_SCALE = 4


def picture_area(picture: Picture, size: Size) -> pygame.Rect:
    """The largest rectangle of the picture's shape in the middle of a window."""
    return pygame.Rect((0, 0), picture.natural_size).fit((0, 0), size)


class SdlWindow:
    def __init__(self, title: str, first: Picture, size: Size | None) -> None:
        pygame.display.init()
        self._picture = first
        self._title = title
        self._mode = WindowMode(expects_text=True)  # As SDL starts.
        self._windowed_size = _first_size(first, size)
        self._windowed_position: Point | None = None
        with _plain_titles():
            self._window = pygame.Window(title, self._windowed_size, resizable=True)
        self._gamepads = Gamepads()
        self.set_mode(WindowMode())

    @property
    def size(self) -> Size:
        return self._window.size

    def events(self) -> list[Event]:
        events = [ours for event in pygame.event.get() for ours in self._translate(event)]
        if not self._mode.fullscreen and self.size != self._windowed_size:
            self._windowed_size = self.size
            events.append(Resized(*self.size))
        return events

    def set_mode(self, mode: WindowMode) -> None:
        if mode.fullscreen != self._mode.fullscreen:
            self._capture_mouse(False)
            if mode.fullscreen:
                self._enter_fullscreen()
            else:
                self._leave_fullscreen()
        if mode.expects_text and not self._mode.expects_text:
            pygame.key.start_text_input()
        elif self._mode.expects_text and not mode.expects_text:
            pygame.key.stop_text_input()  # An input method would swallow the keys that are held down.
        self._capture_mouse(mode.captures_mouse and pygame.key.get_focused())
        self._mode = mode._replace(captures_mouse=self._mode.captures_mouse)

    def set_title(self, title: str) -> None:
        if title != self._title:
            self._title = title
            with _plain_titles():
                self._window.title = title

    def show(self, picture: Picture) -> None:
        self._picture = picture
        surface = self._window.get_surface()
        area = picture_area(picture, surface.get_size())
        if area.size != surface.get_size():
            surface.fill("black")
        source, target = _surface_of(picture).convert(surface), surface.subsurface(area)
        if self._mode.smooth and surface.get_bitsize() >= 24:
            # Doubling first softens the pixels' edges without blurring the text.
            pygame.transform.smoothscale(pygame.transform.scale_by(source, 2), area.size, target)
        else:
            pygame.transform.scale(source, area.size, target)
        self._window.flip()

    def close(self) -> None:
        self._capture_mouse(False)
        self._window.destroy()
        pygame.display.quit()

    def _translate(self, event: pygame.Event) -> list[Event]:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                return [Closed()]
            case pygame.WINDOWFOCUSLOST:
                return [FocusLost()]
            case pygame.KEYDOWN:
                symbol = chr(event.key) if ord(" ") <= event.key <= ord("~") else ""
                with_alt = bool(event.mod & pygame.KMOD_ALT)
                return [Press(key_name(event.scancode), getattr(event, "unicode", ""), symbol, with_alt)]
            case pygame.KEYUP:
                return [Release(key_name(event.scancode))]
            case pygame.MOUSEBUTTONDOWN:
                return [Press(mouse_button_name(event.button), at=self._in_picture(event.pos))]
            case pygame.MOUSEBUTTONUP:
                return [Release(mouse_button_name(event.button))]
            case pygame.MOUSEMOTION if self._mode.captures_mouse:
                return [MouseMoved(*event.rel)]
            case pygame.MOUSEMOTION:
                return [PointerMoved(self._in_picture(event.pos), bool(event.buttons[0]))]
        return self._gamepads.translate(event)

    def _in_picture(self, position: Point) -> Point:
        area, (width, height) = picture_area(self._picture, self.size), self._picture.size
        x, y = position[0] - area.left, position[1] - area.top
        return x * width // max(area.width, 1), y * height // max(area.height, 1)

    def _capture_mouse(self, wanted: bool) -> None:
        if wanted != self._mode.captures_mouse:
            self._mode = self._mode._replace(captures_mouse=wanted)
            # pygame 2 has no other way for a Window, and only a Window leaves full screen at its old size.
            with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
                pygame.mouse.set_relative_mode(wanted)
            pygame.event.clear(pygame.MOUSEMOTION)  # The pointer jumps to the middle, which is not a move.

    def _enter_fullscreen(self) -> None:
        window, desktops = self._window, pygame.display.get_desktop_sizes()
        if (
            pygame.display.get_driver() == "x11"
            and len(desktops) == 1
            and "XDG_CURRENT_DESKTOP" not in os.environ
        ):
            # There may be no window manager to do this.
            self._windowed_position = window.position
            window.position, window.size = (0, 0), desktops[0]
        window.set_fullscreen(desktop=True)

    def _leave_fullscreen(self) -> None:
        self._window.set_windowed()
        if self._windowed_position:
            self._window.position, self._window.size = self._windowed_position, self._windowed_size
            self._windowed_position = None


def _surface_of(picture: Picture) -> pygame.Surface:
    if picture.palette is None:
        return pygame.image.frombytes(picture.pixels.tobytes(), picture.size, "RGB")
    surface = pygame.image.frombytes(picture.pixels.tobytes(), picture.size, "P")
    surface.set_palette(picture.palette.tolist())
    return surface


def _first_size(picture: Picture, wanted: Size | None) -> Size:
    """What was asked for, or else a whole multiple of the picture, within the desktop."""
    most_wide, most_high = pygame.display.get_desktop_sizes()[0]
    if wanted:
        return min(wanted[0], most_wide), min(wanted[1], most_high)
    width, height = picture.natural_size
    scale = max(1, min(LARGEST_FIRST_SCALE, most_wide // width, most_high * 9 // 10 // height))
    return width * scale, height * scale


@contextlib.contextmanager
def _plain_titles() -> Iterator[None]:
    """In a UTF-8 locale, SDL gives a window's WM_NAME an encoding that X11's tools can't read."""
    usual = locale.setlocale(locale.LC_CTYPE)
    locale.setlocale(locale.LC_CTYPE, "C")
    try:
        yield
    finally:
        locale.setlocale(locale.LC_CTYPE, usual)

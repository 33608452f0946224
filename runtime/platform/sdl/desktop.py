"""Finds the display, and opens windows and the audio device on it."""

from __future__ import annotations

import os
import sys

import pygame

from ..picture import Picture, Size
from .audio import SdlAudio, open_audio
from .window import SdlWindow

# SDL falls back to these when it finds no desktop. They count only if they were asked for.
INVISIBLE_DRIVERS = ("offscreen", "dummy", "evdev")


class Desktop:
    """`driver` is the name of SDL's video driver."""

    def __init__(self, driver: str) -> None:
        self.driver = driver

    def open_window(self, title: str, first: Picture, size: Size | None = None) -> SdlWindow:
        return SdlWindow(title, first, size)

    def open_audio(self) -> SdlAudio | None:
        return open_audio()


def find_desktop() -> Desktop | None:
    """None if there is nowhere to show a window."""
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
    return Desktop(driver) if asked_for or driver not in INVISIBLE_DRIVERS else None

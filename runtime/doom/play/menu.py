"""The menu that Escape opens. The game stands still under it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from .canvas import Canvas

KEYS = (
    ("WASD, arrows, mouse", "move and turn"),
    ("Ctrl, click", "fire"),
    ("Space, E", "open, press"),
    ("Shift; Caps Lock", "run; always run"),
    ("1 to 7", "weapons"),
    ("- and =", "size of the view"),
    ("F12", "every pixel from SQL"),
    ("Alt Enter", "full screen"),
)
ITEMS_LEFT, ITEMS_TOP, LINE_HEIGHT = 132, 22, 14


class Item(NamedTuple):
    label: str
    choose: Callable[[], None]


class Menu:
    def __init__(self, items: Sequence[Item]) -> None:
        self.is_open = False
        self._items = items
        self._current = 0

    def toggle(self) -> None:
        self.is_open = not self.is_open
        self._current = 0

    def press(self, key: int) -> None:
        """Arrows and Enter choose an item; its first letter goes to it."""
        initials = [ord(item.label[0].lower()) for item in self._items]
        if key in (pygame.K_UP, pygame.K_DOWN):
            self._current = (self._current + (1 if key == pygame.K_DOWN else -1)) % len(self._items)
        elif key in initials:
            self._current = initials.index(key)
        elif key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self.is_open = False
            self._items[self._current].choose()

    def draw(self, canvas: Canvas) -> None:
        canvas.dim()
        for row, item in enumerate(self._items):
            canvas.text(item.label, ITEMS_LEFT, ITEMS_TOP + row * LINE_HEIGHT)
        canvas.draw("M_SKULL1", ITEMS_LEFT - 28, ITEMS_TOP - 6 + self._current * LINE_HEIGHT)
        for row, (keys, meaning) in enumerate(KEYS):
            canvas.text(keys, 12, 78 + row * 11)
            canvas.text(meaning, 168, 78 + row * 11)

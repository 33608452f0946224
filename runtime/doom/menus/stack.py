"""The pages that are open, and what can be done to the one on top."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto

from doomc.runtime.host.input.bindings import Shortcut
from doomc.runtime.platform.events import Point, Press
from doomc.runtime.platform.inputs import Input

from ..screens.canvas import Canvas


class Move(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CHOOSE = auto()
    CLEAR = auto()
    BACK = auto()
    CLOSE = auto()


# These can't be rebound, so that no settings can make the menus useless.
_INPUTS = {
    Move.UP: "up wheel-up pad-up pad-ls-up",
    Move.DOWN: "down wheel-down pad-down pad-ls-down",
    Move.LEFT: "left pad-left pad-ls-left",
    Move.RIGHT: "right pad-right pad-ls-right",
    Move.CHOOSE: "enter keypad-enter pad-a",
    Move.CLEAR: "delete pad-x",
    Move.BACK: "backspace mouse-right pad-b",
    Move.CLOSE: "escape pad-start",
}
MOVES: dict[Input, Move] = {name: move for move, names in _INPUTS.items() for name in names.split()}
ARROWS = (Move.UP, Move.DOWN, Move.LEFT, Move.RIGHT)


class Page:
    is_typing = False
    """Letters are text."""
    repeats = False
    """An arrow that is held goes on acting."""
    allows_screenshots = True

    def draw(self, canvas: Canvas, tics: int) -> None:
        raise NotImplementedError

    def press(self, menu: Menu, press: Press) -> None:
        move = MOVES.get(press.input)
        if move is Move.CLOSE:
            menu.dismiss()
        elif move is Move.BACK:
            menu.back()
        else:
            self.act(menu, move, press.text.lower())

    def act(self, menu: Menu, move: Move | None, letter: str) -> None:
        """Any press but those that leave the page."""

    def point(self, menu: Menu, at: Point, *, dragging: bool) -> None:
        """The mouse has moved."""

    def click(self, menu: Menu, at: Point) -> None:
        self.press(menu, Press("mouse-left"))


class Menu:
    """The host's `Menu`. `sound` plays an effect by its name."""

    def __init__(self, sound: Callable[[str], object]) -> None:
        self.sound = sound
        self._pages: list[Page] = []
        self._tics = 0

    @property
    def is_open(self) -> bool:
        return bool(self._pages)

    @property
    def page(self) -> Page:
        return self._pages[-1]

    @property
    def is_typing(self) -> bool:
        return self.page.is_typing

    def repeats(self, source: Input) -> bool:
        return self.page.repeats and MOVES.get(source) in ARROWS

    def lets_through(self, shortcut: Shortcut) -> bool:
        return shortcut is Shortcut.SCREENSHOT and self.page.allows_screenshots

    def press(self, press: Press) -> None:
        self.page.press(self, press)

    def click(self, at: Point) -> None:
        self.page.click(self, at)

    def point(self, at: Point, *, dragging: bool) -> None:
        self.page.point(self, at, dragging=dragging)

    def show(self, page: Page) -> None:
        if not self._pages:
            self.sound("swtchn")
        self._pages.append(page)

    def back(self) -> None:
        self._pages.pop()
        self.sound("swtchn" if self._pages else "swtchx")

    def close(self) -> None:
        self._pages.clear()

    def dismiss(self) -> None:
        self.close()
        self.sound("swtchx")

    def advance(self, tics: int) -> None:
        self._tics += tics

    def draw(self, canvas: Canvas) -> None:
        if self._pages:
            self.page.draw(canvas, self._tics)

"""The pages that are open, and what can be done to the one on top."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto

from doomc.runtime.host.play.extension import Typed

from ..input.names import Input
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

Point = tuple[int, int]


class Page:
    is_typing = False
    """Letters are text."""
    repeats = False
    """An arrow that is held goes on acting."""
    allows_screenshots = True

    def draw(self, canvas: Canvas, tics: int) -> None:
        raise NotImplementedError

    def press(self, menu: Menu, source: Input, typed: Typed) -> None:
        move = MOVES.get(source)
        if move is Move.CLOSE:
            menu.dismiss()
        elif move is Move.BACK:
            menu.back()
        else:
            self.act(menu, move, typed.text.lower())

    def act(self, menu: Menu, move: Move | None, letter: str) -> None:
        """Any press but those that leave the page."""

    def point(self, menu: Menu, at: Point, *, dragging: bool) -> None:
        """The mouse has moved."""

    def click(self, menu: Menu, at: Point) -> None:
        self.press(menu, "mouse-left", Typed(0, ""))


class Menu:
    """`sound` plays an effect by its name."""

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

    def show(self, page: Page) -> None:
        if not self._pages:
            self.sound("swtchn")
        self._pages.append(page)

    def drop(self) -> None:
        """Leave the top page without a sound."""
        self._pages.pop()

    def back(self) -> None:
        self.drop()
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

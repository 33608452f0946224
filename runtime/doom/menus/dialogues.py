"""Pages that say something, or ask for a yes or a no."""

from __future__ import annotations

from collections.abc import Callable

from doomc.runtime.platform.events import Point, Press

from ..graphics.painter import HEIGHT, WIDTH
from ..screens.canvas import Canvas
from .stack import MOVES, Menu, Move, Page

LINE_HEIGHT = 9
ANSWERS_Y = 132


class Notice(Page):
    """Any key takes it away."""

    def __init__(self, text: str) -> None:
        self.text = text

    def draw(self, canvas: Canvas, tics: int) -> None:
        canvas.dim()
        lines = canvas.wrap(self.text, WIDTH - 8)
        top = max(0, (HEIGHT - LINE_HEIGHT * len(lines)) // 2 - LINE_HEIGHT)
        for row, line in enumerate(lines):
            canvas.text_centred(line, top + row * LINE_HEIGHT)

    def press(self, menu: Menu, press: Press) -> None:
        menu.back()


class Question(Notice):
    def __init__(self, text: str, on_yes: Callable[[], None]) -> None:
        super().__init__(text)
        self._on_yes = on_yes

    def draw(self, canvas: Canvas, tics: int) -> None:
        super().draw(canvas, tics)
        canvas.large_text("Yes", WIDTH // 2 - 20 - 2 * canvas.text_width("Yes"), ANSWERS_Y)
        canvas.large_text("No", WIDTH // 2 + 20, ANSWERS_Y)

    def press(self, menu: Menu, press: Press) -> None:
        # On a layout without Latin letters, Y and N go by their places.
        letter = press.text.lower() if press.text and press.text.isascii() else press.input
        move = MOVES.get(press.input)
        if letter == "y" or move is Move.CHOOSE:
            self._agree(menu)
        elif move is Move.CLOSE:
            menu.dismiss()
        elif letter in ("n", " ") or move is Move.BACK:
            menu.back()

    def click(self, menu: Menu, at: Point) -> None:
        x, y = at
        if not ANSWERS_Y - 4 <= y < ANSWERS_Y + 20:
            return
        if x < WIDTH // 2:
            self._agree(menu)
        else:
            menu.back()

    def _agree(self, menu: Menu) -> None:
        menu.dismiss()
        self._on_yes()

"""Pages that list things to choose, switch and slide."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

import attrs

from doomc.runtime.platform.events import Point

from ..graphics.painter import WIDTH
from ..play.preferences import DoomPreferences
from ..screens.canvas import DEEP_SHADE, LIGHT_SHADE, Canvas
from .stack import Menu, Move, Page

LINE_HEIGHT, SMALL_LINE_HEIGHT = 16, 10
BLINK_TICS = 8
NOTCH_WIDTH = 8


class Caption(NamedTuple):
    """The words stand in for a picture that the WADs lack."""

    words: str
    picture: str = ""

    def draw(self, canvas: Canvas, x: int, y: int) -> None:
        if canvas.picture(self.picture).width:
            canvas.draw(self.picture, x, y)
        else:
            canvas.large_text(self.words, x, y)


@attrs.define
class Item:
    caption: Caption
    action: Callable[[], None] | None = None
    hotkey: str = attrs.field(kw_only=True, default=attrs.Factory(lambda self: self.initial, takes_self=True))
    height = LINE_HEIGHT

    @property
    def initial(self) -> str:
        return self.caption.words[:1].lower()

    def draw(self, canvas: Canvas, x: int, y: int) -> None:
        self.caption.draw(canvas, x, y)

    def act(self, menu: Menu, move: Move) -> None:
        if move is Move.CHOOSE and self.action:
            menu.sound("pistol")
            self.action()

    def drag(self, menu: Menu, x: int, y: int) -> bool:
        """The mouse is down at this point of the item. If this returns False, a click chooses the item."""
        return False


@attrs.define(kw_only=True)
class Setting(Item):
    """Goes round the choices of a preference. `shown` has the caption of each."""

    preferences: DoomPreferences
    name: str
    shown: Sequence[Caption] = ()
    value_x: int = 0
    wraps = True

    @property
    def choices(self) -> Sequence[object]:
        return self.preferences.choices()[self.name]

    @property
    def place(self) -> int:
        return self.choices.index(getattr(self.preferences, self.name))

    def draw(self, canvas: Canvas, x: int, y: int) -> None:
        self.caption.draw(canvas, x, y)
        words_end = 0 if canvas.has(self.caption.picture) else 2 * canvas.text_width(f"{self.caption.words} ")
        self.shown[self.place].draw(canvas, x + max(self.value_x, words_end), y)

    def act(self, menu: Menu, move: Move) -> None:
        if move in (Move.LEFT, Move.RIGHT, Move.CHOOSE):
            self._step(menu, -1 if move is Move.LEFT else 1)

    def _step(self, menu: Menu, steps: int) -> None:
        self.preferences.step(self.name, steps, wrap=self.wraps)
        menu.sound("stnmov")


class Slider(Setting):
    height = 2 * LINE_HEIGHT
    wraps = False

    def draw(self, canvas: Canvas, x: int, y: int) -> None:
        self.caption.draw(canvas, x, y)
        y += LINE_HEIGHT
        if not canvas.has("M_THERMO"):
            canvas.text(str(getattr(self.preferences, self.name)), x, y)
        for notch, picture in enumerate(["M_THERML", *["M_THERMM"] * len(self.choices), "M_THERMR"]):
            canvas.draw(picture, x + notch * NOTCH_WIDTH, y)
        canvas.draw("M_THERMO", x + (self.place + 1) * NOTCH_WIDTH, y)

    def drag(self, menu: Menu, x: int, y: int) -> bool:
        wanted = max(0, min(x // NOTCH_WIDTH - 1, len(self.choices) - 1))
        if y >= LINE_HEIGHT and wanted != self.place:
            self._step(menu, wanted - self.place)
        return True


class SmallItem(Item):
    height = SMALL_LINE_HEIGHT

    def draw(self, canvas: Canvas, x: int, y: int) -> None:
        canvas.text(self.caption.words, x, y)


class SmallSetting(Setting):
    height = SMALL_LINE_HEIGHT

    def draw(self, canvas: Canvas, x: int, y: int) -> None:
        value = getattr(self.preferences, self.name)
        canvas.text(self.caption.words, x, y)
        canvas.text(("off", "on")[value] if isinstance(value, bool) else str(value), x + self.value_x, y)


@attrs.define
class ListPage(Page):
    """`headings` are drawn at their places. Of more items than `rows`, those near the current one show."""

    headings: dict[Caption, Point]
    items: Sequence[Item]
    corner: Point
    current: int = 0
    rows: int = 16
    _first: int = attrs.field(init=False, default=0)
    repeats = True
    shade = LIGHT_SHADE

    def draw(self, canvas: Canvas, tics: int) -> None:
        canvas.dim(self.shade)
        for heading, place in self.headings.items():
            heading.draw(canvas, *place)
        for number, y in self._tops().items():
            self.items[number].draw(canvas, self.corner[0], y)
            if number == self.current:
                self.draw_cursor(canvas, self.corner[0], y, tics // BLINK_TICS % 2)

    def draw_cursor(self, canvas: Canvas, x: int, y: int, blink: int) -> None:
        if canvas.has(skull := f"M_SKULL{blink + 1}"):
            canvas.draw(skull, x - 32, y - 5)
        else:
            canvas.large_text(">", x - 24, y)

    def act(self, menu: Menu, move: Move | None, letter: str) -> None:
        onward = [(self.current + step) % len(self.items) for step in range(1, len(self.items) + 1)]
        if move is Move.DOWN:
            self._go_to(menu, onward[0])
        elif move is Move.UP:
            self._go_to(menu, (self.current - 1) % len(self.items))
        elif move:
            self.items[self.current].act(menu, move)
        elif letter:
            self._go_to(menu, next((row for row in onward if self.items[row].hotkey == letter), self.current))

    def point(self, menu: Menu, at: Point, *, dragging: bool) -> None:
        if dragging:
            self._drag(menu, at)
        elif (number := self._item_at(at)) is not None:
            self._go_to(menu, number)

    def click(self, menu: Menu, at: Point) -> None:
        if (number := self._item_at(at)) is not None:
            self.current = number
            if not self._drag(menu, at):
                self.items[number].act(menu, Move.CHOOSE)

    def _drag(self, menu: Menu, at: Point) -> bool:
        return self.items[self.current].drag(menu, at[0] - self.corner[0], at[1] - self._tops()[self.current])

    def _go_to(self, menu: Menu, number: int) -> None:
        if number != self.current:
            self.current = number
            self._first = max(number - self.rows + 1, min(self._first, number))
            menu.sound("pstop")

    def _tops(self) -> dict[int, int]:
        tops, y = {}, self.corner[1]
        for number in range(len(self.items))[self._first :][: self.rows]:
            tops[number] = y
            y += self.items[number].height
        return tops

    def _item_at(self, at: Point) -> int | None:
        x, y = at
        under = (number for number, top in self._tops().items() if 0 <= y - top < self.items[number].height)
        return next(under, None) if 0 <= x < WIDTH else None


class SmallListPage(ListPage):
    """In the small font, for which the WADs have no pictures."""

    shade = DEEP_SHADE

    def draw_cursor(self, canvas: Canvas, x: int, y: int, blink: int) -> None:
        canvas.text(">", x - 10 + blink, y)

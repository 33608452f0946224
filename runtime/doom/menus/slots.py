"""The pages of the six slots for saved games, and the questions of quicksave and quickload."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import attrs

from doomc.runtime.host import saves
from doomc.runtime.platform.events import Point, Press

from ..commands import TIC_RATE
from ..screens.canvas import Canvas
from ..screens.texts import text_of
from .dialogues import Notice, Question
from .lists import BLINK_TICS, Caption, Item, ListPage
from .stack import MOVES, Menu, Move, Page

if TYPE_CHECKING:
    from ..play.presentation import DoomPresentation

LONGEST_NAME = 23
BOX_CELLS, CELL_WIDTH = 24, 8
_SUGGESTED = re.compile(r"(E\dM\d|MAP\d\d) \d+:\d\d")


@attrs.define
class _SlotItem(Item):
    def draw(self, canvas: Canvas, x: int, y: int) -> None:
        for cell, picture in enumerate(["M_LSLEFT", *["M_LSCNTR"] * BOX_CELLS, "M_LSRGHT"], -1):
            canvas.draw(picture, x + cell * CELL_WIDTH, y + 7)
        canvas.text(self.caption.words[: LONGEST_NAME + 1], x, y)


class _Naming(Page):
    """A suggested name, which lets a gamepad save without typing, gives way to the first letter typed."""

    is_typing = True

    def __init__(self, slots: ListPage, name: str, done: Callable[[str], None]) -> None:
        self._slots = slots
        self._name = name
        self._is_suggestion = _SUGGESTED.fullmatch(name) is not None
        self._done = done

    def draw(self, canvas: Canvas, tics: int) -> None:
        items = list(self._slots.items)
        items[self._slots.current] = _SlotItem(Caption(self._name + "_" * (tics // BLINK_TICS % 2)))
        attrs.evolve(self._slots, items=items).draw(canvas, tics)

    def press(self, menu: Menu, press: Press) -> None:
        move = MOVES.get(press.input)
        if press.input == "backspace":
            self._name, self._is_suggestion = self._name[:-1], False
        elif move in (Move.BACK, Move.CLOSE):
            menu.back()
        elif move is Move.CHOOSE and self._name.strip():
            menu.close()
            self._done(self._name.strip())
        elif press.text and press.text.isprintable():
            self._name = (("" if self._is_suggestion else self._name) + press.text)[:LONGEST_NAME]
            self._is_suggestion = False

    def click(self, menu: Menu, at: Point) -> None:
        self.press(menu, Press("enter"))


class SlotMenus:
    def __init__(self, ui: DoomPresentation) -> None:
        self._slots = ui.loop.slots
        self._ui = ui
        self._text = partial(text_of, ui.files)

    def show_save(self) -> None:
        def name(slot: int) -> None:
            self._ui.menu.show(_Naming(page, self._fresh_name(slot), partial(self._slots.save, slot)))

        if self._can_save():
            page = self._page(Caption("Save game", "M_SAVEG"), name, self._slots.quick)
            self._ui.menu.show(page)

    def show_load(self) -> None:
        if self._can_load():
            self._ui.menu.show(self._page(Caption("Load game", "M_LOADG"), self._load, self._slots.latest()))

    def quicksave(self) -> None:
        slot = self._slots.quick
        if slot is None:
            self.show_save()
        elif self._can_save():
            self._ask("QSPROMPT", slot, partial(self._slots.save, slot, self._fresh_name(slot)))

    def quickload(self) -> None:
        slot = self._slots.latest()
        if slot is None:
            self._ui.menu.show(Notice(self._text("QSAVESPOT")))
        elif self._can_load():
            self._ask("QLPROMPT", slot, partial(self._load, slot))

    def _ask(self, mnemonic: str, slot: int, on_yes: Callable[[], None]) -> None:
        self._ui.menu.show(Question(self._text(mnemonic).replace("%s", self._name(slot)), on_yes))

    def _page(self, heading: Caption, choose: Callable[[int], None], current: int | None) -> ListPage:
        items = [
            _SlotItem(Caption(self._name(slot)), partial(choose, slot), hotkey=str(slot + 1))
            for slot in range(saves.SLOTS)
        ]
        return ListPage({heading: (72, 28)}, items, (80, 54), current or 0)

    def _can_save(self) -> bool:
        if not self._ui.loop.driver.is_played:
            self._ui.menu.show(Notice(self._text("SAVEDEAD")))
        return self._ui.loop.driver.is_played

    def _can_load(self) -> bool:
        if self._ui.loop.driver.is_shared:
            self._ui.menu.show(Notice(self._text("LOADNET")))
        return not self._ui.loop.driver.is_shared

    def _load(self, slot: int) -> None:
        if self._slots.path(slot).exists():
            self._slots.load(slot)
        else:
            self._ui.menu.sound("oof")

    def _name(self, slot: int) -> str:
        if header := self._slots.header(slot):
            return header.description or header.map
        return "Unreadable" if self._slots.path(slot).exists() else self._text("EMPTYSTRING")

    def _fresh_name(self, slot: int) -> str:
        """The name that the player gave this slot, or else the present map and time."""
        header, status = self._slots.header(slot), self._ui.status
        if header and not _SUGGESTED.fullmatch(header.description):
            return header.description
        minutes, seconds = divmod(status.leveltime // TIC_RATE, 60)
        return f"{self._ui.files.map_name(status.episode, status.map)} {minutes}:{seconds:02}"

"""The six slots for saved games, quicksave and quickload."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import attrs

from doomc.runtime.host import saves
from doomc.runtime.host.play.driver import LoadedGame
from doomc.runtime.host.play.extension import Typed
from doomc.runtime.host.play.pacing import TICRATE

from ..files import BadFileError
from ..input.names import Input
from ..screens.canvas import Canvas
from ..screens.texts import text_of
from .dialogues import Notice, Question
from .lists import BLINK_TICS, Caption, Item, ListPage
from .stack import MOVES, Menu, Move, Page, Point

if TYPE_CHECKING:
    from doomc.runtime.host.play.loop import Game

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
    """A name that we suggest gives way to the first letter typed. It spares a gamepad the need for any."""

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

    def press(self, menu: Menu, source: Input, typed: Typed) -> None:
        move = MOVES.get(source)
        if source == "backspace":
            self._name, self._is_suggestion = self._name[:-1], False
        elif move in (Move.BACK, Move.CLOSE):
            menu.back()
        elif move is Move.CHOOSE and self._name.strip():
            menu.close()
            self._done(self._name.strip())
        elif typed.text and typed.text.isprintable():
            self._name = (("" if self._is_suggestion else self._name) + typed.text)[:LONGEST_NAME]
            self._is_suggestion = False

    def click(self, menu: Menu, at: Point) -> None:
        self.press(menu, "enter", Typed(0, ""))


class Slots:
    """`quick` is the slot last saved to or loaded from, which the quick keys use."""

    def __init__(self, game: Game) -> None:
        self.quick: int | None = None
        self._game = game
        self._text = partial(text_of, game.files)

    def show_save(self) -> None:
        def name(slot: int) -> None:
            self._game.menu.show(_Naming(page, self._fresh_name(slot), partial(self._save, slot)))

        if self._can_save():
            page = self._page(Caption("Save game", "M_SAVEG"), name, self.quick)
            self._game.menu.show(page)

    def show_load(self) -> None:
        if self._can_load():
            self._game.menu.show(self._page(Caption("Load game", "M_LOADG"), self._load, self._likeliest()))

    def quicksave(self) -> None:
        slot = self.quick
        if slot is None:
            self.show_save()
        elif self._can_save():
            self._ask("QSPROMPT", slot, partial(self._save, slot, self._fresh_name(slot)))

    def quickload(self) -> None:
        slot = self._likeliest()
        if slot is None:
            self._game.menu.show(Notice(self._text("QSAVESPOT")))
        elif self._can_load():
            self._ask("QLPROMPT", slot, partial(self._load, slot))

    def _ask(self, mnemonic: str, slot: int, on_yes: Callable[[], None]) -> None:
        self._game.menu.show(Question(self._text(mnemonic).replace("%s", self._name(slot)), on_yes))

    def _page(self, heading: Caption, choose: Callable[[int], None], current: int | None) -> ListPage:
        items = [
            _SlotItem(Caption(self._name(slot)), partial(choose, slot), hotkey=str(slot + 1))
            for slot in range(saves.SLOTS)
        ]
        return ListPage({heading: (72, 28)}, items, (80, 54), current or 0)

    def _can_save(self) -> bool:
        if not self._game.driver.is_played:
            self._game.menu.show(Notice(self._text("SAVEDEAD")))
        return self._game.driver.is_played

    def _can_load(self) -> bool:
        if self._game.driver.is_shared:
            self._game.menu.show(Notice(self._text("LOADNET")))
        return not self._game.driver.is_shared

    def _save(self, slot: int, name: str) -> None:
        try:
            self._game.driver.save(self._game, slot, name)
        except OSError as error:
            self._game.report(f"The game was not saved: {error.strerror or error}: {error.filename or name}")
        else:
            self.quick = slot

    def _load(self, slot: int) -> None:
        path = self._path(slot)
        if not path.exists():
            self._game.menu.sound("oof")
        elif self._game.try_to_drive(LoadedGame(path)):
            self.quick = slot

    def _path(self, slot: int) -> Path:
        return self._game.driver.slot_path(self._game.session.game, slot)

    def _header(self, slot: int) -> saves.SaveHeader | None:
        try:
            return saves.read_header(self._path(slot))
        except BadFileError:
            return None

    def _name(self, slot: int) -> str:
        if header := self._header(slot):
            return header.description or header.map
        return "Unreadable" if self._path(slot).exists() else self._text("EMPTYSTRING")

    def _fresh_name(self, slot: int) -> str:
        """The name that the player gave this slot, or else the present map and time."""
        header, status = self._header(slot), self._game.status
        if header and not _SUGGESTED.fullmatch(header.description):
            return header.description
        minutes, seconds = divmod(status.leveltime // TICRATE, 60)
        return f"{self._game.files.map_name(status.episode, status.map)} {minutes}:{seconds:02}"

    def _likeliest(self) -> int | None:
        """The quick slot or, until there is one, the newest save's."""
        if self.quick is not None:
            return self.quick
        times = {slot: header.saved_at for slot in range(saves.SLOTS) if (header := self._header(slot))}
        return max(times, key=times.__getitem__, default=None)

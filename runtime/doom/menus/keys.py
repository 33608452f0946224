"""The page on which keys, buttons and sticks are bound."""

from __future__ import annotations

import attrs

from doomc.runtime.host.input.bindings import Meaning
from doomc.runtime.platform.events import Press
from doomc.runtime.platform.inputs import Input

from ..graphics.painter import WIDTH
from ..input.bindings import DEFAULT_BINDINGS
from ..play.preferences import DoomPreferences
from ..screens.canvas import Canvas
from .dialogues import Notice, Question
from .lists import Caption, Item, SmallItem, SmallListPage
from .stack import Menu, Move

INPUTS_X = 124


@attrs.define(kw_only=True)
class _BindingItem(SmallItem):
    preferences: DoomPreferences
    meaning: Meaning

    @property
    def inputs(self) -> tuple[Input, ...]:
        return self.preferences.bindings.inputs[self.meaning]

    def draw(self, canvas: Canvas, x: int, y: int) -> None:
        canvas.text(self.caption.words, x, y)
        first, *more = canvas.wrap("  ".join(self.inputs) or "-", WIDTH - x - INPUTS_X - 12)
        canvas.text(first.rstrip() + (" .." if more else ""), x + INPUTS_X, y)

    def act(self, menu: Menu, move: Move) -> None:
        if move is Move.CHOOSE:
            menu.show(_Capture(self))
        elif move is Move.CLEAR:
            self._bind(())

    def toggle(self, source: Input) -> None:
        others = tuple(each for each in self.inputs if each != source)
        self._bind(others if source in self.inputs else (source, *others))

    def _bind(self, inputs: tuple[Input, ...]) -> None:
        self.preferences.bindings = self.preferences.bindings.with_inputs(self.meaning, inputs)


class _Capture(Notice):
    allows_screenshots = False

    def __init__(self, item: _BindingItem) -> None:
        super().__init__(
            f"{item.caption.words}: {'  '.join(item.inputs) or 'nothing'}\n\n"
            "Press a key or button to add it,\nor one of these to take it away.\n\nEscape leaves them be."
        )
        self._item = item

    def press(self, menu: Menu, press: Press) -> None:
        if press.input != "escape":
            self._item.toggle(press.input)
        menu.back()


class _KeysPage(SmallListPage):
    def draw(self, canvas: Canvas, tics: int) -> None:
        super().draw(canvas, tics)
        canvas.text_centred("Enter binds, Delete clears", 188)


def keys_page(menu: Menu, preferences: DoomPreferences) -> SmallListPage:
    def reset() -> None:
        preferences.bindings = DEFAULT_BINDINGS

    items: list[Item] = [
        _BindingItem(Caption(meaning.replace("_", " ")), preferences=preferences, meaning=meaning)
        for meaning in DEFAULT_BINDINGS.inputs
    ]
    items.append(SmallItem(Caption("Reset all"), lambda: menu.show(Question("Reset all keys?", reset))))
    return _KeysPage({Caption("Keys"): (128, 4)}, items, (14, 24))

"""The only menu: a page of text that any key takes away."""

from __future__ import annotations

from collections.abc import Sequence

from doomc.runtime.platform.events import Point, Press
from doomc.runtime.platform.inputs import PAD_INPUTS, Input

from ..input.bindings import Bindings, Control, Meaning, Shortcut
from .canvas import Canvas

_HOTKEYS: dict[str, Sequence[Meaning]] = {
    "Pause": (Shortcut.HOLD,),
    "Save, load": (Shortcut.QUICKSAVE, Shortcut.QUICKLOAD),
    "A second back, forward": (Shortcut.REWIND, Shortcut.SKIP),
    "A tic back, forward": (Shortcut.STEP_BACK, Shortcut.STEP),
    "Take over from there": (Shortcut.TAKE_OVER,),
    "Screenshot": (Shortcut.SCREENSHOT,),
    "Timing": (Shortcut.TIMING,),
    "Quit": (Shortcut.QUIT,),
}


def help_text(bindings: Bindings) -> str:
    """The keys as they are bound."""

    def keys(meaning: Meaning) -> list[Input]:
        return [name for name in bindings.inputs[meaning] if name not in PAD_INPUTS] or ["none"]

    controls = [each for each in bindings.inputs if isinstance(each, Control)]
    lines = [f"{each.replace('_', ' ').capitalize()}\t{' or '.join(keys(each))}" for each in controls]
    lines.append("")
    lines += [f"{words}\t{', '.join(keys(each)[0] for each in bound)}" for words, bound in _HOTKEYS.items()]
    return "\n".join([*lines, "Full screen\talt+enter"])


class Notice:
    """What follows a tab in a line is set in a second column."""

    is_typing = False

    def __init__(self) -> None:
        self.text = ""

    @property
    def is_open(self) -> bool:
        return bool(self.text)

    def draw(self, canvas: Canvas) -> None:
        canvas.dim()
        margin = canvas.width // 8
        if "\t" in self.text:
            lines = self.text.split("\n")
        else:
            lines = canvas.wrap(self.text, canvas.width - 2 * margin)
        top = max(0, (canvas.height - len(lines) * canvas.line_height) // 2)
        for row, line in enumerate(lines):
            first, _, second = line.partition("\t")
            canvas.text(first, margin, top + row * canvas.line_height)
            canvas.text(second, canvas.width // 2, top + row * canvas.line_height)

    def repeats(self, source: Input) -> bool:
        return False

    def lets_through(self, shortcut: Shortcut) -> bool:
        return shortcut in (Shortcut.SCREENSHOT, Shortcut.QUIT)

    def press(self, press: Press) -> None:
        self.close()

    def click(self, at: Point) -> None:
        self.close()

    def point(self, at: Point, *, dragging: bool) -> None:
        """There is nothing to point at."""

    def close(self) -> None:
        self.text = ""

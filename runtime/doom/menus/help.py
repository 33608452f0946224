"""The keys as they are bound, and then the WADs' own pages of help."""

from __future__ import annotations

from collections.abc import Sequence

from doomc.runtime.host.input.bindings import Bindings, Meaning, Shortcut
from doomc.runtime.platform.inputs import PAD_INPUTS

from ..files import Edition, GameFiles
from ..input.bindings import Action, DoomShortcut
from ..screens.canvas import Canvas
from .stack import Menu, Move, Page

_SUMMARY: dict[str, Sequence[Meaning]] = {
    "Move": (Action.FORWARD, Action.STRAFE_LEFT, Action.BACKWARD, Action.STRAFE_RIGHT),
    "Turn": (Action.TURN_LEFT, Action.TURN_RIGHT),
    "Fire": (Action.FIRE,),
    "Open, press": (Action.USE,),
    "Run, always run": (Action.RUN, DoomShortcut.ALWAYS_RUN),
    "Weapons": (Action.WEAPON_1, Action.WEAPON_2, Action.WEAPON_3, Action.NEXT_WEAPON),
    "Map": (DoomShortcut.AUTOMAP,),
    "Pause": (Action.PAUSE,),
    "Save, load": (DoomShortcut.SAVE, DoomShortcut.LOAD),
    "Quick save, load": (Shortcut.QUICKSAVE, Shortcut.QUICKLOAD),
    "Size of the view": (DoomShortcut.SMALLER_VIEW, DoomShortcut.LARGER_VIEW),
    "Brightness": (DoomShortcut.GAMMA,),
    "Pixels from SQL": (DoomShortcut.RENDER_MODE,),
    "Timing": (Shortcut.TIMING,),
    "Screenshot": (Shortcut.SCREENSHOT,),
}


class HelpPages(Page):
    def __init__(self, files: GameFiles, bindings: Bindings) -> None:
        names = ("HELP",) if not files.edition.episodic else ("HELP1", "HELP2")
        shown = names[:1] if files.edition is Edition.ULTIMATE else names
        self._pictures = [name for name in shown if name in files.wads]
        self._bindings = bindings
        self._number = 0

    def draw(self, canvas: Canvas, tics: int) -> None:
        if self._number:
            canvas.draw_page(self._pictures[self._number - 1])
            return
        canvas.dim()
        rows = {words: "  ".join(map(self._first_key, meanings)) for words, meanings in _SUMMARY.items()}
        for row, (words, keys) in enumerate((rows | {"Full screen": "alt+enter"}).items()):
            canvas.text(words, 12, 6 + row * 10)
            canvas.text(keys, 150, 6 + row * 10)
        canvas.text_centred("All keys are under Options", 176)

    def act(self, menu: Menu, move: Move | None, letter: str) -> None:
        self._number = max(0, self._number + (-1 if move in (Move.UP, Move.LEFT) else 1))
        if self._number > len(self._pictures):
            menu.back()

    def _first_key(self, meaning: Meaning) -> str:
        return next((name for name in self._bindings.inputs[meaning] if name not in PAD_INPUTS), "none")

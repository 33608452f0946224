"""Cheats typed at the keyboard. The game's routines decide whether they work, and what they do."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from doomc.runtime.engines.base import ProgramError
from doomc.runtime.engines.typed import routine_name
from doomc.runtime.host.play.extension import Extension
from doomc.runtime.platform.events import Press

from ..commands import Command
from ..interface import Doom

if TYPE_CHECKING:
    from ..play.presentation import DoomPresentation

# Until this many letters match, a key is more likely part of play than of a cheat.
OPENING_LETTERS = 2


class Cheat(NamedTuple):
    """A routine and its arguments. With `digits`, the number typed after the letters is one more."""

    routine: Callable[..., object]
    arguments: tuple[str | int, ...] = ()
    digits: int = 0


def cheats_of(doom: Doom) -> dict[str, Cheat]:
    """By their letters, which are their routines' names."""
    plain = (doom.iddqd, doom.idkfa, doom.idfa, doom.idclip, doom.idspispopd, doom.idchoppers)
    cheats = {routine_name(each): Cheat(each) for each in (*plain, doom.idmypos, doom.iddt)}
    for letter in ("", *"vsiral"):
        cheats[routine_name(doom.idbehold) + letter] = Cheat(doom.idbehold, (letter,))
    return cheats | {routine_name(each): Cheat(each, digits=2) for each in (doom.idclev, doom.idmus)}


class Matcher:
    """`respellings` has the letters that a patch gives a cheat, by its original letters."""

    def __init__(self, cheats: Mapping[str, Cheat], respellings: Mapping[str, str]) -> None:
        self._cheats = [(respellings.get(letters, letters), cheat) for letters, cheat in cheats.items()]
        self._longest = max(len(letters) + cheat.digits for letters, cheat in self._cheats)
        self._typed = ""

    def press(self, character: str) -> tuple[list[Cheat], bool]:
        """The cheats that a character completes, and whether it goes on with one that is well under way."""
        self._typed = (self._typed + character)[-self._longest :]
        completed, continues = [], False
        for letters, cheat in self._cheats:
            length = len(letters) + cheat.digits
            matched = next(n for n in range(length, -1, -1) if self._ends_with(letters, n))
            continues |= matched > OPENING_LETTERS
            if matched == length:
                number = (int(self._typed[-cheat.digits :]),) if cheat.digits else ()
                completed.append(Cheat(cheat.routine, cheat.arguments + number))
        return completed, continues

    def _ends_with(self, letters: str, count: int) -> bool:
        """Whether the last keys are the first `count` of a cheat."""
        last = self._typed[len(self._typed) - count :] if count <= len(self._typed) else ""
        digits = last[len(letters) :]
        return len(last) == count and last.startswith(letters[:count]) and set(digits) <= set("0123456789")


class Cheats(Extension[Command]):
    def __init__(self, ui: DoomPresentation) -> None:
        self._ui = ui
        self._doom = ui.session.typed.doom
        self._matcher = Matcher(cheats_of(self._doom), ui.files.changes.cheats)

    def typed(self, press: Press) -> bool:
        ui, character = self._ui, _character(press)
        may_cheat = ui.loop.driver.is_played or ui.screen.automap.is_open
        if not (character and may_cheat and ui.status.phase == "level"):
            return False
        completed, continues = self._matcher.press(character)
        for cheat in completed:
            if cheat.routine is self._doom.iddt:  # It is for this window alone, so a network game allows it.
                ui.screen.automap.reveal_more()
            elif ui.loop.driver.is_played:
                self._ask_for(cheat)
        return continues

    def after_tic(self, commands: Sequence[Command]) -> None:
        """Two cheats are the host's to carry out, even if they come from the console or a recording."""
        ui, status = self._ui, self._ui.status
        for edit in ui.session.edits.applied() if status.edited else ():
            if edit.action == routine_name(self._doom.iddt):
                ui.screen.automap.reveal_more()
            elif edit.action == routine_name(self._doom.idmypos):
                angle, x, y = (f"0x{value & 0xFFFFFFFF:x}" for value in (status.angle, status.x, status.y))
                ui.tell(f"ang={angle};x,y=({x},{y})")

    def _ask_for(self, cheat: Cheat) -> None:
        try:
            self._ui.session.typed.call(cheat.routine, *cheat.arguments)
        except ProgramError as refusal:
            self._ui.tell(refusal.message)


def _character(press: Press) -> str:
    """Shift may be held to run, so a shifted digit counts as the digit."""
    is_as_typed = press.text.isascii() and (press.text.isalnum() or not press.symbol.isalnum())
    return press.text.lower() if press.text and is_as_typed else press.symbol

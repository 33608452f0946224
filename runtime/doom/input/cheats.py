"""Cheats typed at the keyboard. The game's routines decide whether they work, and what they do."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from doomc.runtime.engines.base import ProgramError
from doomc.runtime.host.play.extension import Extension, Typed

from ..display import Status
from ..session import Command

if TYPE_CHECKING:
    from doomc.runtime.host.play.loop import Game

# Until this many letters match, a key is more likely part of play than of a cheat.
OPENING_LETTERS = 2


class Cheat(NamedTuple):
    """A routine and its arguments. With `digits`, the number typed after the letters is one more."""

    routine: str
    arguments: tuple[str | int, ...] = ()
    digits: int = 0


CHEATS = {
    **{name: Cheat(name) for name in ("iddqd", "idkfa", "idfa", "idclip", "idspispopd", "idchoppers")},
    **{name: Cheat(name) for name in ("idmypos", "iddt")},
    **{f"idbehold{letter}": Cheat("idbehold", (letter,)) for letter in ("", *"vsiral")},
    **{name: Cheat(name, digits=2) for name in ("idclev", "idmus")},
}


class Matcher:
    """`respellings` are a patch's, by the original letters."""

    def __init__(self, respellings: Mapping[str, str]) -> None:
        self._cheats = [(respellings.get(letters, letters), cheat) for letters, cheat in CHEATS.items()]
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


class Cheats(Extension):
    def __init__(self, game: Game) -> None:
        self._game = game
        self._matcher = Matcher(game.files.changes.cheats)

    def typed(self, press: Typed) -> bool:
        game, character = self._game, _character(press)
        may_cheat = game.driver.is_played or game.screen.automap.is_open
        if not (character and may_cheat and game.status.phase == "level"):
            return False
        completed, continues = self._matcher.press(character)
        for cheat in completed:
            if cheat.routine == "iddt":  # It is for this window alone, so a shared game allows it too.
                game.screen.automap.reveal_more()
            elif game.driver.is_played:
                self._ask_for(cheat)
        return continues

    def after_tic(self, commands: Sequence[Command], status: Status) -> None:
        for edit in self._game.session.edits.applied() if status.edited else ():
            if edit.action == "iddt":
                self._game.screen.automap.reveal_more()
            elif edit.action == "idmypos":
                angle, x, y = (f"0x{value & 0xFFFFFFFF:x}" for value in (status.angle, status.x, status.y))
                self._game.tell(f"ang={angle};x,y=({x},{y})")

    def _ask_for(self, cheat: Cheat) -> None:
        try:
            self._game.session.engine.call(cheat.routine, *cheat.arguments)
        except ProgramError as refusal:
            self._game.tell(refusal.message)


def _character(press: Typed) -> str:
    """Shift may be held, to run."""
    unshifted = chr(press.key) if ord(" ") <= press.key <= ord("~") else ""
    is_as_typed = press.text.isascii() and (press.text.isalnum() or not unshifted.isalnum())
    return press.text.lower() if press.text and is_as_typed else unshifted

"""What each key and button means. A meaning's value is its name in the settings file."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from enum import StrEnum, auto

import attrs

from doomc.runtime.platform.inputs import Input


class Meaning(StrEnum):
    """A game lists its meanings in enums that derive from the three kinds below."""


class Control(Meaning):
    """Held down, and read once a tic to make a command."""


class Hotkey(Meaning):
    """Done at once by the host; the game does not hear of it. Of two on one key, the first that applies."""


class ModeKey(Meaning):
    """For a mode, such as a map, that has first call on keys while it is on."""


class Shortcut(Hotkey):
    """The hotkeys that the host provides for every game."""

    HELP = auto()
    QUICKSAVE = auto()
    QUICKLOAD = auto()
    QUIT = auto()
    CHAT = auto()
    TIMING = auto()
    SCREENSHOT = auto()
    REWIND = auto()
    SKIP = auto()
    STEP_BACK = auto()
    STEP = auto()
    HOLD = auto()
    TAKE_OVER = auto()


SHORTCUT_KEYS: dict[Meaning, str] = {
    Shortcut.HELP: "f1",
    Shortcut.QUICKSAVE: "f6",
    Shortcut.QUICKLOAD: "f9",
    Shortcut.QUIT: "f10",
    Shortcut.CHAT: "t",
    Shortcut.TIMING: "grave",
    Shortcut.SCREENSHOT: "print-screen insert",
    Shortcut.REWIND: "left-bracket",
    Shortcut.SKIP: "right-bracket",
    Shortcut.STEP_BACK: "semicolon",
    Shortcut.STEP: "apostrophe",
    Shortcut.HOLD: "backslash",
    Shortcut.TAKE_OVER: "backspace",
}


@attrs.frozen
class Bindings:
    inputs: dict[Meaning, tuple[Input, ...]]

    @staticmethod
    def of(keys: Mapping[Meaning, str]) -> Bindings:
        """From names that are separated by spaces."""
        return Bindings({meaning: tuple(names.split()) for meaning, names in keys.items()})

    def meanings(self, source: Input) -> list[Meaning]:
        return [meaning for meaning, inputs in self.inputs.items() if source in inputs]

    def with_inputs(self, meaning: Meaning, inputs: Iterable[Input]) -> Bindings:
        """An input that is new to this meaning loses its others. Mode keys count apart from the rest."""
        given = tuple(dict.fromkeys(inputs))
        taken = set(given) - set(self.inputs[meaning])
        others = {
            other: tuple(each for each in bound if each not in taken)
            for other, bound in self.inputs.items()
            if isinstance(other, ModeKey) == isinstance(meaning, ModeKey)
        }
        return Bindings(self.inputs | others | {meaning: given})

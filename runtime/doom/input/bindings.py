"""What each key and button does. The names of the members are those of the settings file."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum, auto

import attrs

from .names import Input


class Action(Enum):
    """Held down, and read once a tic."""

    FORWARD = auto()
    BACKWARD = auto()
    TURN_LEFT = auto()
    TURN_RIGHT = auto()
    STRAFE_LEFT = auto()
    STRAFE_RIGHT = auto()
    STRAFE = auto()
    RUN = auto()
    FIRE = auto()
    USE = auto()
    PAUSE = auto()
    MOUSE_STRAFE = auto()
    MOUSE_FORWARD = auto()
    NEXT_WEAPON = auto()
    PREVIOUS_WEAPON = auto()
    WEAPON_1 = auto()
    WEAPON_2 = auto()
    WEAPON_3 = auto()
    WEAPON_4 = auto()
    WEAPON_5 = auto()
    WEAPON_6 = auto()
    WEAPON_7 = auto()
    WEAPON_8 = auto()


class Shortcut(Enum):
    """Done at once by the host; the game does not hear of it. Of two on one key, the first that applies."""

    MENU = auto()
    AUTOMAP = auto()
    CONFIRM = auto()
    HELP = auto()
    SAVE = auto()
    LOAD = auto()
    VOLUME = auto()
    DETAIL = auto()
    QUICKSAVE = auto()
    END_GAME = auto()
    MESSAGES = auto()
    QUICKLOAD = auto()
    QUIT = auto()
    GAMMA = auto()
    CHAT = auto()
    SPY = auto()
    RENDER_MODE = auto()
    SMALLER_VIEW = auto()
    LARGER_VIEW = auto()
    ALWAYS_RUN = auto()
    TIMING = auto()
    SCREENSHOT = auto()
    REWIND = auto()
    SKIP = auto()
    STEP_BACK = auto()
    STEP = auto()
    HOLD = auto()
    TAKE_OVER = auto()


class MapKey(Enum):
    """For the automap, which has first call on keys while it is open."""

    NORTH = auto()
    SOUTH = auto()
    EAST = auto()
    WEST = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    WHOLE = auto()
    FOLLOW = auto()
    GRID = auto()
    MARK = auto()
    CLEAR_MARKS = auto()


Meaning = Action | Shortcut | MapKey

WEAPONS = tuple(Action[f"WEAPON_{number}"] for number in range(1, 9))

_DEFAULTS: dict[Meaning, str] = {
    Action.FORWARD: "w up pad-ls-up pad-up",
    Action.BACKWARD: "s down pad-ls-down pad-down",
    Action.TURN_LEFT: "left pad-rs-left pad-left",
    Action.TURN_RIGHT: "right pad-rs-right pad-right",
    Action.STRAFE_LEFT: "a comma pad-ls-left",
    Action.STRAFE_RIGHT: "d period pad-ls-right",
    Action.STRAFE: "left-alt right-alt pad-x",
    Action.RUN: "left-shift right-shift pad-lt",
    Action.FIRE: "left-ctrl right-ctrl mouse-left pad-rt",
    Action.USE: "space e pad-a",
    Action.PAUSE: "pause p",
    Action.MOUSE_STRAFE: "mouse-right",
    Action.MOUSE_FORWARD: "mouse-middle",
    Action.NEXT_WEAPON: "wheel-down pad-rb",
    Action.PREVIOUS_WEAPON: "wheel-up pad-lb",
    **{weapon: str(number) for number, weapon in enumerate(WEAPONS, 1)},
    Shortcut.MENU: "escape pad-start",
    Shortcut.AUTOMAP: "tab pad-back",
    Shortcut.CONFIRM: "enter keypad-enter pad-b",
    Shortcut.HELP: "f1",
    Shortcut.SAVE: "f2",
    Shortcut.LOAD: "f3",
    Shortcut.VOLUME: "f4",
    Shortcut.DETAIL: "f5",
    Shortcut.QUICKSAVE: "f6",
    Shortcut.END_GAME: "f7",
    Shortcut.MESSAGES: "f8",
    Shortcut.QUICKLOAD: "f9",
    Shortcut.QUIT: "f10",
    Shortcut.GAMMA: "f11",
    Shortcut.CHAT: "t",
    Shortcut.SPY: "f12",
    Shortcut.RENDER_MODE: "f12",
    Shortcut.SMALLER_VIEW: "minus",
    Shortcut.LARGER_VIEW: "equals",
    Shortcut.ALWAYS_RUN: "caps-lock pad-ls",
    Shortcut.TIMING: "grave",
    Shortcut.SCREENSHOT: "print-screen insert",
    Shortcut.REWIND: "left-bracket",
    Shortcut.SKIP: "right-bracket",
    Shortcut.STEP_BACK: "semicolon",
    Shortcut.STEP: "apostrophe",
    Shortcut.HOLD: "backslash",
    Shortcut.TAKE_OVER: "backspace",
    MapKey.NORTH: "up pad-up",
    MapKey.SOUTH: "down pad-down",
    MapKey.EAST: "right pad-right",
    MapKey.WEST: "left pad-left",
    MapKey.ZOOM_IN: "equals wheel-up pad-rb",
    MapKey.ZOOM_OUT: "minus wheel-down pad-lb",
    MapKey.WHOLE: "0 pad-rs",
    MapKey.FOLLOW: "f pad-y",
    MapKey.GRID: "g",
    MapKey.MARK: "m",
    MapKey.CLEAR_MARKS: "c",
}
MEANINGS: tuple[Meaning, ...] = (*Action, *Shortcut, *MapKey)


def name_of(meaning: Meaning) -> str:
    return ("map_" if isinstance(meaning, MapKey) else "") + meaning.name.lower()


@attrs.frozen
class Bindings:
    inputs: dict[Meaning, tuple[Input, ...]] = attrs.Factory(
        lambda: {meaning: tuple(_DEFAULTS[meaning].split()) for meaning in MEANINGS}
    )

    def meanings(self, source: Input) -> list[Meaning]:
        return [meaning for meaning, inputs in self.inputs.items() if source in inputs]

    def with_inputs(self, meaning: Meaning, inputs: Iterable[Input]) -> Bindings:
        """An input that is new to it stops doing anything else. The automap's keys are a set apart."""
        given = tuple(dict.fromkeys(inputs))
        taken = set(given) - set(self.inputs[meaning])
        rivals = {
            other: tuple(each for each in bound if each not in taken)
            for other, bound in self.inputs.items()
            if isinstance(other, MapKey) == isinstance(meaning, MapKey)
        }
        return Bindings(self.inputs | rivals | {meaning: given})

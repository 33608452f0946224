"""The names of keys, buttons and sticks, as a settings file spells them.

A key is named for its place on a US keyboard, so that WASD is a cluster on every layout.
"""

from __future__ import annotations

import re
import string

Input = str

KEYS: tuple[Input, ...] = (
    *string.ascii_lowercase,
    *string.digits,
    *(f"f{number}" for number in range(1, 13)),
    *("up", "down", "left", "right", "escape", "enter", "space", "tab", "backspace"),
    *("insert", "delete", "home", "end", "page-up", "page-down"),
    *("pause", "print-screen", "scroll-lock", "caps-lock"),
    *(f"{side}-{key}" for key in ("shift", "ctrl", "alt", "gui") for side in ("left", "right")),
    *("minus", "equals", "left-bracket", "right-bracket", "backslash", "semicolon", "apostrophe"),
    *("grave", "comma", "period", "slash"),
    *(f"keypad-{key}" for key in (*string.digits, "enter", "plus", "minus", "multiply", "divide", "period")),
)
MOUSE_BUTTONS: tuple[Input, ...] = (
    *("mouse-left", "mouse-middle", "mouse-right", "mouse-4", "mouse-5"),
    *("wheel-up", "wheel-down"),
)
PAD_BUTTONS: tuple[Input, ...] = (
    *("pad-a", "pad-b", "pad-x", "pad-y", "pad-back", "pad-start", "pad-lb", "pad-rb", "pad-ls", "pad-rs"),
    *("pad-up", "pad-down", "pad-left", "pad-right"),
)
# Each direction of the left and right stick is an input of its own, and so is each trigger.
PAD_AXES: tuple[Input, ...] = (
    *(f"pad-{stick}-{way}" for stick in ("ls", "rs") for way in ("up", "down", "left", "right")),
    *("pad-lt", "pad-rt"),
)
PAD_INPUTS = (*PAD_BUTTONS, *PAD_AXES)
NAMES = frozenset((*KEYS, *MOUSE_BUTTONS, *PAD_INPUTS))


def is_input(name: str) -> bool:
    """Keys and mouse buttons that have no name go by their numbers."""
    return name in NAMES or re.fullmatch(r"key-[0-9]{1,3}|mouse-([4-9]|[1-9][0-9])", name) is not None


def is_key(name: Input) -> bool:
    return name in KEYS or name.startswith("key-")

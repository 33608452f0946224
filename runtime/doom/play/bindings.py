"""What each key and button does. Keys go by their place, so WASD is a cluster on any layout."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

import pygame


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
    WEAPON_1 = auto()
    WEAPON_2 = auto()
    WEAPON_3 = auto()
    WEAPON_4 = auto()
    WEAPON_5 = auto()
    WEAPON_6 = auto()
    WEAPON_7 = auto()
    WEAPON_8 = auto()


class Shortcut(Enum):
    """Done at once by the host; the game does not hear of it."""

    MENU = auto()
    HELP = auto()
    QUIT = auto()
    AUTOMAP = auto()
    CONFIRM = auto()
    SMALLER_VIEW = auto()
    LARGER_VIEW = auto()
    DETAIL = auto()
    MESSAGES = auto()
    GAMMA = auto()
    RENDER_MODE = auto()
    ALWAYS_RUN = auto()


class MapKey(Enum):
    """For the automap, which has first call on keys while it is open."""

    NORTH = pygame.KSCAN_UP
    SOUTH = pygame.KSCAN_DOWN
    EAST = pygame.KSCAN_RIGHT
    WEST = pygame.KSCAN_LEFT
    ZOOM_IN = pygame.KSCAN_EQUALS
    ZOOM_OUT = pygame.KSCAN_MINUS
    WHOLE = pygame.KSCAN_0
    FOLLOW = pygame.KSCAN_F
    GRID = pygame.KSCAN_G
    MARK = pygame.KSCAN_M
    CLEAR_MARKS = pygame.KSCAN_C


class Key(NamedTuple):
    scancode: int


class Button(NamedTuple):
    number: int
    device: str = "mouse"


Input = Key | Button

WEAPONS = tuple(Action[f"WEAPON_{number}"] for number in range(1, 9))

_KEYS: dict[Action | Shortcut, str] = {
    Action.FORWARD: "W UP",
    Action.BACKWARD: "S DOWN",
    Action.TURN_LEFT: "LEFT",
    Action.TURN_RIGHT: "RIGHT",
    Action.STRAFE_LEFT: "A COMMA",
    Action.STRAFE_RIGHT: "D PERIOD",
    Action.STRAFE: "LALT RALT",
    Action.RUN: "LSHIFT RSHIFT",
    Action.FIRE: "LCTRL RCTRL",
    Action.USE: "SPACE E",
    Action.PAUSE: "PAUSE P",
    **{weapon: str(number) for number, weapon in enumerate(WEAPONS, 1)},
    Shortcut.MENU: "ESCAPE",
    Shortcut.HELP: "F1",
    Shortcut.QUIT: "F10",
    Shortcut.AUTOMAP: "TAB",
    Shortcut.CONFIRM: "RETURN KP_ENTER",
    Shortcut.SMALLER_VIEW: "MINUS",
    Shortcut.LARGER_VIEW: "EQUALS",
    Shortcut.DETAIL: "F5",
    Shortcut.MESSAGES: "F8",
    Shortcut.GAMMA: "F11",
    Shortcut.RENDER_MODE: "F12",
    Shortcut.ALWAYS_RUN: "CAPSLOCK",
}

MAP_KEYS: dict[Input, MapKey] = {Key(key.value): key for key in MapKey}

BINDINGS: dict[Input, Action | Shortcut] = {
    **{
        Key(getattr(pygame, f"KSCAN_{key}")): meaning
        for meaning, keys in _KEYS.items()
        for key in keys.split()
    },
    Button(pygame.BUTTON_LEFT): Action.FIRE,
    Button(pygame.BUTTON_RIGHT): Action.MOUSE_STRAFE,
    Button(pygame.BUTTON_MIDDLE): Action.MOUSE_FORWARD,
}

"""The names of keys, buttons and sticks. Keys go by their place, so WASD is a cluster on any layout."""

from __future__ import annotations

import re

import pygame

Input = str

_PLAINER_NAMES = {
    "return": "enter", "lshift": "left-shift", "rshift": "right-shift", "lctrl": "left-ctrl",
    "rctrl": "right-ctrl", "lalt": "left-alt", "ralt": "right-alt", "lgui": "left-gui", "rgui": "right-gui",
    "leftbracket": "left-bracket", "rightbracket": "right-bracket", "capslock": "caps-lock",
    "pageup": "page-up", "pagedown": "page-down", "printscreen": "print-screen", "scrolllock": "scroll-lock",
}  # fmt: skip
_KEY_CONSTANTS = """
    A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 0 1 2 3 4 5 6 7 8 9
    F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 UP DOWN LEFT RIGHT ESCAPE RETURN SPACE TAB BACKSPACE
    INSERT DELETE HOME END PAGEUP PAGEDOWN PAUSE PRINTSCREEN SCROLLLOCK CAPSLOCK
    LSHIFT RSHIFT LCTRL RCTRL LALT RALT LGUI RGUI
    MINUS EQUALS LEFTBRACKET RIGHTBRACKET BACKSLASH SEMICOLON APOSTROPHE GRAVE COMMA PERIOD SLASH
    KP_0 KP_1 KP_2 KP_3 KP_4 KP_5 KP_6 KP_7 KP_8 KP_9
    KP_ENTER KP_PLUS KP_MINUS KP_MULTIPLY KP_DIVIDE KP_PERIOD
"""

KEYS: dict[int, Input] = {
    getattr(pygame, f"KSCAN_{name.upper()}"): _PLAINER_NAMES.get(name, name.replace("kp_", "keypad-"))
    for name in _KEY_CONSTANTS.lower().split()
}
MOUSE_BUTTONS: dict[int, Input] = {
    pygame.BUTTON_LEFT: "mouse-left",
    pygame.BUTTON_MIDDLE: "mouse-middle",
    pygame.BUTTON_RIGHT: "mouse-right",
    pygame.BUTTON_WHEELUP: "wheel-up",
    pygame.BUTTON_WHEELDOWN: "wheel-down",
    pygame.BUTTON_X1: "mouse-4",
    pygame.BUTTON_X2: "mouse-5",
}
PAD_BUTTONS: dict[int, Input] = {
    pygame.CONTROLLER_BUTTON_A: "pad-a",
    pygame.CONTROLLER_BUTTON_B: "pad-b",
    pygame.CONTROLLER_BUTTON_X: "pad-x",
    pygame.CONTROLLER_BUTTON_Y: "pad-y",
    pygame.CONTROLLER_BUTTON_BACK: "pad-back",
    pygame.CONTROLLER_BUTTON_START: "pad-start",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "pad-lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "pad-rb",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "pad-ls",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "pad-rs",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "pad-up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "pad-down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "pad-left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "pad-right",
}
# Each direction is an input of its own: the positive one, then the negative.
PAD_AXES: dict[int, tuple[Input, ...]] = {
    pygame.CONTROLLER_AXIS_LEFTX: ("pad-ls-right", "pad-ls-left"),
    pygame.CONTROLLER_AXIS_LEFTY: ("pad-ls-down", "pad-ls-up"),
    pygame.CONTROLLER_AXIS_RIGHTX: ("pad-rs-right", "pad-rs-left"),
    pygame.CONTROLLER_AXIS_RIGHTY: ("pad-rs-down", "pad-rs-up"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("pad-lt",),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("pad-rt",),
}
PAD_INPUTS = (*PAD_BUTTONS.values(), *(name for names in PAD_AXES.values() for name in names))
NAMES = frozenset((*KEYS.values(), *MOUSE_BUTTONS.values(), *PAD_INPUTS))


def key_input(scancode: int) -> Input:
    return KEYS.get(scancode, f"key-{scancode}")


def mouse_input(button: int) -> Input:
    """pygame numbers the wheel's two directions among the buttons."""
    return MOUSE_BUTTONS.get(button, f"mouse-{button - 2}")


def is_input(name: str) -> bool:
    return name in NAMES or re.fullmatch(r"key-[0-9]{1,3}|mouse-([4-9]|[1-9][0-9])", name) is not None

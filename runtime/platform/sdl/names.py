"""Our names for SDL's keys, buttons and axes."""

from __future__ import annotations

import pygame

from .. import inputs
from ..inputs import Input


def _scancode(key: Input) -> int:
    """SDL spells "left-shift" as LSHIFT, "page-up" as PAGEUP and "keypad-0" as KP_0."""
    side, _, modifier = key.partition("-")
    if modifier in ("shift", "ctrl", "alt", "gui"):
        key = side[0] + modifier
    spelt = "return" if key == "enter" else key.replace("keypad-", "kp_").replace("-", "")
    return int(getattr(pygame, f"KSCAN_{spelt.upper()}"))


KEYS: dict[int, Input] = {_scancode(key): key for key in inputs.KEYS}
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
# The positive direction, and then the negative.
PAD_AXES: dict[int, tuple[Input, ...]] = {
    pygame.CONTROLLER_AXIS_LEFTX: ("pad-ls-right", "pad-ls-left"),
    pygame.CONTROLLER_AXIS_LEFTY: ("pad-ls-down", "pad-ls-up"),
    pygame.CONTROLLER_AXIS_RIGHTX: ("pad-rs-right", "pad-rs-left"),
    pygame.CONTROLLER_AXIS_RIGHTY: ("pad-rs-down", "pad-rs-up"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("pad-lt",),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("pad-rt",),
}


def key_name(scancode: int) -> Input:
    return KEYS.get(scancode, f"key-{scancode}")


def mouse_button_name(button: int) -> Input:
    """pygame numbers the wheel's two directions among the buttons."""
    return MOUSE_BUTTONS.get(button, f"mouse-{button - 2}")

"""A gamepad that is plugged in and out, made by SDL itself, so that its events take the real way."""

import ctypes
from pathlib import Path

import pygame

GAME_CONTROLLER, AXES, BUTTONS = 1, 6, 15


def test_a_gamepad_is_plugged_in_played_with_and_pulled_out(rig):
    mapped = (line.split()[-1] for line in Path("/proc/self/maps").read_text().splitlines())
    sdl = ctypes.CDLL(next(path for path in mapped if "/libSDL2-" in path))
    sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")  # A dummy window never has the focus.
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    index = sdl.SDL_JoystickAttachVirtual(GAME_CONTROLLER, AXES, BUTTONS, 0)
    rig.step(tics=1)
    pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
    rig.step(tics=1)
    sdl.SDL_JoystickSetVirtualAxis(pad, pygame.CONTROLLER_AXIS_LEFTY, ctypes.c_int16(-32768))
    sdl.SDL_JoystickSetVirtualButton(pad, pygame.CONTROLLER_BUTTON_A, 1)
    rig.step(tics=1)
    sdl.SDL_JoystickClose(pad)
    sdl.SDL_JoystickDetachVirtual(index)
    rig.step(tics=1)
    assert rig.commands[-3:] == [(0, 0, 0, 0), (25, 0, 0, 2), (0, 0, 0, 0)]

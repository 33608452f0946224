"""Gamepads, by SDL's standard layout. They may be plugged in and out while the game runs."""

from __future__ import annotations

import contextlib

import pygame
from pygame._sdl2 import controller

from ..events import Event, Press, Release, Tilt
from ..inputs import PAD_INPUTS
from .names import PAD_AXES, PAD_BUTTONS

FULL_TILT = 31000  # Sticks seldom reach the 32767 that is their nominal end.


class Gamepads:
    def __init__(self) -> None:
        self._open: list[controller.Controller] = []
        with contextlib.suppress(pygame.error):
            controller.quit()  # After an earlier window has closed, it counts as started but hears nothing.
            controller.init()
            self._open = [
                *map(controller.Controller, filter(controller.is_controller, range(controller.get_count())))
            ]

    def translate(self, event: pygame.Event) -> list[Event]:
        """Nothing for an event that is not a gamepad's."""
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                with contextlib.suppress(pygame.error):
                    self._open.append(controller.Controller(event.device_index))
            case pygame.CONTROLLERDEVICEREMOVED:
                self._open = [pad for pad in self._open if pad.attached()]
                return [Release(name) for name in PAD_INPUTS]
            case pygame.CONTROLLERBUTTONDOWN if event.button in PAD_BUTTONS:
                return [Press(PAD_BUTTONS[event.button])]
            case pygame.CONTROLLERBUTTONUP if event.button in PAD_BUTTONS:
                return [Release(PAD_BUTTONS[event.button])]
            case pygame.CONTROLLERAXISMOTION if event.axis in PAD_AXES:
                return [
                    Tilt(name, max(0.0, min(sign * event.value / FULL_TILT, 1.0)))
                    for name, sign in zip(PAD_AXES[event.axis], (1, -1), strict=False)
                ]
        return []

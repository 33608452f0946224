"""Gamepads, by SDL's standard layout. They may be plugged in and out while the game runs."""

from __future__ import annotations

import contextlib

import pygame
from pygame._sdl2 import controller

from doomc.runtime.doom.input.names import PAD_AXES, PAD_BUTTONS, PAD_INPUTS, Input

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

    def levels(self, event: pygame.Event, dead_zone: float) -> dict[Input, float]:
        """The inputs that an event changes, each from 0 to 1. `dead_zone` is a share of a stick's travel."""
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                with contextlib.suppress(pygame.error):
                    self._open.append(controller.Controller(event.device_index))
            case pygame.CONTROLLERDEVICEREMOVED:
                self._open = [pad for pad in self._open if pad.attached()]
                return dict.fromkeys(PAD_INPUTS, 0.0)
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP if event.button in PAD_BUTTONS:
                return {PAD_BUTTONS[event.button]: event.type == pygame.CONTROLLERBUTTONDOWN}
            case pygame.CONTROLLERAXISMOTION if event.axis in PAD_AXES:
                return {
                    name: max(0.0, min((sign * event.value / FULL_TILT - dead_zone) / (1 - dead_zone), 1.0))
                    for name, sign in zip(PAD_AXES[event.axis], (1, -1), strict=False)
                }
        return {}

"""Gathers presses, sticks and mouse movement between tics. Each game makes its command of them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable
from typing import Generic

from doomc.runtime.platform.inputs import Input

from ..protocol import C
from .bindings import Control

KEPT_CHANGES = 8


class Switch:
    """A control's state. Each tic sees one change, so that even the shortest press lasts a tic.

    `level` runs from 0 to 1: a key gives 1, and a stick as much as it is pushed.
    """

    def __init__(self) -> None:
        self.level = 0.0
        self.just_pressed = False
        self._held_by: dict[Input, float] = {}
        self._changes: deque[float] = deque(maxlen=KEPT_CHANGES)

    def set(self, source: Input, level: float) -> None:
        before = self._strongest
        self._held_by[source] = level
        if bool(self._strongest) != bool(before):
            self._changes.append(self._strongest)

    def advance(self) -> None:
        before = self.level
        self.level = self._changes.popleft() if self._changes else self._strongest
        self.just_pressed = bool(self.level and not before)

    def catch_up(self) -> None:
        self._changes.clear()
        self.level = self._strongest

    @property
    def _strongest(self) -> float:
        return max(self._held_by.values(), default=0.0)


class Controls(ABC, Generic[C]):
    pause: Control | None = None
    """The control that asks the game to pause. While a replay is watched, it stops the clock instead."""

    def __init__(self, controls: Iterable[Control]) -> None:
        self.switches = {control: Switch() for control in controls}
        self._mouse_right = self._mouse_down = 0

    @abstractmethod
    def make_command(self, mouse_right: int, mouse_down: int) -> C:
        """From `switches`, and how far the mouse has moved since the last command."""

    def next_command(self) -> C:
        """Each call uses up one tic's input."""
        for switch in self.switches.values():
            switch.advance()
        command = self.make_command(self._mouse_right, self._mouse_down)
        self.forget_mouse()
        return command

    def set(self, control: Control, source: Input, level: float) -> None:
        self.switches[control].set(source, level)

    def release(self, source: Input) -> None:
        for switch in self.switches.values():
            switch.set(source, 0)

    def move_mouse(self, right: int, down: int = 0) -> None:
        self._mouse_right += right
        self._mouse_down += down

    def forget(self) -> None:
        """Drop what was done while no tic was running. What is still held stays held."""
        self.forget_mouse()
        for switch in self.switches.values():
            switch.catch_up()

    def forget_mouse(self) -> None:
        self._mouse_right = self._mouse_down = 0

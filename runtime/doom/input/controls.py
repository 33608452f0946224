"""Turns presses, sticks and mouse movement into one command a tic (vanilla's G_BuildTiccmd)."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from types import ModuleType

from doomc.dsl import i16

from ..play.preferences import Preferences
from ..session import Command
from .bindings import WEAPONS, Action
from .names import Input

# Walking, then running.
FORWARD_SPEED = (25, 50)
SIDE_SPEED = (24, 40)
TURN_SPEED = (640, 1280)
SLOW_TURN_SPEED, SLOW_TURN_TICS = 320, 6
FASTEST_MOVE = 50
MOUSE_TURN, MOUSE_STRAFE = 8, 2
DOUBLE_CLICK_TICS = 20
KEPT_CHANGES = 8


class Switch:
    """An action's state. Each tic sees one change, so that even the shortest press lasts a tic.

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


class Controls:
    """`buttons` is the game's module that names a command's bits.

    `weapon_beside` gives the number that selects the weapon so many places from the present one.
    """

    def __init__(
        self, buttons: ModuleType, preferences: Preferences, weapon_beside: Callable[[int], int]
    ) -> None:
        self._bits = buttons
        self._preferences = preferences
        self._weapon_beside = weapon_beside
        self._switches = {action: Switch() for action in Action}
        self._mouse_x = self._mouse_y = 0
        self._turn_tics = 0
        self._since_click = dict.fromkeys((Action.MOUSE_STRAFE, Action.MOUSE_FORWARD), DOUBLE_CLICK_TICS)

    def set(self, action: Action, source: Input, level: float) -> None:
        self._switches[action].set(source, level)

    def release(self, source: Input) -> None:
        for switch in self._switches.values():
            switch.set(source, 0)

    def move_mouse(self, right: int, down: int = 0) -> None:
        self._mouse_x += right
        self._mouse_y += down

    def forget(self) -> None:
        """Drop what was done while no tic was listening. What is still held stays held."""
        self.forget_mouse()
        for switch in self._switches.values():
            switch.catch_up()

    def forget_mouse(self) -> None:
        self._mouse_x = self._mouse_y = 0

    def next_command(self) -> Command:
        for switch in self._switches.values():
            switch.advance()
        mouse_right, mouse_ahead = self._take_mouse()
        speed = self._is_down(Action.RUN) != self._preferences.always_run
        leftward = self._balance(Action.TURN_LEFT, Action.TURN_RIGHT)
        self._turn_tics = self._turn_tics + 1 if self._is_down(Action.TURN_LEFT, Action.TURN_RIGHT) else 0

        ahead = self._balance(Action.FORWARD, Action.BACKWARD) + self._is_down(Action.MOUSE_FORWARD)
        forward = FORWARD_SPEED[speed] * ahead + mouse_ahead
        side = SIDE_SPEED[speed] * self._balance(Action.STRAFE_RIGHT, Action.STRAFE_LEFT)
        turn = 0.0
        if self._is_down(Action.STRAFE, Action.MOUSE_STRAFE):
            side += MOUSE_STRAFE * mouse_right - SIDE_SPEED[speed] * leftward
        else:
            turn_speed = SLOW_TURN_SPEED if self._turn_tics < SLOW_TURN_TICS else TURN_SPEED[speed]
            turn = turn_speed * leftward - MOUSE_TURN * mouse_right
        return Command(_limited(forward), _limited(side), i16(round(turn)), self._buttons())

    def _is_down(self, *actions: Action) -> bool:
        return any(self._switches[action].level for action in actions)

    def _balance(self, positive: Action, negative: Action) -> float:
        return self._switches[positive].level - self._switches[negative].level

    def _take_mouse(self) -> tuple[float, float]:
        scale = (self._preferences.mouse_sensitivity + 5) / 10
        moved = self._mouse_x * scale, -self._mouse_y * scale * self._preferences.mouse_moves
        self.forget_mouse()
        return moved

    def _buttons(self) -> int:
        bits = self._bits
        uses = self._double_clicked() or self._is_down(Action.USE)
        if self._switches[Action.PAUSE].just_pressed:
            return int(bits.SPECIAL | bits.PAUSE)
        buttons = bits.ATTACK * self._is_down(Action.FIRE) | bits.USE * uses
        weapon = self._chosen_weapon()
        return int(buttons if weapon is None else buttons | bits.CHANGE | weapon << bits.WEAPON_SHIFT)

    def _chosen_weapon(self) -> int | None:
        switches = self._switches
        if step := switches[Action.NEXT_WEAPON].just_pressed - switches[Action.PREVIOUS_WEAPON].just_pressed:
            return self._weapon_beside(step)
        return next((number for number, weapon in enumerate(WEAPONS) if self._is_down(weapon)), None)

    def _double_clicked(self) -> bool:
        found = False
        for action, tics in self._since_click.items():
            if not self._switches[action].just_pressed:
                self._since_click[action] = tics + 1
            elif tics < DOUBLE_CLICK_TICS:
                self._since_click[action], found = DOUBLE_CLICK_TICS, True
            else:
                self._since_click[action] = 0
        return found and self._preferences.double_click_use


def _limited(move: float) -> int:
    return max(-FASTEST_MOVE, min(round(move), FASTEST_MOVE))

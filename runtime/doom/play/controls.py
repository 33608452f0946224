"""Turns presses and mouse movement into one command a tic (vanilla's G_BuildTiccmd)."""

from __future__ import annotations

from collections import deque
from collections.abc import Collection, Hashable
from types import ModuleType

from doomc.dsl import i16

from ..session import Command
from .bindings import WEAPONS, Action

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
    """An action's state. Each tic sees one change, so that even the shortest press lasts a tic."""

    def __init__(self) -> None:
        self.down = False
        self.just_pressed = False
        self._held_by: set[Hashable] = set()
        self._changes: deque[bool] = deque(maxlen=KEPT_CHANGES)

    def set(self, source: Hashable, down: bool) -> None:
        was_held = bool(self._held_by)
        (self._held_by.add if down else self._held_by.discard)(source)
        if bool(self._held_by) != was_held:
            self._changes.append(down)

    def advance(self) -> None:
        was_down = self.down
        if self._changes:
            self.down = self._changes.popleft()
        self.just_pressed = self.down and not was_down


class Controls:
    """`buttons` is the game's module that names a command's bits."""

    def __init__(self, buttons: ModuleType) -> None:
        self.always_run = False
        self._bits = buttons
        self.release_all()

    def release_all(self) -> None:
        self._switches = {action: Switch() for action in Action}
        self._mouse_x = 0
        self._turn_tics = 0
        self._since_click = dict.fromkeys((Action.MOUSE_STRAFE, Action.MOUSE_FORWARD), DOUBLE_CLICK_TICS)

    def set(self, action: Action, source: Hashable, down: bool) -> None:
        """`source` tells apart the keys that share an action."""
        self._switches[action].set(source, down)

    def move_mouse(self, across: int) -> None:
        self._mouse_x += across

    def next_command(self) -> Command:
        for switch in self._switches.values():
            switch.advance()
        down = {action for action, switch in self._switches.items() if switch.down}
        mouse_x, self._mouse_x = self._mouse_x, 0
        speed = (Action.RUN in down) != self.always_run
        leftward = (Action.TURN_LEFT in down) - (Action.TURN_RIGHT in down)
        self._turn_tics = self._turn_tics + 1 if down & {Action.TURN_LEFT, Action.TURN_RIGHT} else 0

        ahead = (Action.FORWARD in down) + (Action.MOUSE_FORWARD in down) - (Action.BACKWARD in down)
        side = SIDE_SPEED[speed] * ((Action.STRAFE_RIGHT in down) - (Action.STRAFE_LEFT in down))
        turn = 0
        if down & {Action.STRAFE, Action.MOUSE_STRAFE}:
            side += MOUSE_STRAFE * mouse_x - SIDE_SPEED[speed] * leftward
        else:
            turn_speed = SLOW_TURN_SPEED if self._turn_tics < SLOW_TURN_TICS else TURN_SPEED[speed]
            turn = turn_speed * leftward - MOUSE_TURN * mouse_x
        return Command(_limited(FORWARD_SPEED[speed] * ahead), _limited(side), i16(turn), self._buttons(down))

    def _buttons(self, down: Collection[Action]) -> int:
        bits = self._bits
        double_clicked = self._double_clicked()
        if self._switches[Action.PAUSE].just_pressed:
            return int(bits.SPECIAL | bits.PAUSE)
        buttons = bits.ATTACK * (Action.FIRE in down) | bits.USE * (Action.USE in down or double_clicked)
        for number, weapon in enumerate(WEAPONS):
            if weapon in down:
                return int(buttons | bits.CHANGE | number << bits.WEAPON_SHIFT)
        return int(buttons)

    def _double_clicked(self) -> bool:
        found = False
        for action, tics in self._since_click.items():
            if not self._switches[action].just_pressed:
                self._since_click[action] = tics + 1
            elif tics < DOUBLE_CLICK_TICS:
                self._since_click[action], found = DOUBLE_CLICK_TICS, True
            else:
                self._since_click[action] = 0
        return found


def _limited(move: int) -> int:
    return max(-FASTEST_MOVE, min(move, FASTEST_MOVE))

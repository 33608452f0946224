"""The face in the status bar (vanilla's ST_updateFaceWidget)."""

from __future__ import annotations

import math
import random
from enum import IntEnum

from ..commands import TIC_RATE
from ..display import Status

PAIN_LEVELS = 5
GREAT_PAIN = 20
RAMPAGE_TICS = 2 * TIC_RATE
CIRCLE = 1 << 32


class Priority(IntEnum):
    """An expression gives way only to one of the same or a higher priority."""

    IDLE = 0
    GOD = 1
    RAMPAGE = 2
    HURT = 3
    ATTACKED = 4
    NEW_WEAPON = 5
    DEAD = 6


class Face:
    def __init__(self, status: Status) -> None:
        self.picture = f"STFST{_pain(status)}0"
        self._health = status.health
        self._weapons = status.weapons
        self._priority = Priority.IDLE
        self._tics_left = 0
        self._firing_tics = 0
        self._random = random.Random(0)

    def tic(self, status: Status) -> None:
        if wanted := self._wanted(status):
            self._priority, self.picture, self._tics_left = wanted
        if not self._tics_left:
            self._priority, self._tics_left = Priority.IDLE, TIC_RATE // 2
            self.picture = f"STFST{_pain(status)}{self._random.randrange(3)}"
        self._tics_left -= 1
        self._health = status.health

    def _wanted(self, status: Status) -> tuple[Priority, str, int] | None:
        pain = _pain(status)
        if status.health <= 0:
            return Priority.DEAD, "STFDEAD0", 1
        if self._priority <= Priority.NEW_WEAPON and status.bonus_count and status.weapons != self._weapons:
            self._weapons = status.weapons
            return Priority.NEW_WEAPON, f"STFEVL{pain}", 2 * TIC_RATE
        # Vanilla bug: the test is backwards, so it takes a great gain in health to show this face.
        shock = f"STFOUCH{pain}" if status.health - self._health > GREAT_PAIN else ""
        if self._priority <= Priority.ATTACKED and status.damage_count and status.attacker:
            return Priority.ATTACKED, shock or _facing(status, *status.attacker).format(pain), TIC_RATE
        if self._priority <= Priority.HURT and status.damage_count:
            return Priority.ATTACKED if shock else Priority.HURT, shock or f"STFKILL{pain}", TIC_RATE
        if self._priority <= Priority.RAMPAGE:
            self._firing_tics = self._firing_tics + 1 if status.attack_down else 0
            if self._firing_tics > RAMPAGE_TICS:
                return Priority.RAMPAGE, f"STFKILL{pain}", 1
        if self._priority <= Priority.GOD and (status.god_mode or status.invulnerability):
            return Priority.GOD, "STFGOD0", 1
        return None


def _pain(status: Status) -> int:
    return (100 - max(0, min(status.health, 100))) * PAIN_LEVELS // 101


def _facing(status: Status, x: int, y: int) -> str:
    """Vanilla bug: an attacker on the other side of due east never counts as straight ahead."""
    leftward = round(math.atan2(y - status.y, x - status.x) / math.tau * CIRCLE) % CIRCLE - status.angle
    if abs(leftward) < CIRCLE // 8:
        return "STFKILL{}"
    return "STFTL{}0" if leftward % CIRCLE < CIRCLE // 2 else "STFTR{}0"

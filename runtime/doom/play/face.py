"""The face in the status bar (vanilla's ST_updateFaceWidget)."""

from __future__ import annotations

import math
import random
from enum import IntEnum

from ..display import Status
from .pacing import TICRATE

PAIN_LEVELS = 5
GREAT_PAIN = 20
RAMPAGE_TICS = 2 * TICRATE


class Urge(IntEnum):
    """A stronger urge interrupts a weaker one's expression."""

    IDLE = 0
    GOD = 1
    RAMPAGE = 2
    HURT = 3
    ATTACKED = 4
    NEW_WEAPON = 5
    DEAD = 6


class Face:
    def __init__(self, status: Status) -> None:
        self.picture = "STFST01"
        self._before = status
        self._urge = Urge.IDLE
        self._tics_left = 0
        self._firing_tics = 0
        self._random = random.Random(0)

    def tic(self, status: Status) -> None:
        self._firing_tics = self._firing_tics + 1 if status.attack_down else 0
        urge, picture, tics = self._wanted(status)
        if self._tics_left <= 0 or (urge is not Urge.IDLE and urge >= self._urge):
            self._urge, self.picture, self._tics_left = urge, picture, tics
        self._tics_left -= 1
        self._before = status

    def _wanted(self, status: Status) -> tuple[Urge, str, int]:
        pain = (100 - max(0, min(status.health, 100))) * PAIN_LEVELS // 101
        if status.health <= 0:
            return Urge.DEAD, "STFDEAD0", 1
        if status.bonus_count and status.weapons != self._before.weapons:
            return Urge.NEW_WEAPON, f"STFEVL{pain}", 2 * TICRATE
        if status.damage_count:
            # Vanilla's test is backwards: it takes a great gain in health to shock him.
            if status.health - self._before.health > GREAT_PAIN:
                return Urge.ATTACKED, f"STFOUCH{pain}", TICRATE
            if status.attacker is None:
                return Urge.HURT, f"STFKILL{pain}", TICRATE
            return Urge.ATTACKED, _facing(status, *status.attacker).format(pain), TICRATE
        if self._firing_tics > RAMPAGE_TICS:
            return Urge.RAMPAGE, f"STFKILL{pain}", 1
        if status.god_mode or status.invulnerability:
            return Urge.GOD, "STFGOD0", 1
        return Urge.IDLE, f"STFST{pain}{self._random.randrange(3)}", TICRATE // 2


def _facing(status: Status, x: int, y: int) -> str:
    leftward = math.remainder(
        math.atan2(y - status.y, x - status.x) - status.angle * math.tau / 2**32, math.tau
    )
    if abs(leftward) < math.tau / 8:
        return "STFKILL{}"
    return "STFTL{}0" if leftward > 0 else "STFTR{}0"

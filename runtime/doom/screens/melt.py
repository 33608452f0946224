"""The old screen runs down in strips, and uncovers the new (wipe_doMelt)."""

from __future__ import annotations

import random

import numpy as np

from ..graphics.painter import HEIGHT, WIDTH, Pixels

STRIP_WIDTH = 2
LONGEST_DELAY = 15
GAINS_SPEED_UNTIL, FULL_SPEED = 16, 8


class Melt:
    """A strip's drop is negative while it waits."""

    def __init__(self, old: Pixels) -> None:
        self.has_been_shown = False
        self._old = old.copy()
        drops = [-random.randint(0, LONGEST_DELAY)]
        while len(drops) < WIDTH // STRIP_WIDTH:
            drops.append(max(-LONGEST_DELAY, min(drops[-1] + random.randint(-1, 1), 0)))
        self._drops = np.repeat(drops, STRIP_WIDTH)

    @property
    def is_over(self) -> bool:
        return bool(self._drops.min() >= HEIGHT)

    def advance(self, tics: int) -> None:
        for _ in range(tics if self.has_been_shown else 0):
            drops = self._drops
            drops += np.where(drops < GAINS_SPEED_UNTIL, np.maximum(drops, 0) + 1, FULL_SPEED)

    def cover(self, new: Pixels) -> None:
        self.has_been_shown = True
        rows = np.arange(HEIGHT)[:, None] - np.maximum(self._drops, 0)
        np.copyto(new, np.take_along_axis(self._old, np.maximum(rows, 0), axis=0), where=rows >= 0)

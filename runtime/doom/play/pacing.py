"""When tics are due."""

from __future__ import annotations

TICRATE = 35
# A machine that can't keep up plays slower rather than stop drawing.
MOST_TICS_A_FRAME = 7


class Pacer:
    """Keeps 35 tics to the second, by running several for one frame when frames are slow."""

    def __init__(self, now: float) -> None:
        self._next_due = now

    def tics_due(self, now: float) -> int:
        """How many to run now. They count as run."""
        if now < self._next_due:
            return 0
        due = int((now - self._next_due) * TICRATE) + 1
        self._next_due += due / TICRATE
        return min(due, MOST_TICS_A_FRAME)

    def seconds_to_wait(self, now: float) -> float:
        return max(0.0, self._next_due - now)

    def restart(self, now: float) -> None:
        """Don't make up for the time that loading took."""
        self._next_due = now

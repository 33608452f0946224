"""When tics are due, and how long they and their frames take."""

from __future__ import annotations

from collections import deque

TICRATE = 35
# A stall of more than a second is not made up for.
MOST_TICS_A_FRAME = TICRATE
# A machine too slow even for the tics alone plays slower, rather than stop drawing.
MOST_SECONDS_OF_TICS = 0.2


class Pacer:
    """Keeps 35 tics to the second, by running several for one frame when frames are slow."""

    def __init__(self, now: float) -> None:
        self._next_due = now

    def tics_due(self, now: float, seconds_a_tic: float = 0.0) -> int:
        """How many to run now. They count as run."""
        if now < self._next_due:
            return 0
        due = int((now - self._next_due) * TICRATE) + 1
        self._next_due += due / TICRATE
        affordable = max(1, int(MOST_SECONDS_OF_TICS / seconds_a_tic)) if seconds_a_tic else due
        return min(due, affordable, MOST_TICS_A_FRAME)

    def seconds_to_wait(self, now: float) -> float:
        return max(0.0, self._next_due - now)

    def restart(self, now: float) -> None:
        """Don't make up for the time that loading took."""
        self._next_due = now


class Meter:
    """Of something that is done again and again, the last second's times."""

    def __init__(self) -> None:
        self._spans: deque[tuple[float, float]] = deque()

    def add(self, started: float, ended: float) -> None:
        self._spans.append((started, ended))
        while self._spans[0][1] < ended - 1:
            self._spans.popleft()

    @property
    def usual_seconds(self) -> float:
        """The median, so that the tic which loads a level does not count."""
        lengths = sorted(ended - started for started, ended in self._spans)
        return lengths[(len(lengths) - 1) // 2] if lengths else 0.0

    def count(self, now: float) -> int:
        return sum(ended > now - 1 for _, ended in self._spans)

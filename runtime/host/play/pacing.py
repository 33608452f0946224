"""When tics are due, and how long they and their frames take."""

from __future__ import annotations

from collections import deque

# A machine that is too slow even for the tics alone plays slower, rather than stop drawing.
MOST_SECONDS_OF_TICS = 0.2


class Pacer:
    """Keeps the tic rate, by running several tics for one frame when frames are slow."""

    def __init__(self, tic_rate: int, now: float) -> None:
        self._tic_rate = tic_rate
        self._next_due = now

    def tics_due(self, now: float, seconds_a_tic: float = 0.0) -> int:
        """How many to run now. They count as run. Of a long stall, one second at most is made up."""
        if now < self._next_due:
            return 0
        due = int((now - self._next_due) * self._tic_rate) + 1
        self._next_due += due / self._tic_rate
        affordable = max(1, int(MOST_SECONDS_OF_TICS / seconds_a_tic)) if seconds_a_tic else due
        return min(due, affordable, self._tic_rate)

    def seconds_to_wait(self, now: float) -> float:
        return max(0.0, self._next_due - now)

    def restart(self, now: float) -> None:
        """Don't make up for the time that loading took."""
        self._next_due = now


class Meter:
    """Times something that is done again and again, over the last second."""

    def __init__(self) -> None:
        self._spans: deque[tuple[float, float]] = deque()

    def add(self, started: float, ended: float) -> None:
        self._spans.append((started, ended))
        while self._spans[0][1] < ended - 1:
            self._spans.popleft()

    @property
    def median_seconds(self) -> float:
        """Not the mean, so that the tic which loads a level does not count."""
        lengths = sorted(ended - started for started, ended in self._spans)
        return lengths[(len(lengths) - 1) // 2] if lengths else 0.0

    def count(self, now: float) -> int:
        return sum(ended > now - 1 for _, ended in self._spans)

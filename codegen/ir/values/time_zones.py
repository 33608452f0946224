"""The rules of a time zone as tables of steps, taken from the Python that compiles.

Firebird has rules of its own, but they may be of another year than the reference's.
"""

from __future__ import annotations

import bisect
import functools
from collections.abc import Callable, Iterable
from datetime import UTC, datetime, timedelta, tzinfo

START, END = datetime(1900, 1, 1), datetime(2100, 1, 1)
"""The times that the tables cover. They count seconds from the first."""
SECONDS = (END - START) // timedelta(seconds=1)
WIDTHS = 11, 6
"""The digits of each step's start, and of its value."""
_DAY = 86_400


@functools.cache
def _transitions(zone: tzinfo) -> tuple[int, list[tuple[int, int, int]]]:
    """The first offset, and each change: when it is, the offset before, and the offset after."""

    def offset(second: int) -> int:
        moment = (START + timedelta(seconds=second)).replace(tzinfo=UTC).astimezone(zone)
        return int((moment.utcoffset() or timedelta()).total_seconds())

    def first_change(start: int, stop: int) -> int:
        before = offset(start)
        return start + bisect.bisect(range(start, stop), False, key=lambda each: offset(each) != before)

    found: list[tuple[int, int, int]] = []
    since, now = -_DAY, offset(-_DAY)
    # No zone has changed its offset, and changed it back, within one day.
    for day in range(0, SECONDS + 2 * _DAY, _DAY):
        while offset(day) != now:
            since = first_change(max(since, day - _DAY), day)
            found.append((since, now, now := offset(since)))
    return offset(-_DAY), found


def _spelled(zone: tzinfo, shift: Callable[[int, int], int]) -> bytes:
    first, changes = _transitions(zone)
    steps: Iterable[tuple[int, int]] = ((at + shift(old, new), new) for at, old, new in changes)
    return b"".join(b"%*d%*d" % (WIDTHS[0], at, WIDTHS[1], new) for at, new in [(-3 * _DAY, first), *steps])


def offsets_by_utc(zone: tzinfo) -> bytes:
    return _spelled(zone, lambda old, new: 0)


def offsets_by_local_time(zone: tzinfo, *, fold: bool) -> bytes:
    """A time that is skipped or repeated has the earlier offset or, with `fold`, the later."""
    return _spelled(zone, min if fold else max)

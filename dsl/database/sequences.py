"""Sequences: the program's own, and those that the database already has."""

from __future__ import annotations

from ..existing import catalogue_name
from ..store import Store

_HALF = 2**63


def _wrapped(value: int) -> int:
    """Firebird's sequences wrap round without an error."""
    return (value + _HALF) % (2 * _HALF) - _HALF


def own_name(name: str) -> str:
    """The catalogue's name for an object that a load creates."""
    if "$" in (stored := catalogue_name(name)):
        raise ValueError(f"{name!r} has a $, which marks the compiler's own objects")
    return stored


class Sequence:
    """A sequence. `next(it)` takes a value, which no rollback gives back."""

    def __init__(self, name: str, start: int, increment: int, *, is_existing: bool) -> None:
        if type(start) is not int or not -_HALF <= start < _HALF:
            raise ValueError(f"a sequence starts at an integer of 64 bits, not {start!r}")
        if type(increment) is not int or not 0 < abs(increment) < 2**31:
            raise ValueError(
                f"a sequence's increment is an integer of 32 bits other than 0, not {increment!r}"
            )
        self._name, self._start, self._increment, self._is_existing = name, start, increment, is_existing

    def __repr__(self) -> str:
        return f"{'existing_' if self._is_existing else ''}sequence({self._name!r})"

    def __next__(self) -> int:
        value = Store.current.session.sequences[self._name] = _wrapped(self.current() + self._increment)
        return value

    def current(self) -> int:
        """The last value that any connection has taken. At first it is one increment before the start."""
        return Store.current.session.sequences.get(self._name, _wrapped(self._start - self._increment))

    def restart(self, value: int, /) -> None:
        """For tests: make this the next value."""
        Store.current.session.sequences[self._name] = _wrapped(value - self._increment)


def sequence(name: str, /, *, start: int = 1, increment: int = 1) -> Sequence:
    """Declare a sequence that a load creates."""
    return Sequence(own_name(name), start, increment, is_existing=False)


def existing_sequence(name: str, /, *, start: int = 1, increment: int = 1) -> Sequence:
    """Declare a sequence that the database already has. `start` is only for CPython and for tests."""
    return Sequence(catalogue_name(name), start, increment, is_existing=True)

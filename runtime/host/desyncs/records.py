"""A game's state as named records of text, which is the form in which two runs are compared."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from doomc.runtime.engines.base import ProgramError

Key = tuple[str, int | None]
"""A kind of record, and its number unless it is the only one of its kind."""
Record = dict[str, str]


class Records:
    """Those of the present tic. `touched` has the keys of all that it may have changed, added or removed."""

    def __init__(self) -> None:
        self.by_key: dict[Key, Record] = {}
        self.touched: set[Key] = set()


class Difference(NamedTuple):
    """With no `field`, the side whose value is None lacks the whole record."""

    kind: str
    number: int | None
    field: str | None
    values: tuple[str | None, str | None]
    record: Record
    """As a side that has it gives it."""


class Desync(NamedTuple):
    """The first tic that differs. If a side `raised` there, it is named, with its error."""

    tic: int
    differences: list[Difference]
    raised: tuple[str, ProgramError] | None = None


def differences(
    left: Records, right: Records, kinds: Sequence[str], ignored: Collection[str]
) -> list[Difference]:
    """For two that were equal before this tic, in the order of `kinds`. `ignored` has KIND and KIND.FIELD."""
    unequal = [
        key
        for key in left.touched | right.touched
        if key[0] in kinds and key[0] not in ignored and left.by_key.get(key) != right.by_key.get(key)
    ]
    found = []
    for kind, number in sorted(unequal, key=lambda key: (kinds.index(key[0]), key[1] or 0)):
        one, other = left.by_key.get((kind, number)), right.by_key.get((kind, number))
        if one is None or other is None:
            presence = (None if one is None else "", None if other is None else "")
            found.append(Difference(kind, number, None, presence, one or other or {}))
            continue
        for field in other | one:
            if one.get(field) != other.get(field) and f"{kind}.{field}" not in ignored:
                found.append(Difference(kind, number, field, (one.get(field), other.get(field)), one))
    return found

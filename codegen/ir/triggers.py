"""Triggers that the program defines."""

from __future__ import annotations

import attrs

from .tables import Table

ABSENT_IN = {"old": "insert", "new": "delete"}
"""For each of a trigger's rows, the event that lacks it."""


@attrs.frozen(eq=False)
class Trigger:
    """When the database runs an entry's function, and with what."""

    table: Table
    when: str  # "before" or "after"
    events: tuple[str, ...]  # "insert", "update" or "delete"
    position: int
    inputs: tuple[tuple[str, str], ...]
    """For each parameter, "old" or "new", and a column. With no column: True, or None if there is no row."""
    can_be_suspended: bool = True
    """Whether loads, saves or tests may put rows into its table that it is not to see."""

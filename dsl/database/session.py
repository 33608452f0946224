"""What a routine can see and change of its database and connection, apart from rows."""

from __future__ import annotations

from typing import Any

import attrs

SESSION, TRANSACTION = "USER_SESSION", "USER_TRANSACTION"
"""Firebird's namespaces of context variables."""


class _Committed(str):
    """An event that an autonomous transaction has sent."""

    __slots__ = ()


@attrs.define
class Session:
    """A test sets `user` and `role`, and reads `events`. Of all this, a rollback undoes only the events."""

    user: str = "SYSDBA"
    role: str | None = None
    events: list[str] = attrs.Factory(list)
    """The names that have been posted, in order."""
    variables: dict[tuple[str, str], str] = attrs.Factory(dict)
    """The context variables that are set, by namespace and name."""
    sequences: dict[str, int] = attrs.Factory(dict)
    """The last value of each sequence that has been used, by its name in the catalogue."""
    locked_rows: frozenset[tuple[str, Any]] = frozenset()
    """The rows that other transactions hold, by class name and key."""

    def lock_elsewhere(self, *rows: Any) -> None:
        """From now on another transaction holds these rows, and no others."""
        self.locked_rows = frozenset((row._table.__name__, row.id) for row in rows)

    def end_transaction(self) -> None:
        """Unset the transaction's context variables, as a commit does."""
        self.variables = {key: value for key, value in self.variables.items() if key[0] != TRANSACTION}

    def copy(self) -> Session:
        clone = Session()
        clone._become(self)
        return clone

    def _commit_events(self, first: int) -> None:
        self.events[first:] = map(_Committed, self.events[first:])

    def _undo_events(self, first: int) -> None:
        self.events[first:] = [each for each in self.events[first:] if isinstance(each, _Committed)]

    def _become(self, other: Session) -> None:
        self.user, self.role, self.events = other.user, other.role, list(other.events)
        self.variables, self.sequences = dict(other.variables), dict(other.sequences)
        self.locked_rows = other.locked_rows

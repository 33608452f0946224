"""Row locks, which last until the transaction ends."""

from __future__ import annotations

from ..store import MissingRowError, Store
from ..tables import Row


class LockConflictError(BaseException):
    """In a test, `lock` would wait for ever. Like Firebird's own conflict, no `except Exception` takes it."""


def lock(row: Row, /) -> None:
    """SELECT ... WITH LOCK: keep other transactions from changing the row. It waits for one that has."""
    if row._home is None:
        raise MissingRowError(f"{row._table.__name__} has no row {row.id!r}")
    if not try_lock(row):
        raise LockConflictError(f"another transaction has locked {row!r}")


def try_lock(row: Row, /) -> bool:
    """As `lock`, with SKIP LOCKED. False if another transaction holds the row, or if it is missing."""
    return row._home is not None and (row._table.__name__, row.id) not in Store.current.session.locked_rows

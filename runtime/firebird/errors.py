"""What can go wrong between the host and Firebird."""

_DUPLICATES = frozenset({335544665, 335544349})


class DatabaseError(Exception):
    """Firebird refused. str() is its whole message, with the PSQL stack if there is one."""

    def __init__(self, message: str, gds_codes: tuple[int, ...] = (), sqlstate: str = "HY000") -> None:
        super().__init__(message)
        self.gds_codes = gds_codes
        self.sqlstate = sqlstate

    @property
    def is_conflict(self) -> bool:
        """Whether another transaction has written a row that ours wanted to."""
        return self.sqlstate == "40001"

    @property
    def is_duplicate(self) -> bool:
        """Whether a key, or a value in a unique index, is there already."""
        return not _DUPLICATES.isdisjoint(self.gds_codes)


class FirebirdMissingError(DatabaseError):
    """Firebird, or a library it needs, is not installed. The message says how to get it."""


class ConnectionLostError(DatabaseError):
    """The server has gone, or has stopped answering. What was committed is safe."""

"""Firebird 5, embedded from its makers' wheel or reached on a server."""

from .database import Database, Result
from .errors import ConnectionLostError, DatabaseError, FirebirdMissingError

__all__ = [
    "ConnectionLostError",
    "Database",
    "DatabaseError",
    "FirebirdMissingError",
    "Result",
]

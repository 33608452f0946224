"""The IR's types. Tuples, records and lists are gone by now: every value is one SQL value."""

from __future__ import annotations

import enum
from typing import NamedTuple

MIN64, MAX64 = -(2**63), 2**63 - 1
MIN32, MAX32 = -(2**31), 2**31 - 1
MAX_BYTES = 32_765
MAX_CHARACTERS = 8_191
SHORT_DIGITS, MAX_DIGITS = 18, 38


class Kind(enum.Enum):
    INT = "int"
    BOOL = "bool"
    FLOAT = "float"
    STR = "str"
    BYTES = "bytes"
    BLOB = "blob"
    DECIMAL = "decimal"
    DATE = "date"
    TIMESTAMP = "timestamp"


class Scalar(NamedTuple):
    """What is known of a value. `low` and `high` bound an integer, or the length of a string.

    For a decimal, `low` is its scale, which is the same wherever one variable occurs, and `high` its digits.
    """

    kind: Kind
    low: int = 0
    high: int = 0
    nullable: bool = False

    def __str__(self) -> str:
        bounded = self.kind in (Kind.INT, Kind.STR, Kind.BYTES) and (self.low, self.high) != (MIN64, MAX64)
        if self.kind is Kind.DECIMAL:
            return f"decimal({self.high}, {self.low}){'?' if self.nullable else ''}"
        bounds = f"[{self.low}..{self.high}]" if bounded else ""
        return f"{self.kind.value}{bounds}{'?' if self.nullable else ''}"

    def within(self, low: int, high: int) -> bool:
        return low <= self.low and self.high <= high

    def join(self, other: Scalar) -> Scalar:
        """What is known of a value that is one or the other."""
        if self == other:
            return self
        return Scalar(
            self.kind, min(self.low, other.low), max(self.high, other.high), self.nullable or other.nullable
        )

    def meet(self, other: Scalar) -> Scalar:
        """What is known of a value that is both. If none is, the code is unreachable and either will do."""
        if self == other:
            return other
        low, high = max(self.low, other.low), min(self.high, other.high)
        return Scalar(self.kind, low, high, self.nullable and other.nullable) if low <= high else other

    def or_null(self, nullable: bool = True) -> Scalar:
        return Scalar(self.kind, self.low, self.high, nullable)


def integer(low: int, high: int) -> Scalar:
    return Scalar(Kind.INT, low, high)


def string(kind: Kind, low: int, high: int) -> Scalar:
    """A string type, cut down to what Firebird can hold."""
    limit = MAX_CHARACTERS if kind is Kind.STR else MAX_BYTES
    return Scalar(kind, min(max(low, 0), limit), min(max(high, 0), limit))


def decimal(digits: int, scale: int) -> Scalar:
    return Scalar(Kind.DECIMAL, scale, max(min(digits, MAX_DIGITS), scale, 1))


INT64 = integer(MIN64, MAX64)
INT32 = integer(MIN32, MAX32)
BOOL = Scalar(Kind.BOOL)
FLOAT = Scalar(Kind.FLOAT)
BLOB = Scalar(Kind.BLOB)
DATE = Scalar(Kind.DATE)
TIMESTAMP = Scalar(Kind.TIMESTAMP)

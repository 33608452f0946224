"""The IR's types. Tuples and records are gone by now: a value is one SQL value, or refers to an array."""

from __future__ import annotations

import enum
from typing import NamedTuple

MIN64, MAX64 = -(2**63), 2**63 - 1
MIN32, MAX32 = -(2**31), 2**31 - 1
MAX_BYTES = 32_765
MAX_CHARACTERS = 8_191
MAX_ITEMS = 2**26
SHORT_DIGITS, MAX_DIGITS = 18, 38
DECFLOAT_CHARACTERS = 33
"""The longest text of a DECFLOAT that can't have been rounded to its 34 digits."""
MAX_OFFSET = 14 * 60
"""The most minutes by which Firebird lets a time zone differ from UTC."""


class Kind(enum.Enum):
    INT = "int"
    BOOL = "bool"
    FLOAT = "float"
    STR = "str"
    BYTES = "bytes"
    BLOB = "blob"
    TEXT_BLOB = "text_blob"
    DECIMAL = "decimal"
    DATE = "date"
    TIMESTAMP = "timestamp"
    AWARE = "aware"
    ARRAY = "array"
    RUN = "run"
    TIME = "time"
    DECFLOAT = "decfloat"


class Scalar(NamedTuple):
    """What is known of a value. `low` and `high` bound an integer, or the length of a string or run.

    For a decimal, `low` is its scale, which is the same wherever one variable occurs, and `high` its digits.
    A float has at most `-low` significant bits, and its size is at most `2 ** high`.
    """

    kind: Kind
    low: int = 0
    high: int = 0
    nullable: bool = False
    item: tuple[Scalar, ...] = ()
    """For an array or a run, the parts of each item."""

    def __str__(self) -> str:
        if self.kind in (Kind.ARRAY, Kind.RUN):
            return f"{self.kind.value}({', '.join(map(str, self.item))}){'?' if self.nullable else ''}"
        bounded = self.kind in (Kind.INT, Kind.STR, Kind.BYTES) and (self.low, self.high) != (MIN64, MAX64)
        if self.kind is Kind.DECIMAL:
            return f"decimal({self.high}, {self.low}){'?' if self.nullable else ''}"
        if self.kind is Kind.FLOAT and self.low >= SINGLE.low:
            return f"f32{'?' if self.nullable else ''}"
        bounds = f"[{self.low}..{self.high}]" if bounded else ""
        return f"{self.kind.value}{bounds}{'?' if self.nullable else ''}"

    def within(self, low: int, high: int) -> bool:
        return low <= self.low and self.high <= high

    def join(self, other: Scalar) -> Scalar:
        """What is known of a value that is one or the other."""
        if self == other:
            return self
        low, high = min(self.low, other.low), max(self.high, other.high)
        return Scalar(self.kind, low, high, self.nullable or other.nullable, self.item)

    def meet(self, other: Scalar) -> Scalar:
        """What is known of a value that is both. If none is, the code is unreachable and either will do."""
        if self == other:
            return other
        low, high = max(self.low, other.low), min(self.high, other.high)
        nullable = self.nullable and other.nullable
        return Scalar(self.kind, low, high, nullable, self.item) if low <= high else other

    def or_null(self, nullable: bool = True) -> Scalar:
        return Scalar(self.kind, self.low, self.high, nullable, self.item)


def integer(low: int, high: int) -> Scalar:
    return Scalar(Kind.INT, low, high)


def string(kind: Kind, low: int, high: int) -> Scalar:
    """A string type, cut down to what Firebird can hold."""
    limit = MAX_CHARACTERS if kind is Kind.STR else MAX_BYTES
    return Scalar(kind, min(max(low, 0), limit), min(max(high, 0), limit))


def array(item: tuple[Scalar, ...]) -> Scalar:
    return Scalar(Kind.ARRAY, item=item)


def decimal(digits: int, scale: int) -> Scalar:
    return Scalar(Kind.DECIMAL, scale, max(min(digits, MAX_DIGITS), scale, 1))


def floating(size: int, *, is_single: bool = False) -> Scalar:
    """A finite float of at most `2 ** size`. One that `is_single` is also a value of float32."""
    return Scalar(Kind.FLOAT, -24 if is_single else -53, min(max(size, 0), 1024))


INT64 = integer(MIN64, MAX64)
INT32 = integer(MIN32, MAX32)
BOOL = Scalar(Kind.BOOL)
FLOAT = floating(1024)
SINGLE = floating(128, is_single=True)
BLOB = Scalar(Kind.BLOB)
TEXT_BLOB = Scalar(Kind.TEXT_BLOB)
BLOBS = (Kind.BLOB, Kind.TEXT_BLOB)
TEXTS = (Kind.STR, Kind.TEXT_BLOB)
DATE = Scalar(Kind.DATE)
TIMESTAMP = Scalar(Kind.TIMESTAMP)
AWARE = Scalar(Kind.AWARE)
TIME = Scalar(Kind.TIME)
DECFLOAT = Scalar(Kind.DECFLOAT)
UUID = Scalar(Kind.BYTES, 0, 16)

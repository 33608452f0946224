"""Turns Python's values into parameters. One that would reach Firebird as another value is refused."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable
from datetime import date, datetime, time
from decimal import Decimal, InvalidOperation
from typing import Any, NamedTuple, NoReturn
from uuid import UUID

from . import sql_types as sql
from .errors import DatabaseError

ARITHMETIC_EXCEPTION, STRING_TRUNCATION, OUT_OF_RANGE = 335544321, 335544914, 335544916
CONVERSION_ERROR = 335544334
TICK_MICROSECONDS = 100
_UTF8_BYTES = 4
_DECFLOAT_DIGITS = {sql.DEC16: 16, sql.DEC34: 34}
_TRUTHS = {"TRUE": True, "FALSE": False}
_FRACTION = re.compile(r"(\.\d{4})00")


class Parameter(NamedTuple):
    """As Firebird describes it. `number` counts from 1."""

    number: int
    type: int
    scale: int
    length: int
    charset: int

    @property
    def is_spelled_out(self) -> bool:
        """Whether it crosses as text, for Firebird to read."""
        if self.type in sql.INTEGERS:
            return self.scale != 0 or self.type == sql.INT128
        return self.type not in (*sql.STRINGS, sql.FLOAT, sql.DOUBLE, sql.BOOLEAN, sql.ARRAY, sql.NULL)

    def converter(self) -> Callable[[Any], Any]:
        """It gives a number, a bool or bytes, for a value other than None."""
        if self.type in sql.INTEGERS:
            return self._exact_number if self.is_spelled_out else self._integer
        if self.type in (sql.FLOAT, sql.DOUBLE):
            return self._float
        if self.type in _DECFLOAT_DIGITS:
            return self._decfloat
        if self.type in sql.STRINGS:
            return self._string
        if self.type == sql.ARRAY:
            return self._array
        return {sql.BOOLEAN: self._boolean, sql.NULL: lambda _: b""}.get(self.type, self._moment)

    def _array(self, value: Any) -> NoReturn:
        raise self._mismatch(value, "an array, for which doomc can give only NULL")

    def _boolean(self, value: Any) -> bool:
        truth = _TRUTHS.get(value.strip().upper()) if isinstance(value, str) else value
        if truth not in (False, True):
            raise self._mismatch(value, "a BOOLEAN")
        return bool(truth)

    def _integer(self, value: Any) -> int:
        return value if type(value) is int else int(self._fitted(value))

    def _exact_number(self, value: Any) -> bytes:
        return f"{self._fitted(value):f}".encode()

    def _fitted(self, value: Any) -> Decimal:
        """Firebird would round it to the parameter's scale, even to compare it with a column."""
        number = self._decimal(value)
        if not number.is_finite() or (number and number.adjusted() > sql.MOST_DIGITS):
            raise self._overflow("is out of range")
        sign, digits, exponent = _trimmed(number)
        if exponent < self.scale:
            raise self._overflow(f"has {-self.scale} decimal places, and {value} would be rounded")
        return Decimal((sign, digits, exponent))

    def _decfloat(self, value: Any) -> bytes:
        number, most = self._decimal(value), _DECFLOAT_DIGITS[self.type]
        if number.is_finite() and len(_trimmed(number)[1]) > most:
            raise self._overflow(f"has {most} digits, and {value} would be rounded")
        return str(number).encode()

    def _decimal(self, value: Any) -> Decimal:
        try:
            if isinstance(value, float):
                # 0.1 stands for a tenth, but a large whole number only for itself.
                return Decimal(value if value.is_integer() else float.__repr__(value))
            return Decimal(value if isinstance(value, Decimal | str) else operator.index(value))
        except (InvalidOperation, TypeError):
            raise self._mismatch(value, "a number") from None

    def _float(self, value: Any) -> float:
        try:
            return float(value)
        except OverflowError:
            raise self._overflow("is out of range") from None
        except (TypeError, ValueError):
            raise self._mismatch(value, "a number") from None

    def _moment(self, value: Any) -> bytes:
        if isinstance(value, str):
            return self._encoded(value)
        if self.type == sql.DATE and isinstance(value, datetime):
            if value.tzinfo or value.time() != time():
                raise self._overflow(f"is a DATE, and {value} has a time")
            value = value.date()
        is_time = self.type in sql.TIMES
        if not isinstance(value, time if is_time else date):
            raise self._mismatch(value, "a time" if is_time else "a date")
        if getattr(value, "microsecond", 0) % TICK_MICROSECONDS:
            raise self._overflow(f"moves in steps of {TICK_MICROSECONDS} microseconds, and {value} is finer")
        if getattr(value, "tzinfo", None) and self.type not in sql.ZONED:
            raise self._overflow(f"has no time zone, and {value} has one")
        return _FRACTION.sub(r"\1", str(value)).encode()  # Firebird reads four places.

    def _string(self, value: Any) -> bytes:
        if isinstance(value, bytes | bytearray | memoryview):
            data = bytes(value)
        elif isinstance(value, str):
            data = self._encoded(value)
        elif self.charset == sql.OCTETS:
            raise self._mismatch(value, "binary")
        elif isinstance(value, int | float | Decimal) and not isinstance(value, bool):
            data = f"{self._decimal(value):f}".encode() if type(value) is not float else repr(value).encode()
        elif isinstance(value, date | time | UUID):
            data = str(value).encode()
        else:
            raise self._mismatch(value, "text")
        if self.type != sql.BLOB:
            self._require_room(data)
        return data

    def _require_room(self, data: bytes) -> None:
        """Firebird would cut blanks off a VARCHAR that is too long."""
        size, room, unit = len(data), self.length, "bytes"
        if (
            self.charset == sql.UTF8
            and size > room // _UTF8_BYTES
            and (self.type == sql.VARYING or size > room)
        ):
            size, room, unit = len(data.decode(errors="replace")), room // _UTF8_BYTES, "characters"
        if size > room or len(data) > self.length:
            message = f"string right truncation: parameter {self.number} has {size} {unit}, and {room} fit"
            raise DatabaseError(message, (ARITHMETIC_EXCEPTION, STRING_TRUNCATION), "22001")

    def _encoded(self, text: str) -> bytes:
        try:
            return text.encode(errors="surrogateescape" if self.charset == sql.NONE else "strict")
        except UnicodeEncodeError:
            raise DatabaseError(f"parameter {self.number} is not valid Unicode", sqlstate="22021") from None

    def _mismatch(self, value: Any, wanted: str) -> DatabaseError:
        message = f"conversion error: parameter {self.number} is {wanted}, and can't be {value!r:.60}"
        return DatabaseError(message, (CONVERSION_ERROR,), "22018")

    def _overflow(self, complaint: str) -> DatabaseError:
        message = f"parameter {self.number} {complaint}"
        return DatabaseError(message, (ARITHMETIC_EXCEPTION, OUT_OF_RANGE), "22003")


def _trimmed(number: Decimal) -> tuple[int, tuple[int, ...], int]:
    """Without trailing zeros. `normalize` would also round to the context's precision."""
    sign, digits, exponent = number.as_tuple()
    kept = tuple(bytes(digits).rstrip(b"\0"))
    return (sign, kept, int(exponent) + len(digits) - len(kept)) if kept else (0, (0,), 0)

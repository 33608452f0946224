"""The types of the operators on decimals, dates and text."""

from __future__ import annotations

from .expressions import Const, Expr
from .expressions import Operator as O
from .scalars import (
    AWARE,
    DATE,
    DECFLOAT,
    MAX_BYTES,
    MAX_DIGITS,
    TIME,
    TIMESTAMP,
    Kind,
    Scalar,
    decimal,
    integer,
    string,
)

KINDS = (Kind.DECIMAL, Kind.DECFLOAT, Kind.DATE, Kind.TIME, Kind.TIMESTAMP, Kind.AWARE)
DAYS = 3_652_059
"""From the year 1 to the end of 9999."""
TICKS_A_DAY = 864_000_000
_SECONDS_A_DAY = 86_400
_LONGEST_DECFLOAT = 42
DASH = b"[,-.^,.]"
"""A `-` in a pattern of SIMILAR TO, which has no escape unless one is named."""
SPACES = "".join(filter(str.isspace, map(chr, range(0x3001))))
DATE_PARTS = {
    "year": integer(1, 9999),
    "month": integer(1, 12),
    "day": integer(1, 31),
    "hour": integer(0, 23),
    "minute": integer(0, 59),
    "weekday": integer(0, 6),  # from Sunday
    "yearday": integer(0, 365),
    "week": integer(1, 53),
    "ticks": integer(0, 599_999),  # within the minute
}


def _whole_digits(number: Scalar) -> int:
    return (
        number.high - number.low if number.kind is Kind.DECIMAL else len(str(max(-number.low, number.high)))
    )


def type_of(which: O, args: tuple[Expr, ...]) -> Scalar | None:
    """None for an operator that is not one of these."""
    if which is O.NOW:
        return TIMESTAMP
    if which in (O.USER, O.ROLE):
        return Scalar(Kind.STR, 0, 63).or_null(which is O.ROLE)
    if which is O.EPOCH_TICKS:
        return integer(0, DAYS * TICKS_A_DAY)
    if which in (O.QUIRK, O.OVERFILLS):
        return Scalar(Kind.BOOL)
    if which is O.STEP:
        return integer(-_SECONDS_A_DAY, _SECONDS_A_DAY)
    if which is O.QUIRK_DATA:
        return Scalar(Kind.BYTES, 0, MAX_BYTES)
    types = [arg.type for arg in args]
    if types[0].kind is Kind.DECFLOAT or which is O.TO_DECFLOAT:
        return _of_decfloat(which, types)
    if types[0].kind is Kind.DECIMAL or which is O.RESCALE:
        return _of_decimal(which, types)
    return _of_date(which, args) if types[0].kind in KINDS else _of_text(which, types)


def _of_decimal(which: O, types: list[Scalar]) -> Scalar | None:
    match which, types:
        case ((O.ADD | O.SUB), [a, b]):
            scale = max(a.low, b.low)
            return decimal(max(map(_whole_digits, types)) + 1 + scale, scale)
        case O.MUL, [a, b]:
            return decimal(a.high + b.high, a.low + b.low)
        case ((O.ABS | O.SIGNED_LIKE), [a, *_]):
            return a
        case ((O.RESCALE | O.CUT), [a, scale]):
            carry = which is O.RESCALE and a.kind is Kind.DECIMAL and scale.low < a.low
            return decimal(_whole_digits(a) + carry + scale.low, scale.low)
        case O.DIVIDE, [a, b, scale]:
            return decimal(_whole_digits(a) + b.low + scale.low, scale.low)
        case O.DIGITS, [a]:
            # Firebird does not hold a column to its declared digits.
            return string(Kind.STR, 1, MAX_DIGITS + 4)
    return None


def _of_decfloat(which: O, types: list[Scalar]) -> Scalar:
    if which is O.CUT:
        return decimal(MAX_DIGITS, types[1].low)
    return string(Kind.STR, 1, _LONGEST_DECFLOAT) if which is O.DECFLOAT_TEXT else DECFLOAT


def _of_date(which: O, args: tuple[Expr, ...]) -> Scalar | None:
    match which, args:
        case O.DATE_PART, (_, Const(str(part))):
            return DATE_PARTS[part]
        case ((O.ADD_MONTHS | O.ADD_DAYS | O.ADD_TICKS), (start, _)):
            return start.type.or_null(False)
        case O.TO_UTC, _:
            return TIMESTAMP
        case O.FIX_OFFSET, (moment,):
            return moment.type
        case O.TO_AWARE, _:
            return AWARE
        case O.UTC_OFFSET, _:
            return integer(-24 * 60, 24 * 60)
        case O.DAYS_BETWEEN, _:
            return integer(-DAYS, DAYS)
        case O.TICKS_BETWEEN, _:
            return integer(-DAYS * TICKS_A_DAY, DAYS * TICKS_A_DAY)
        case O.DIGITS, _:
            return string(Kind.STR, 10, 10)
    return {O.TO_DATE: DATE, O.TO_TIME: TIME, O.TO_TIMESTAMP: TIMESTAMP, O.COMBINE: TIMESTAMP}.get(which)


def _of_text(which: O, types: list[Scalar]) -> Scalar | None:
    match which, types:
        case O.MAP_CASE, [s, _]:
            return string(Kind.STR, s.low, 3 * s.high)
        case ((O.STRIP | O.SQUEEZE | O.PIECE), [s, *_]):
            return string(Kind.STR, 0, s.high).or_null(s.nullable)
        case O.REPLACE, [s, old, new]:
            return string(Kind.STR, 0, s.high + s.high // max(old.low, 1) * max(new.high - old.low, 0))
        case O.WEAVE, [s, part]:
            return string(Kind.STR, s.low, s.high + (s.high + 1) * part.high)
        case O.PLAIN_DIGITS, _:
            return string(Kind.STR, 1, 22)
        case O.REVERSE, [s]:
            return s.or_null(False)
        case O.GROUP, [s, _, _]:
            return string(Kind.STR, s.low, s.high + s.high // 3)
        case O.HEX, [data]:
            return string(Kind.STR, 2 * data.low, 2 * data.high)
        case O.DIGEST, _:
            return string(Kind.BYTES, 16, 64)
        case O.UNHEX, [s]:
            return string(Kind.BYTES, s.low // 2, s.high // 2)
        case O.NEXT_UUID, _:
            return string(Kind.BYTES, 16, 16)
        case O.RADIX, _:
            return string(Kind.STR, 1, 64)
    return None

"""`date`, naive `datetime` and `time`, and `timedelta`, which is held as its microseconds."""

from __future__ import annotations

import calendar
import functools
from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from typing import Any

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op
from doomc.codegen.ir.type_rules import DASH, DAYS
from doomc.codegen.manifest.slots import TICK

from ..core import constants, expressions
from ..core.context import Context
from ..core.conversions import as_float, as_integer, coerce, exact_float, is_integer, not_none
from ..core.refusals import RefusalError, unsupported
from ..core.values import Value, boolean, constant_of, integer, tuple_of
from ..program import describing, resolving, types
from ..program.types import DATE, DATETIME, TIME, TIMEDELTA
from ..standard import templates
from ..support import durations, iso_times

SECOND = 1_000_000
DAY = 86_400 * SECOND
_FIRST_DAY = ir.const(date.min)
_ISO_DATE = ir.const(
    b"[0-9]{4}([0-9]{4}|W[0-9]{2,3}|-[0-9]{2}-[0-9]{2}|-W[0-9]{2}(-[0-9])?)".replace(
        b"0-9", b"[:DIGIT:]"
    ).replace(b"-", DASH)
)
_ZERO = integer(ir.ZERO)
_DATE_FIELDS = ("year", "month", "day")
_TIME_FIELDS = {"hour": 24, "minute": 60, "second": 60, "microsecond": SECOND}


def constant(value: date | time | timedelta) -> Value:
    kind = resolving.resolve(type(value))
    if getattr(value, "fold", 0):
        raise RefusalError("constant", f"{value} has a fold, and no time zone", "leave out the fold")
    try:
        (part,) = describing.encode(kind, value)
    except OverflowError as error:
        raise RefusalError(
            "constant", str(error), "leave out tzinfo, and round the microseconds to hundreds"
        ) from error
    if isinstance(part, int) and abs(part) > ir.scalars.MAX64:
        raise RefusalError(
            "constant",
            "this timedelta is too long",
            "keep it under 100,000,000 days, or count days in an int",
        )
    return Value(kind, (ir.const(part),))


def _times(count: ir.Expr, size: int) -> ir.Expr:
    return count if size == 1 else op(O.MUL, count, size)


def _in_units(length: ir.Expr, size: int) -> ir.Expr | None:
    """A length in units of this size, if it is plainly a whole number of them."""
    match length:
        case ir.Const(int(count)) if count % size == 0:
            return ir.const(count // size)
        case ir.Op(O.MUL, (count, ir.Const(int(factor)))) if factor % size == 0:
            return _times(count, factor // size)
    return None


def _days(length: ir.Expr) -> ir.Expr:
    return _in_units(length, DAY) or op(O.FLOOR_DIV, length, DAY)


def _add_length(cx: Context, start: Value, length: ir.Expr, *, back: bool) -> Value:
    if start.type == DATE or _in_units(length, DAY):
        which, count = O.ADD_DAYS, _days(length)
    elif ticks := _in_units(length, TICK):
        which, count = O.ADD_TICKS, ticks
    else:
        length = cx.share(length)
        # What is finer than a tick is an overflow.
        excess = op(O.NARROW, op(O.TRUNC_MOD, length, TICK), 0, 0)
        which, count = O.ADD_TICKS, op(O.ADD, op(O.TRUNC_DIV, length, TICK), excess)
    return Value(start.type, (op(which, start.expr, op(O.SUB, 0, count) if back else count),))


def binary(cx: Context, which: O | None, left: Value, right: Value) -> Value | None:
    if which in (O.ADD, O.MUL) and right.type != left.type and (left.type == TIMEDELTA) == (which is O.ADD):
        left, right = right, left
    match which, left.type, right.type:
        case ((O.ADD | O.SUB), types.Date() | types.DateTime(), types.TimeDelta()):
            return _add_length(cx, left, right.expr, back=which is O.SUB)
        case O.SUB, types.Date(), types.Date():
            return _length(op(O.MUL, op(O.DAYS_BETWEEN, left.expr, right.expr), DAY))
        case O.SUB, types.DateTime(), types.DateTime():
            return _length(op(O.MUL, op(O.TICKS_BETWEEN, left.expr, right.expr), TICK))
        case ((O.ADD | O.SUB | O.FLOOR_MOD) as operator, types.TimeDelta(), types.TimeDelta()):
            return _length(op(operator, left.expr, right.expr))
        case O.FLOOR_DIV, types.TimeDelta(), types.TimeDelta():
            return integer(op(O.FLOOR_DIV, left.expr, right.expr))
        case O.TRUE_DIV, types.TimeDelta(), types.TimeDelta():
            return _ratio(cx, left.expr, right.expr)
        case O.TRUE_DIV, types.TimeDelta(), other if is_integer(other):
            return _length(
                templates.call(cx, durations.divided, integer(left.expr), as_integer(cx, right)).expr
            )
        case ((O.MUL | O.FLOOR_DIV) as operator, types.TimeDelta(), other) if is_integer(other):
            count = as_integer(cx, right).expr
            is_constant = operator is O.MUL and isinstance(left.expr, ir.Const)
            return _length(op(operator, *((count, left.expr) if is_constant else (left.expr, count))))
    return None


def _length(microseconds: ir.Expr) -> Value:
    return Value(TIMEDELTA, (microseconds,))


def _ratio(cx: Context, first: ir.Expr, second: ir.Expr) -> Value:
    ticks = [_in_units(each, TICK) for each in (first, second)]
    pair = [each for each in ticks if each] if all(ticks) else [first, second]
    return Value(types.FLOAT, (op(O.TRUE_DIV, *(exact_float(cx, integer(each)) for each in pair)),))


def part(moment: ir.Expr, name: str) -> ir.Expr:
    if name in ("second", "microsecond"):
        ticks, each_second = part(moment, "ticks"), SECOND // TICK
        if name == "second":
            return op(O.TRUNC_DIV, ticks, each_second)
        return op(O.MUL, op(O.TRUNC_MOD, ticks, each_second), TICK)
    return op(O.DATE_PART, moment, ir.const(name))


def attribute(cx: Context, holder: Value, name: str) -> Value | None:
    if (holder.type in (DATE, DATETIME) and name in _DATE_FIELDS) or (
        holder.type in (DATETIME, TIME) and name in _TIME_FIELDS
    ):
        return integer(part(holder.expr, name))
    if holder.type != TIMEDELTA:
        return None
    if name == "days":
        return integer(_days(holder.expr))
    if name == "seconds":
        return integer(op(O.FLOOR_DIV, op(O.FLOOR_MOD, holder.expr, DAY), SECOND))
    return integer(op(O.FLOOR_MOD, holder.expr, SECOND)) if name == "microseconds" else None


def _within(cx: Context, value: Value, name: str, low: int, high: int | ir.Expr) -> ir.Expr:
    number = cx.share(as_integer(cx, value).expr, name)
    if not isinstance(high, int) or not number.type.within(low, high):
        outside = ir.any_of(op(O.LT, number, low), op(O.GT, number, high))
        # Python raises OverflowError for what does not fit a C int.
        checked = op(O.NARROW, number, ir.scalars.MIN32, ir.scalars.MAX32)
        cx.fail("ValueError", f"{name} is out of range", when=ir.all_of(outside, op(O.SAME, checked, number)))
    return number


def _is_leap(year: ir.Expr) -> ir.Expr:
    def divides(n: int) -> ir.Expr:
        return op(O.EQ, op(O.TRUNC_MOD, year, n), 0)

    return ir.all_of(divides(4), ir.any_of(ir.negate(divides(100)), divides(400)))


def _month_length(year: ir.Expr, month: ir.Expr) -> ir.Expr:
    february = op(O.IF_ELSE, _is_leap(year), 29, 28)
    return op(O.SWITCH, month, 31, 2, february, 4, 30, 6, 30, 9, 30, 11, 30)


def _date(cx: Context, year: Value, month: Value, day: Value) -> Value:
    y, m = _within(cx, year, "year", 1, 9999), _within(cx, month, "month", 1, 12)
    d = _within(cx, day, "day", 1, 28 if day.parts[0].type.within(1, 28) else _month_length(y, m))
    numbers = [each.type.low for each in (y, m, d) if isinstance(each, ir.Const)]
    if len(numbers) == 3 and (known := _real_date(numbers)):
        return constant(known)
    first = op(O.ADD_MONTHS, _FIRST_DAY, op(O.ADD, op(O.MUL, y, 12), op(O.SUB, m, 13)))
    return Value(DATE, (first if d == ir.ONE else op(O.ADD_DAYS, first, op(O.SUB, d, 1)),))


def _real_date(numbers: list[int]) -> date | None:
    try:
        return date(*numbers)
    except (ValueError, OverflowError):
        return None


def _datetime(
    cx: Context,
    year: Value,
    month: Value,
    day: Value,
    hour: Value = _ZERO,
    minute: Value = _ZERO,
    second: Value = _ZERO,
    microsecond: Value = _ZERO,
) -> Value:
    midnight = Value(DATETIME, (op(O.TO_TIMESTAMP, _date(cx, year, month, day).expr),))
    length: ir.Expr = ir.ZERO
    for (name, size), given in zip(_TIME_FIELDS.items(), (hour, minute, second, microsecond), strict=True):
        number = _within(cx, given, name, 0, size - 1)
        length = op(O.MUL, length, size) if number == ir.ZERO else op(O.ADD, op(O.MUL, length, size), number)
    return midnight if length == ir.ZERO else _add_length(cx, midnight, length, back=False)


def _timedelta(
    cx: Context,
    days: Value = _ZERO,
    seconds: Value = _ZERO,
    microseconds: Value = _ZERO,
    milliseconds: Value = _ZERO,
    minutes: Value = _ZERO,
    hours: Value = _ZERO,
    weeks: Value = _ZERO,
) -> Value:
    sizes = (DAY, SECOND, 1, 1_000, 60 * SECOND, 3_600 * SECOND, 7 * DAY)
    given = list(zip((days, seconds, microseconds, milliseconds, minutes, hours, weeks), sizes, strict=True))
    floats = {size: count for count, size in given if isinstance(types.without_none(count.type), types.Float)}
    terms = [_times(as_integer(cx, n).expr, size) for n, size in given if n != _ZERO and size not in floats]
    whole = functools.reduce(functools.partial(op, O.ADD), terms) if terms else ir.ZERO
    if not floats:
        return _length(whole)
    whole = cx.freeze(whole)
    fraction: ir.Expr = ir.const(0.0)
    for size in sorted(floats):  # Python adds up the fractions from the least unit on.
        count = Value(types.FLOAT, (as_float(cx, not_none(cx, floats[size])),))
        more, rest = templates.call(cx, durations.microseconds_in, count, integer(ir.const(size))).parts
        whole, fraction = op(O.ADD, whole, more), op(O.ADD, fraction, rest)
    return _length(
        templates.call(cx, durations.rounded, integer(whole), Value(types.FLOAT, (fraction,))).expr
    )


def _time(
    cx: Context, hour: Value = _ZERO, minute: Value = _ZERO, second: Value = _ZERO, microsecond: Value = _ZERO
) -> Value:
    one = integer(ir.ONE)
    return _time_of(cx, _datetime(cx, one, one, one, hour, minute, second, microsecond))


def _time_of(_: Context, moment: Value) -> Value:
    return Value(TIME, (op(O.TO_TIME, moment.expr),))


def _combine(cx: Context, date: Value, time: Value) -> Value:
    day, clock = not_none(cx, date), not_none(cx, time)
    day = Value(DATE, (_day_of(day),)) if day.type == DATETIME else coerce(cx, day, DATE)
    return Value(DATETIME, (op(O.COMBINE, day.expr, coerce(cx, clock, TIME).expr),))


def _replace(cx: Context, moment: Value, /, **changes: Value) -> Value:
    names = (*(_DATE_FIELDS if moment.type != TIME else ()), *(_TIME_FIELDS if moment.type != DATE else ()))
    if unknown := changes.keys() - set(names):
        raise unsupported(f"replacing {min(unknown)}", f"give some of {', '.join(names)}")
    whole = cx.share(moment.expr)
    fields = [changes.get(name) or integer(part(whole, name)) for name in names]
    return BUILTINS[{DATE: date, DATETIME: datetime, TIME: time}[moment.type]](cx, *fields)


def _day_of(moment: Value) -> ir.Expr:
    return moment.expr if moment.type == DATE else op(O.TO_DATE, moment.expr)


def _weekday(day: ir.Expr) -> ir.Expr:
    return op(O.TRUNC_MOD, op(O.ADD, part(day, "weekday"), 6), 7)


def _iso_calendar(cx: Context, moment: Value) -> Value:
    """A week belongs to the year of its Thursday."""
    day = cx.share(_day_of(moment))
    year = part(op(O.ADD_DAYS, day, op(O.SUB, 3, _weekday(day))), "year")
    parts = (year, part(day, "week"), op(O.ADD, _weekday(day), 1))
    return Value(types.Tuple((types.INT,) * 3, None, ("year", "week", "weekday")), parts)


def _from_ordinal(cx: Context, ordinal: Value, /) -> Value:
    return Value(DATE, (op(O.ADD_DAYS, _FIRST_DAY, op(O.SUB, _within(cx, ordinal, "ordinal", 1, DAYS), 1)),))


def _parse_date(cx: Context, text: ir.Expr) -> Value:
    """YYYY-MM-DD, YYYY-Www-D or YYYY-Www, each with its dashes or with none."""
    data = cx.share(op(O.ENCODE, op(O.SLICE, text, 0, 11)), "data")
    cx.fail("ValueError", "Invalid isoformat string", when=ir.negate(op(O.MATCHES, data, _ISO_DATE)))
    digits = cx.share(op(O.REPLACE, op(O.SLICE, text, 0, 10), ir.const("-"), ir.const("")), "digits")

    def number(start: int, count: int, source: ir.Expr = digits) -> Value:
        return integer(op(O.PARSE, op(O.SLICE, source, start, count)))

    return expressions.choose(
        cx,
        op(O.GE, op(O.FIND, digits, ir.const("W"), 0), 0),
        lambda: _of_week(cx, number(0, 4), number(5, 2), number(7, 1, op(O.CONCAT, digits, ir.const("1")))),
        lambda: _date(cx, number(0, 4), number(4, 2), number(6, 2)),
    )


def _of_week(cx: Context, year: Value, week: Value, day: Value) -> Value:
    """The first week is the one with 4 January, and the last the one with 28 December."""
    year = cx.shared(year)
    fourth = cx.share(_date(cx, year, integer(ir.ONE), integer(ir.const(4))).expr, "fourth")
    last_week = part(_date(cx, year, integer(ir.const(12)), integer(ir.const(28))).expr, "week")
    days = op(O.ADD, op(O.MUL, _within(cx, week, "week", 1, last_week), 7), _within(cx, day, "day", 1, 7))
    ordinal = op(
        O.SUB, op(O.ADD, op(O.DAYS_BETWEEN, fourth, _FIRST_DAY), days), op(O.ADD, _weekday(fourth), 7)
    )
    return _from_ordinal(cx, integer(ordinal))


def _from_iso(cls: type[date] | type[time]) -> Callable[..., Value]:
    def lower(cx: Context, text: Value, /) -> Value:
        text = coerce(cx, not_none(cx, text), types.Str())
        if not isinstance(text.expr, ir.Const):
            if cls is date:
                return _parse_date(cx, cx.share(text.expr))
            if cls is time:
                return templates.expand(cx, "read(text.removeprefix('T'))", read=iso_times.time_of, text=text)
            return templates.call(cx, iso_times.datetime_of, text)
        try:
            return constants.value_of(cx, cls.fromisoformat(constant_of(text, str, "the text of a date")))
        except ValueError as error:
            raise RefusalError("constant", str(error), 'write it like "2024-02-29"') from error

    return lower


def _month_range(cx: Context, year: Value, month: Value) -> Value:
    y = cx.share(coerce(cx, year, types.Int(1, 9999)).expr)
    m = cx.share(as_integer(cx, month).expr)
    cx.declarations.exceptions["IllegalMonthError"] = calendar.IllegalMonthError
    cx.fail("IllegalMonthError", "bad month number", when=ir.any_of(op(O.LT, m, 1), op(O.GT, m, 12)))
    first = _date(cx, integer(y), integer(m), integer(ir.ONE))
    return tuple_of([integer(_weekday(first.expr)), integer(_month_length(y, m))])


BUILTINS: dict[Any, Callable[..., Value]] = {
    date: _date,
    datetime: _datetime,
    timedelta: _timedelta,
    time: _time,
    datetime.combine: _combine,
    time.fromisoformat: _from_iso(time),
    date.today: lambda _: Value(DATE, (op(O.TO_DATE, op(O.NOW)),)),
    datetime.today: lambda _: Value(DATETIME, (op(O.NOW),)),
    datetime.now: lambda _: Value(DATETIME, (op(O.NOW),)),
    date.fromordinal: _from_ordinal,
    date.fromisocalendar: _of_week,
    date.fromisoformat: _from_iso(date),
    datetime.fromisoformat: _from_iso(datetime),
    calendar.isleap: lambda cx, year: boolean(_is_leap(cx.share(as_integer(cx, not_none(cx, year)).expr))),
    calendar.weekday: lambda cx, year, month, day: templates.expand(
        cx, "date(y if 1 <= y <= 9999 else 2000 + y % 400, m, d).weekday()", date=date, y=year, m=month, d=day
    ),
    calendar.monthrange: _month_range,
}
_OF_BOTH: dict[str, Callable[..., Value]] = {
    "replace": _replace,
    "weekday": lambda _, moment: integer(_weekday(moment.expr)),
    "isoweekday": lambda _, moment: integer(op(O.ADD, _weekday(moment.expr), 1)),
    "isocalendar": _iso_calendar,
    "toordinal": lambda _, moment: integer(op(O.ADD, op(O.DAYS_BETWEEN, _day_of(moment), _FIRST_DAY), 1)),
}
METHODS: dict[tuple[types.Type, str], Callable[..., Value]] = {
    **{(kind, name): lower for kind in (DATE, DATETIME) for name, lower in _OF_BOTH.items()},
    (DATETIME, "date"): lambda _, moment: Value(DATE, (_day_of(moment),)),
    (DATETIME, "time"): _time_of,
    (TIME, "replace"): _replace,
    (TIMEDELTA, "total_seconds"): lambda cx, length: _ratio(cx, length.expr, ir.const(SECOND)),
}

"""Time zones, and the datetimes that have one.

One with a fixed offset is a TIMESTAMP WITH TIME ZONE. One in a `ZoneInfo` follows other rules in Python,
which adds to its local time, so that zone is part of its type.
"""

from __future__ import annotations

import functools
import re
import zoneinfo
from collections.abc import Callable
from datetime import date, datetime, timedelta, timezone, tzinfo
from typing import Any

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op
from doomc.codegen.ir.scalars import MAX_OFFSET
from doomc.codegen.ir.values import time_zones
from doomc.codegen.manifest import codec
from doomc.codegen.manifest.slots import TICK
from doomc.dsl import fixed_offset

from ..core.context import Context
from ..core.conversions import as_integer, coerce, narrow, not_none
from ..core.refusals import RefusalError, mismatch, unsupported
from ..core.values import NONE, Value, constant_of, integer
from ..program import types
from ..program.types import AWARE, DATETIME, TIMEDELTA
from . import dates, formats

_SECOND = 1_000_000 // TICK
"""In ticks."""
_EPOCH = ir.const(datetime(1970, 1, 1))
_ZERO = integer(ir.ZERO)
_FIXED = types.Zone()


def has_zone(value: Value) -> bool:
    return isinstance(value.type, types.Aware | types.Regional)


def zone_constant(zone: tzinfo) -> Value:
    if type(zone) is zoneinfo.ZoneInfo:
        return Value(types.Zone(zone), ())
    if type(zone) is not timezone:
        hint = "use a zoneinfo.ZoneInfo, or a datetime.timezone"
        raise RefusalError("constant", f"a {type(zone).__name__}'s methods are not compiled", hint)
    minutes, rest = divmod(zone.utcoffset(None), timedelta(minutes=1))
    if rest or abs(minutes) > MAX_OFFSET:
        hint = "use whole minutes, up to 14 hours"
        raise RefusalError("constant", f"Firebird has no time zone {zone}", hint)
    return Value(_FIXED, (ir.const(minutes),))


def moment_constant(moment: datetime) -> Value:
    assert moment.tzinfo is not None
    local = dates.constant(moment.replace(tzinfo=None, fold=0))
    if zone_constant(moment.tzinfo).type != _FIXED:
        return Value(types.Regional(moment.tzinfo), (local.expr, ir.const(bool(moment.fold))))
    try:
        return Value(AWARE, (ir.const(codec.with_fixed_offset(moment)),))
    except OverflowError as error:
        raise RefusalError("constant", f"{moment} is out of range in UTC", "give it the zone UTC") from error


def _timezone(cx: Context, offset: Value) -> Value:
    length = cx.share(coerce(cx, not_none(cx, offset), TIMEDELTA).expr)
    cx.fail("ValueError", "offset must be less than a day", when=op(O.GE, op(O.ABS, length), dates.DAY))
    return Value(_FIXED, (_minutes(cx, length, 60 * dates.SECOND),))


def _zone_info(cx: Context, key: Value) -> Value:
    name = constant_of(key, str, "the name of a time zone")
    try:
        return zone_constant(zoneinfo.ZoneInfo(name))
    except (ValueError, KeyError, OSError) as error:
        hint = 'use a name such as "Europe/Paris"; a system that has none needs the package tzdata'
        raise RefusalError("constant", f"there is no time zone {name!r}", hint) from error


def _minutes(cx: Context, offset: ir.Expr, each: int) -> ir.Expr:
    """An offset that is not whole minutes is an overflow."""
    offset = cx.share(offset, "offset")
    excess = op(O.NARROW, op(O.TRUNC_MOD, offset, each), 0, 0)
    return narrow(
        op(O.ADD, op(O.TRUNC_DIV, offset, each), excess), ir.scalars.integer(-MAX_OFFSET, MAX_OFFSET)
    )


def _looked_up(moment: ir.Expr, steps: bytes) -> ir.Expr:
    ticks = op(
        O.NARROW, op(O.TICKS_BETWEEN, moment, ir.const(time_zones.START)), 0, time_zones.SECONDS * _SECOND
    )
    return op(O.STEP, op(O.TRUNC_DIV, ticks, _SECOND), ir.const(steps))


def _offset_of_local_time(zone: tzinfo, local: ir.Expr, fold: ir.Expr) -> ir.Expr:
    later, earlier = (
        _looked_up(local, time_zones.offsets_by_local_time(zone, fold=each)) for each in (True, False)
    )
    return op(O.IF_ELSE, fold, later, earlier)


def _offset(moment: Value) -> ir.Expr:
    """In seconds. Here and below, the moment's parts are cheap to repeat."""
    if isinstance(moment.type, types.Regional):
        return _offset_of_local_time(moment.type.zone, *moment.parts)
    return op(O.MUL, op(O.UTC_OFFSET, moment.expr), 60)


def _shifted(moment: ir.Expr, seconds: ir.Expr, sign: int = 1) -> ir.Expr:
    return moment if seconds == ir.ZERO else op(O.ADD_TICKS, moment, op(O.MUL, seconds, sign * _SECOND))


def _utc(moment: Value) -> ir.Expr:
    if isinstance(moment.type, types.Regional):
        return _shifted(moment.parts[0], _offset(moment), -1)
    return op(O.TO_UTC, moment.expr)


def _local(cx: Context, moment: Value) -> Value:
    if isinstance(moment.type, types.Regional):
        return Value(DATETIME, moment.parts[:1])
    moment = cx.shared(moment)
    return Value(DATETIME, (_shifted(_utc(moment), _offset(moment)),))


def _zone(cx: Context, given: Value) -> Value:
    given = not_none(cx, given, "OverflowError")
    if not isinstance(given.type, types.Zone):
        raise mismatch("a time zone", given.type)
    return cx.shared(given)


def _region(zone: Value) -> tzinfo | None:
    assert isinstance(zone.type, types.Zone)
    return zone.type.region


def _of_utc(cx: Context, utc: ir.Expr, zone: Value) -> Value:
    if not (region := _region(zone)):
        return Value(AWARE, (op(O.TO_AWARE, utc, zone.expr),))
    utc = cx.share(utc, "utc")
    offset = cx.share(_looked_up(utc, time_zones.offsets_by_utc(region)), "offset")
    local = cx.share(_shifted(utc, offset), "local")
    return Value(
        types.Regional(region), (local, op(O.NE, _offset_of_local_time(region, local, ir.FALSE), offset))
    )


def _of_local_time(local: ir.Expr, zone: Value, fold: ir.Expr = ir.FALSE) -> Value:
    if region := _region(zone):
        return Value(types.Regional(region), (local, fold))
    return Value(AWARE, (op(O.TO_AWARE, _shifted(local, op(O.MUL, zone.expr, 60), -1), zone.expr),))


def _zone_of(cx: Context, moment: Value) -> Value:
    if isinstance(moment.type, types.Regional):
        return Value(types.Zone(moment.type.zone), ())
    return Value(_FIXED, (cx.share(op(O.NARROW, op(O.UTC_OFFSET, moment.expr), -MAX_OFFSET, MAX_OFFSET)),))


def with_fixed_offset(cx: Context, moment: Value) -> Value:
    moment = cx.shared(not_none(cx, moment))
    if not has_zone(moment):
        raise mismatch("a datetime with a time zone", moment.type)
    if moment.type == AWARE:
        return moment
    return _of_local_time(moment.parts[0], Value(_FIXED, (cx.share(_minutes(cx, _offset(moment), 60)),)))


def _note_fold(cx: Context, use: str) -> None:
    """Python's other datetimes, and its times, carry a `fold` too. Ours don't, so none may get one back."""
    cx.declarations.fold_uses.add(use)
    if len(cx.declarations.fold_uses) > 1:
        message = (
            "this program takes a local time out of a ZoneInfo, and puts one in, so its fold would be lost"
        )
        raise RefusalError("unsupported", message, "write .replace(fold=0) where the time is taken out")


def _fold(cx: Context, given: Value) -> ir.Expr:
    number = cx.share(as_integer(cx, given).expr, "fold")
    cx.fail(
        "ValueError", "fold must be either 0 or 1", when=ir.any_of(op(O.LT, number, 0), op(O.GT, number, 1))
    )
    return op(O.EQ, number, 1)


def replace(cx: Context, moment: Value, /, **changes: Value) -> Value:
    """That of any datetime."""
    zone, given_fold = changes.pop("tzinfo", None), changes.pop("fold", None)
    if moment.type == DATETIME and not (zone or given_fold):
        return dates.METHODS[DATETIME, "replace"](cx, moment, **changes)
    moment = cx.shared(moment)
    is_regional = isinstance(moment.type, types.Regional)
    local = _local(cx, moment) if has_zone(moment) else moment
    local = dates.METHODS[DATETIME, "replace"](cx, local, **changes) if changes else local
    zone = zone or (_zone_of(cx, moment) if has_zone(moment) else NONE)
    zone = zone if zone.type == types.NOTHING else _zone(cx, zone)
    fold = _fold(cx, given_fold) if given_fold else moment.parts[1] if is_regional else ir.FALSE
    if zone.type in (types.NOTHING, _FIXED):
        if fold != ir.FALSE:
            _note_fold(cx, "drops")
    elif not (given_fold or is_regional or isinstance(moment.expr, ir.Const)):
        _note_fold(cx, "gives")
    return local if zone.type == types.NOTHING else _of_local_time(local.expr, zone, fold)


def _datetime(
    cx: Context,
    year: Value,
    month: Value,
    day: Value,
    hour: Value = _ZERO,
    minute: Value = _ZERO,
    second: Value = _ZERO,
    microsecond: Value = _ZERO,
    tzinfo: Value = NONE,
    *,
    fold: Value = _ZERO,
) -> Value:
    local = dates.BUILTINS[datetime](cx, year, month, day, hour, minute, second, microsecond)
    return local if (tzinfo, fold) == (NONE, _ZERO) else replace(cx, local, tzinfo=tzinfo, fold=fold)


def _combine(cx: Context, date: Value, time: Value, tzinfo: Value = NONE) -> Value:
    local = dates.BUILTINS[datetime.combine](cx, _local(cx, date) if has_zone(date) else date, time)
    if tzinfo.type == types.NOTHING:
        return local
    return replace(cx, local, tzinfo=tzinfo, **({"fold": _ZERO} if isinstance(time.expr, ir.Const) else {}))


def _now(cx: Context, tz: Value = NONE) -> Value:
    if tz.type == types.NOTHING:
        return dates.BUILTINS[datetime.now](cx)
    return _of_utc(cx, op(O.ADD_TICKS, _EPOCH, op(O.EPOCH_TICKS)), _zone(cx, tz))


def _from_timestamp(cx: Context, timestamp: Value, tz: Value) -> Value:
    seconds = cx.share(as_integer(cx, timestamp).expr, "seconds")
    first, last = ((each - date(1970, 1, 1)).days * 86_400 for each in (date.min, date.max))
    # Past this, which error Python raises depends on the C library.
    seconds = op(O.NARROW, seconds, first, last + 86_399)
    return _of_utc(cx, _shifted(_EPOCH, seconds), _zone(cx, tz))


def _astimezone(cx: Context, moment: Value, /, tz: Value = NONE) -> Value:
    if tz.type == types.NOTHING:
        raise unsupported("astimezone() with no zone", "name one, such as UTC")
    moment, zone = cx.shared(moment), _zone(cx, tz)
    is_there = isinstance(moment.type, types.Regional) and moment.type.zone is _region(zone)
    return moment if is_there else _of_utc(cx, _utc(moment), zone)


def attribute(cx: Context, holder: Value, name: str) -> Value | None:
    if not has_zone(holder):
        return None
    if name == "tzinfo":
        return _zone_of(cx, holder)
    is_part = name in ("year", "month", "day", "hour", "minute", "second", "microsecond")
    return dates.attribute(cx, _local(cx, holder), name) if is_part else None


def _share_a_region(left: Value, right: Value) -> bool:
    """Python then compares and subtracts their local times."""
    return isinstance(left.type, types.Regional) and left.type == right.type


def binary(cx: Context, which: O | None, left: Value, right: Value) -> Value | None:
    if which is O.ADD and has_zone(right):
        left, right = right, cx.shared(left)
    if not has_zone(left):
        return None
    left = cx.shared(left)
    if has_zone(right) and which is O.SUB:
        pair = (left, cx.shared(right))
        moments = (each.parts[0] if _share_a_region(*pair) else _utc(each) for each in pair)
        return dates.binary(cx, which, *(Value(DATETIME, (each,)) for each in moments))
    if right.type == TIMEDELTA and (local := dates.binary(cx, which, _local(cx, left), right)):
        return _of_local_time(local.expr, _zone_of(cx, left))
    return None


def comparable(cx: Context, left: Value, right: Value) -> tuple[ir.Expr, ir.Expr] | None:
    """One with a fixed offset is left as it is, so that an index can find it."""
    if not (has_zone(left) and has_zone(right)):
        return None
    if _share_a_region(left, right):
        return left.parts[0], right.parts[0]
    first, second = (
        each.expr if each.type == AWARE else op(O.TO_AWARE, _utc(cx.shared(each)), 0)
        for each in (left, right)
    )
    return first, second


def equal_across_zones(cx: Context, left: Value, right: Value) -> ir.Expr | None:
    """In Python, a local time that is skipped or repeated equals no moment in another zone."""
    if not (has_zone(left) and has_zone(right)) or left.type == right.type:
        return None
    left, right = cx.shared(left), cx.shared(right)
    tests = [op(O.EQ, *(comparable(cx, left, right) or ()))]
    for each in (left, right):
        if isinstance(each.type, types.Regional):
            zone, local = each.type.zone, each.parts[0]
            tests.append(
                op(O.EQ, *(_offset_of_local_time(zone, local, fold) for fold in (ir.FALSE, ir.TRUE)))
            )
    return ir.all_of(*tests)


def _offset_text(cx: Context, moment: Value, separator: str) -> ir.Expr:
    minutes = cx.share(_minutes(cx, _offset(moment), 60), "minutes")
    parts = (op(each, op(O.ABS, minutes), 60) for each in (O.TRUNC_DIV, O.TRUNC_MOD))
    hours, rest = (formats.field(cx, integer(each), None, "02d").expr for each in parts)
    sign = op(O.IF_ELSE, op(O.LT, minutes, 0), ir.const("-"), ir.const("+"))
    return formats.concatenated(sign, hours, ir.const(separator), rest)


def isoformat(
    cx: Context, moment: Value, /, sep: Value | None = None, timespec: Value | None = None
) -> Value:
    moment = cx.shared(moment)
    local = formats.DATE_METHODS[DATETIME, "isoformat"](cx, _local(cx, moment), sep, timespec)
    return formats.text_value(local.expr, _offset_text(cx, moment, ":"))


def strftime(cx: Context, moment: Value, /, format: Value) -> Value:
    moment = cx.shared(moment)
    local, write = cx.shared(_local(cx, moment)), formats.DATE_METHODS[DATETIME, "strftime"]
    return formats.text_value(
        *(
            _offset_text(cx, moment, "")
            if each == "%z"
            else write(cx, local, formats.text_value(ir.const(each))).expr
            for each in re.findall(r"%z|(?:%[^z]|%$|[^%])+", constant_of(format, str, "a format"), re.DOTALL)
        )
    )


def _timestamp(cx: Context, moment: Value, /) -> Value:
    since = dates.binary(cx, O.SUB, Value(DATETIME, (_utc(cx.shared(moment)),)), Value(DATETIME, (_EPOCH,)))
    return dates.METHODS[TIMEDELTA, "total_seconds"](cx, since)


def _time(cx: Context, moment: Value, /) -> Value:
    return dates.METHODS[DATETIME, "time"](cx, replace(cx, moment, tzinfo=NONE))


def _on_local_time(lower: Callable[..., Value], cx: Context, moment: Value, /) -> Value:
    return lower(cx, _local(cx, moment))


def method(name: str) -> Callable[..., Value] | None:
    own: dict[str, Callable[..., Value]] = {
        "astimezone": _astimezone,
        "replace": replace,
        "isoformat": isoformat,
        "strftime": strftime,
        "timestamp": _timestamp,
        "time": _time,
        "utcoffset": lambda cx, moment: Value(
            TIMEDELTA, (op(O.MUL, _offset(cx.shared(moment)), dates.SECOND),)
        ),
    }
    naive = dates.METHODS.get((DATETIME, name))
    return own.get(name) or (naive and functools.partial(_on_local_time, naive))


BUILTINS: dict[Any, Callable[..., Value]] = {
    timezone: _timezone,
    zoneinfo.ZoneInfo: _zone_info,
    fixed_offset: with_fixed_offset,
    datetime: _datetime,
    datetime.combine: _combine,
    datetime.now: _now,
    datetime.fromtimestamp: _from_timestamp,
}

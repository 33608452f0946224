"""Operators on dates, times and timestamps."""

from __future__ import annotations

import zlib
from typing import TYPE_CHECKING

from sqlglot import exp

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir.values.time_zones import WIDTHS
from doomc.codegen.psql.literals import long_literal
from doomc.codegen.psql.nodes import Node, call, cast, iif, infix, joined, word

if TYPE_CHECKING:
    from ..support import Support
    from .expressions import Translator

_FIRST, _FIRST_IN_UTC = "TIMESTAMP '0001-01-01 00:00'", "TIMESTAMP '0001-01-01 00:00 +00:00'"
_AWARE = "TIMESTAMP WITH TIME ZONE"


def translate(translator: Translator, expr: ir.Op) -> Node | None:
    node = translator.node
    match expr.operator, expr.args:
        case O.NOW, _:
            return word("LOCALTIMESTAMP")
        case O.EPOCH_TICKS, _:
            epoch = word("TIMESTAMP '1970-01-01 00:00 +00:00'")
            milliseconds = call("DATEDIFF", word("MILLISECOND"), epoch, word("CURRENT_TIMESTAMP"))
            return cast(infix(exp.Mul, milliseconds, word(10)), "BIGINT")
        case O.TO_UTC, (moment,):
            milliseconds = call("DATEDIFF", word("MILLISECOND"), word(_FIRST_IN_UTC), node(moment))
            return call("DATEADD", word("MILLISECOND"), milliseconds, word(_FIRST))
        case O.UTC_OFFSET, (moment,):
            return call(_offset_reader(translator.support), node(moment))
        case O.FIX_OFFSET, (moment,):
            return with_fixed_offset(node(moment))
        case O.TO_AWARE, (moment, minutes):
            return call(_zone_setter(translator.support), node(moment), node(minutes))
        case O.STEP, (number, ir.Const(bytes(steps))):
            return call(_step_function(translator.support, steps), node(number))
        case O.TO_TIME, (moment,):
            return cast(node(moment), "TIME")
        case O.COMBINE, (day, time):
            return infix(exp.Add, node(day), node(time))
        case O.DATE_PART, (moment, ir.Const("ticks")):
            seconds = exp.Extract(this=word("SECOND"), expression=node(moment))
            return cast(infix(exp.Mul, seconds, word(10_000)), "INTEGER")
        case O.DATE_PART, (moment, ir.Const(str(part))):
            return exp.Extract(this=word(part.upper()), expression=node(moment))
        case O.ADD_MONTHS, (start, count):
            return call("DATEADD", word("MONTH"), node(count), node(start))
        case O.ADD_DAYS, (start, count):
            return call("DATEADD", word("DAY"), node(count), node(start))
        case O.ADD_TICKS, (start, count):
            milliseconds = cast(infix(exp.Mul, node(count), word("0.1")), "NUMERIC(18, 1)")
            return call("DATEADD", word("MILLISECOND"), milliseconds, node(start))
        case O.DAYS_BETWEEN, (later, earlier):
            return call("DATEDIFF", word("DAY"), node(earlier), node(later))
        case O.TICKS_BETWEEN, (later, earlier):
            milliseconds = call("DATEDIFF", word("MILLISECOND"), node(earlier), node(later))
            return cast(infix(exp.Mul, milliseconds, word(10)), "BIGINT")
    return None


def with_fixed_offset(moment: Node) -> Node:
    """A client that is given a region's name can't tell the offset of a local time that is repeated."""
    hours, minutes = (
        exp.Extract(this=word(f"TIMEZONE_{each}"), expression=moment) for each in ("HOUR", "MINUTE")
    )
    sign = iif(infix(exp.LT, infix(exp.Add, hours, minutes), word(0)), word("'-'"), word("'+'"))
    offset = joined(exp.DPipe, [sign, call("ABS", hours), word("':'"), call("ABS", minutes)])
    return exp.Paren(this=exp.AtTimeZone(this=exp.Paren(this=moment), zone=exp.Paren(this=offset)))


def _offset_reader(support: Support) -> str:
    body = (
        "BEGIN\n  RETURN EXTRACT(TIMEZONE_HOUR FROM moment) * 60 + EXTRACT(TIMEZONE_MINUTE FROM moment);\nEND"
    )
    return support.function("utc_offset", {"moment": _AWARE}, "INTEGER", lambda: body)


def _zone_setter(support: Support) -> str:
    body = f"""\
DECLARE local_time TIMESTAMP;
BEGIN
  -- This raises for a local time past the year 9999, which Firebird would allow.
  local_time = DATEADD(MINUTE, minutes, utc);
  RETURN DATEADD(MILLISECOND, DATEDIFF(MILLISECOND, {_FIRST}, utc), {_FIRST_IN_UTC})
    AT TIME ZONE (IIF(minutes < 0, '-', '+') || (ABS(minutes) / 60) || ':' || MOD(ABS(minutes), 60));
END"""
    return support.function("aware", {"utc": "TIMESTAMP", "minutes": "INTEGER"}, _AWARE, lambda: body)


def _step_function(support: Support, steps: bytes) -> str:
    width = sum(WIDTHS)
    body = f"""\
DECLARE steps VARBINARY({len(steps)}) ={long_literal(steps)};
DECLARE low INTEGER = 0;
DECLARE high INTEGER = {len(steps) // width};
DECLARE middle INTEGER;
BEGIN
  WHILE (high - low > 1) DO
  BEGIN
    middle = (low + high) / 2;
    IF (CAST(SUBSTRING(steps FROM {width} * middle + 1 FOR {WIDTHS[0]}) AS BIGINT) <= n) THEN low = middle;
    ELSE high = middle;
  END
  RETURN SUBSTRING(steps FROM {width} * low + {WIDTHS[0] + 1} FOR {WIDTHS[1]});
END"""
    return support.function(f"offsets${zlib.crc32(steps):08x}", {"n": "BIGINT"}, "INTEGER", lambda: body)

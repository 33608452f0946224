"""Operators on dates, times and timestamps."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sqlglot import exp

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.psql.nodes import Node, call, cast, infix, word

if TYPE_CHECKING:
    from .expressions import Translator


def translate(translator: Translator, expr: ir.Op) -> Node | None:
    node = translator.node
    match expr.operator, expr.args:
        case O.NOW, _:
            return word("LOCALTIMESTAMP")
        case O.EPOCH_TICKS, _:
            epoch = word("TIMESTAMP '1970-01-01 00:00 +00:00'")
            milliseconds = call("DATEDIFF", word("MILLISECOND"), epoch, word("CURRENT_TIMESTAMP"))
            return cast(infix(exp.Mul, milliseconds, word(10)), "BIGINT")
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

"""`sorted` of what no query can sort: each item is put in its place in a list, found by bisection."""

from __future__ import annotations

import ast

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op

from ..core import comparisons, expressions, iteration
from ..core.context import Context
from ..core.conversions import item_type
from ..core.refusals import RefusalError
from ..core.values import Value, Variables, tuple_of
from ..program import types
from ..queries import recognition
from . import reductions, sequences


def pairs_in_order(cx: Context, node: ast.Call) -> Value:
    """A list of each item's key, or of nothing if the item is its own key, and the item."""
    options = {keyword.arg: keyword.value for keyword in node.keywords}
    if not options.keys() <= {"key", "reverse"}:
        raise RefusalError("arguments", "wrong arguments for sorted()", "sorted(items, key=..., reverse=...)")
    key = options.get("key")
    # Python has all the items before it asks for `reverse` or for any key.
    items = cx.frozen(iteration.collect(cx, node.args[0], None), "unsorted")
    descends = cx.freeze(expressions.condition(cx, options["reverse"])) if "reverse" in options else ir.FALSE
    made: list[Variables] = []

    def insert(item: Value) -> None:
        item = cx.frozen(item, "item")
        rank = cx.frozen(reductions.apply_key(cx, key, item), "key") if key else item
        if not recognition.is_sortable(rank.type):
            hint = "sort by numbers, strings, dates or tuples of them; give None a stand-in, as in `x or 0`"
            raise RefusalError("type", f"cannot order {types.describe(rank.type)}", hint, key)
        pair = tuple_of([rank if key else tuple_of([]), item])
        kind = types.List(types.Tuple((item_type(pair.items()[0].type), item.type)))
        made.append(cx.variables("sorted", kind))
        position = _place_of(cx, cx.read(made[0]), rank, 0 if key else 1, descends)
        sequences.store_slice(cx, made[0], (position, position), sequences.list_of(cx, kind, [pair]))

    loop = cx.body(lambda: iteration.iterate_operand(cx, items, insert))
    cx.emit(ir.Assign(made[0].vars[0], sequences.EMPTY), *loop)
    return cx.read(made[0])


def _place_of(cx: Context, pairs: Value, rank: Value, column: int, descends: ir.Expr) -> ir.Expr:
    """After all that it does not come before, so that equal items keep their order."""
    low, high = (cx.variables(hint, types.Int(0, ir.scalars.MAX_BYTES)).vars[0] for hint in ("low", "high"))
    label = cx.names.fresh("bisect")

    def halve() -> None:
        cx.emit(ir.If(op(O.GE, low, high), (ir.Break(label),)))
        middle = cx.freeze(op(O.SHR, op(O.ADD, low, high), 1), "middle")
        other = cx.frozen(sequences.item_at(cx, pairs, middle).items()[column], "other")
        tests = (comparisons.ordered(cx, which, rank, other) for which in (O.GT, O.LT))
        is_before = op(O.IF_ELSE, descends, *tests)
        cx.emit(ir.If(is_before, (ir.Assign(high, middle),), (ir.Assign(low, op(O.ADD, middle, 1)),)))

    cx.emit(ir.Assign(low, ir.ZERO), ir.Assign(high, sequences.length(pairs)))
    cx.emit(ir.Loop(label, cx.body(halve)))
    return low

"""`==` and `<` of lists, and the search for bytes in a bytearray."""

from __future__ import annotations

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars
from doomc.codegen.manifest.slot_code import holds_every_value

from ..core import comparisons
from ..core.context import Context
from ..core.refusals import RefusalError
from ..core.values import Value, integer, may_be_none
from ..library import sequences
from ..program import layout, types
from . import primitives, subscripts

_SEARCHED_AT_ONCE = 16_000


def fits_a_string(kind: types.Type) -> bool:
    """Whether every list of this type can be packed."""
    if not isinstance(kind, types.List) or kind.is_packed:
        return True
    parts = layout.scalars_of(kind.item)
    if not kind.limit or not parts or not all(map(holds_every_value, parts)):
        return False
    return kind.limit * layout.packing_of(kind).width <= scalars.MAX_BYTES


def _as_list(value: Value) -> Value:
    if isinstance(value.type, types.Bytes):
        return Value(types.List(types.U8, is_bytearray=True, is_packed=True), value.parts)
    return value


def equal(cx: Context, left: Value, right: Value) -> ir.Expr:
    """Of two lists, or of a bytearray and bytes."""
    left, right = cx.shared(_as_list(left)), cx.shared(_as_list(right))
    first, second = primitives.type_of(left), primitives.type_of(right)
    # 0.0 and -0.0 are equal, and are packed differently.
    if first.item == second.item and first.is_packed and second.is_packed and not _has_floats(first):
        return op(O.EQ, left.expr, right.expr)
    as_long = op(O.EQ, primitives.length(left), primitives.length(right))
    if types.UNKNOWN in (first.item, second.item):
        return as_long
    is_exact = all(map(holds_every_value, layout.scalars_of(first.item)))
    if first.item == second.item and is_exact and (fits_a_string(first) or fits_a_string(second)):
        packed = (primitives.packed(cx, first, primitives.whole(each)) for each in (left, right))
        return ir.all_of(as_long, op(O.EQ, *packed))
    result = cx.variables("equal", types.BOOL).vars[0]
    search = cx.body(
        lambda: cx.emit(ir.Assign(result, op(O.EQ, _shared_start(cx, left, right), primitives.length(left))))
    )
    cx.emit(ir.Assign(result, ir.FALSE), ir.If(ir.all_of(_are_given(left, right), as_long), search))
    return cx.freeze(result)


def _has_floats(kind: types.List) -> bool:
    return any(part.kind is ir.Kind.FLOAT for part in layout.scalars_of(kind.item))


def _are_given(*lists: Value) -> ir.Expr:
    """The statements of a comparison run before the test for None that guards its result."""
    return ir.all_of(*(ir.negate(op(O.IS_NULL, each.expr)) for each in lists if each.expr.type.nullable))


def _shared_start(cx: Context, left: Value, right: Value) -> ir.Expr:
    """How many of the first items are equal."""
    found: list[ir.Var] = []

    def search(label: str) -> None:
        with primitives.each_position(
            cx, op(O.MIN, primitives.length(left), primitives.length(right))
        ) as position:
            found.append(position)
            pair = (primitives.item_at(cx, each, position) for each in (left, right))
            cx.emit(ir.If(ir.negate(comparisons.equal(cx, *pair)), (ir.Break(label),)))

    cx.labelled("compared", search)
    return cx.freeze(found[0])


def ordered(cx: Context, which: O, left: Value, right: Value) -> ir.Expr:
    left, right = cx.shared(left), cx.shared(right)
    items = [primitives.type_of(each).item for each in (left, right)]
    sizes = primitives.length(left), primitives.length(right)
    if types.UNKNOWN in items:
        return op(which, *sizes)
    if any(map(may_be_none, items)):
        raise RefusalError(
            "type", "cannot order lists that may hold None", "give None a stand-in, as in `n or 0`"
        )
    result, position = cx.variables("ordered", types.BOOL).vars[0], _shared_start(cx, left, right)

    def by_items() -> None:
        pair = (primitives.item_at(cx, each, position) for each in (left, right))
        cx.emit(ir.Assign(result, comparisons.ordered(cx, which, *pair)))

    cx.emit(
        ir.If(
            op(O.LT, position, op(O.MIN, *sizes)), cx.body(by_items), (ir.Assign(result, op(which, *sizes)),)
        )
    )
    return cx.freeze(result)


def find(cx: Context, items: Value, wanted: ir.Expr, bounds: sequences.Bounds) -> Value:
    """Where some bytes are in a bytearray that may be longer than any string."""
    items, wanted = cx.frozen(items, "items"), cx.freeze(wanted, "wanted")
    size = primitives.length(items)
    first = cx.freeze(sequences.from_start(cx, bounds[0] or ir.ZERO, size), "start")
    stop = cx.freeze(subscripts.extent(cx, items, (None, bounds[1]))[1], "stop")
    start, found = (cx.variables(hint, types.INT).vars[0] for hint in ("start", "found"))
    cx.emit(ir.Assign(start, first), ir.Assign(found, ir.const(-1)))
    is_done = ir.any_of(op(O.GE, found, 0), op(O.GT, start, op(O.SUB, stop, op(O.LEN, wanted))))
    with primitives.loop_until(cx, is_done):
        count = op(
            O.MIN, op(O.MAX, op(O.SUB, stop, start), 0), op(O.ADD, op(O.LEN, wanted), _SEARCHED_AT_ONCE)
        )
        block = primitives.packed(cx, primitives.BYTEARRAY, primitives.range_of(items, start, count))
        at = cx.freeze(op(O.FIND, block, wanted, 0), "at")
        cx.emit(ir.If(op(O.GE, at, 0), (ir.Assign(found, op(O.ADD, start, at)),)))
        cx.emit(ir.Assign(start, op(O.ADD, start, _SEARCHED_AT_ONCE)))
    return integer(cx.freeze(found))

"""The operators of dicts, sets, views, deques and tuples of any length."""

from __future__ import annotations

import ast
import collections
import operator as operators
from collections.abc import Callable, Mapping

import attrs

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op

from ..closures import callables
from ..core import expressions, iteration
from ..core.context import Context
from ..core.conversions import not_none
from ..core.refusals import RefusalError
from ..core.values import Each, Method, Operand, Static, Value
from ..program import types
from . import deques, dicts, hash_table, item_types, making, methods, recipes, references, set_order, tuples

KINDS = (types.Dict, types.View, types.Deque, types.AnyTuple)
_OF_COUNTS: dict[type[ast.operator], object] = {
    ast.Add: operators.add,
    ast.Sub: operators.sub,
    ast.BitOr: max,
    ast.BitAnd: min,
}


def is_container(operand: Operand) -> bool:
    if isinstance(operand, Static):
        return isinstance(operand.obj, Mapping | set | frozenset)
    return isinstance(operand, Value) and isinstance(types.without_none(operand.type), KINDS)


def iterate(cx: Context, whole: Value, each: Each, *, backwards: bool) -> None:
    if tuples.is_any_tuple(whole):
        tuples.iterate(cx, whole, each, backwards=backwards)
    elif isinstance(whole.type, types.Deque):
        deques.iterate(cx, whole, each, backwards=backwards)
    else:
        dicts.iterate(cx, whole, each, backwards=backwards)


def contains(cx: Context, whole: Value, wanted: Value) -> ir.Expr:
    if isinstance(whole.type, types.Deque | types.AnyTuple):
        return iteration.contains(cx, cx.frozen(wanted), whole)
    return dicts.contains(cx, whole, wanted)


def _check_subscript(whole: Value) -> None:
    if tuples.is_any_tuple(whole):
        raise RefusalError("frozen", "a tuple can't be changed", "change list(...) of it")
    if not isinstance(whole.type, types.Deque) and not dicts.is_dict(whole):
        raise RefusalError(
            "type", f"{types.describe(whole.type)} has no index", "index sorted(...) or list(...) of it"
        )


def item(cx: Context, whole: Value, key: Value) -> Value:
    if tuples.is_any_tuple(whole):
        return expressions.as_value(cx, expressions.item(cx, tuples.as_list(whole), key))
    _check_subscript(whole)
    return (deques.item if isinstance(whole.type, types.Deque) else dicts.item)(cx, whole, key)


def store(cx: Context, whole: Value, key: Value, value: Value) -> None:
    _check_subscript(whole)
    (deques if isinstance(whole.type, types.Deque) else dicts).store(cx, whole, key, value)


def augment(cx: Context, whole: Value, key: Value, combine: Callable[[Value], Value]) -> None:
    if dicts.is_dict(whole):
        dicts.augment(cx, whole, key, combine)
    else:
        store(cx, whole, key, combine(item(cx, whole, key)))


def delete(cx: Context, whole: Value, key: Value) -> None:
    _check_subscript(whole)
    if not dicts.is_dict(whole):
        raise RefusalError("unsupported", f"`del` of an item of {types.describe(whole.type)}", "use remove()")
    dicts.delete(cx, whole, key)


def _flavour(operand: Operand) -> type | None:
    if isinstance(operand, Static):
        return type(operand.obj)
    return (
        operand.type.flavour if isinstance(operand, Value) and isinstance(operand.type, types.Dict) else None
    )


def _is_like_set(operand: Operand) -> bool:
    kind = operand.type if isinstance(operand, Value) else None
    return set_order.is_set(operand) or (isinstance(kind, types.View) and kind.part != "values")


def as_set(cx: Context, operand: Operand) -> Value:
    """A set as it is, and anything else as a new one."""
    if isinstance(operand, Value) and set_order.is_set(operand):
        return not_none(cx, operand)
    made = making.set_of(cx, operand)
    assert isinstance(made.type, types.Dict)
    return (
        Value(attrs.evolve(made.type, flavour=frozenset), made.parts)
        if _flavour(operand) is frozenset
        else made
    )


def dict_of(cx: Context, mapping: Operand) -> Value:
    """A dict as it is, and a constant one as a copy."""
    if isinstance(mapping, Value):
        return mapping
    flavour = _flavour(mapping) if _flavour(mapping) is collections.OrderedDict else dict
    made = hash_table.new(cx, item_types.dict_for(cx, making.items_of(cx, mapping), flavour or dict))
    making.update(cx, made, mapping)
    return made


def copy_if_constant(cx: Context, operand: Operand) -> Operand:
    """For a caller that will neither change it nor keep it."""
    if not isinstance(operand, Static) or not is_container(operand):
        return operand
    return as_set(cx, operand) if set_order.is_set(operand) else dict_of(cx, operand)


def searchable(cx: Context, operand: Operand) -> Operand:
    """Something with no repeats to loop over, in which `in` is quick."""
    return set_order.in_any_order(operand if _is_like_set(operand) else as_set(cx, operand))


def combine_sets(
    cx: Context, operator: ast.operator, left: Operand, right: Operand, *, in_place: bool
) -> Value:
    if isinstance(operator, ast.BitAnd) and set_order.has_unlike_equals(
        cx.capture(lambda: _like(cx, left))[1].key
    ):
        message = "which of two equal floats or Decimals an intersection keeps depends on the sets' sizes"
        raise RefusalError("order", message, "say which: {each for each in first if each in second}")
    if not in_place and isinstance(operator, ast.BitAnd | ast.Sub):
        first, second = searchable(cx, left), searchable(cx, right)
        result = hash_table.new(cx, _like(cx, left))
        methods.follow(
            cx,
            recipes.add_shared if isinstance(operator, ast.BitAnd) else recipes.add_unshared,
            result,
            first,
            second,
        )
    else:
        result = expressions.as_value(cx, left) if in_place else making.set_of(cx, left)
        if isinstance(operator, ast.BitAnd):
            methods.follow(
                cx, recipes.keep_only, result, set_order.in_any_order(result), searchable(cx, right)
            )
        elif isinstance(operator, ast.BitXor):
            methods.follow(cx, recipes.toggle_all, result, searchable(cx, right))
        else:
            recipe = recipes.add_all if isinstance(operator, ast.BitOr) else recipes.discard_all
            methods.follow(cx, recipe, result, set_order.in_any_order(right))
    assert isinstance(result.type, types.Dict)
    return Value(
        attrs.evolve(result.type, flavour=frozenset if _flavour(left) is frozenset else set), result.parts
    )


def _like(cx: Context, members: Operand) -> types.Dict:
    if isinstance(members, Value) and isinstance(members.type, types.Dict):
        return attrs.evolve(members.type, flavour=set)
    return item_types.dict_for(cx, set_order.in_any_order(members), set)


def _ready(cx: Context, operand: Operand) -> Operand:
    return cx.frozen(not_none(cx, operand)) if isinstance(operand, Value) else operand


def binary(
    cx: Context, operator: ast.operator, left: Operand, right: Operand, *, in_place: bool = False
) -> Value:
    """With `in_place`, for `left op= right`, which changes a mutable left side and gives it."""
    left, right = _ready(cx, left), _ready(cx, right)
    if tuples.is_any_tuple(left) or tuples.is_any_tuple(right):
        return tuples.binary(cx, operator, left, right)
    if in_place and isinstance(left, Static) and _flavour(left) is not frozenset:
        raise RefusalError("constant", f"{left.name} is a constant", "change a copy of it")
    is_algebra = isinstance(operator, ast.BitOr | ast.BitAnd | ast.Sub | ast.BitXor)
    if is_algebra and _is_like_set(left) and _is_like_set(right):
        return combine_sets(cx, operator, left, right, in_place=in_place and _flavour(left) is set)
    if _flavour(left) is _flavour(right) is collections.Counter and type(operator) in _OF_COUNTS:
        return _combine_counts(cx, operator, expressions.as_value(cx, left), right, in_place=in_place)
    is_plain = collections.Counter not in (_flavour(left), _flavour(right))
    # The class of a right side that is derived from the left's would be the result's.
    is_plain = is_plain and (in_place or _flavour(right) in (dict, _flavour(left)))
    if isinstance(operator, ast.BitOr) and making.is_mapping(left) and making.is_mapping(right) and is_plain:
        result = dict_of(cx, left)
        result = result if in_place or isinstance(left, Static) else dicts.copy(cx, result)
        making.update(cx, result, right)
        return result
    if isinstance(operator, ast.Add) and in_place and isinstance(getattr(left, "type", None), types.Deque):
        callables.apply(cx, Method(left, "extend"), [right])
        return expressions.as_value(cx, left)
    names = " and ".join(_describe(each) for each in (left, right))
    hint = "sets have | & - ^, dicts have |, and Counters have + - | &; convert one side to the other's class"
    if isinstance(operator, ast.Mod) and isinstance(getattr(left, "type", None), types.Str):
        hint = "use an f-string, or give % a tuple"
    raise RefusalError("type", f"this operator does not take {names}", hint)


def _describe(operand: Operand) -> str:
    return (
        types.describe(operand.type)
        if isinstance(operand, Value)
        else type(getattr(operand, "obj", operand)).__name__
    )


def _combine_counts(
    cx: Context, operator: ast.operator, left: Value, right: Operand, *, in_place: bool
) -> Value:
    combine = Static(_OF_COUNTS[type(operator)], "combine")
    if in_place and isinstance(operator, ast.BitAnd):
        methods.follow(cx, recipes.keep_least, left, right)
    elif in_place:
        methods.follow(cx, recipes.combine_in_place, left, right, combine)
    if in_place:
        return left
    assert isinstance(left.type, types.Dict)
    result = hash_table.new(cx, left.type)
    methods.follow(cx, recipes.combine_counts, result, left, right, combine)
    return result


def _holds(cx: Context, recipe: object, *given: Operand) -> ir.Expr:
    assert callable(recipe)
    return cx.freeze(expressions.as_value(cx, methods.follow(cx, recipe, *given)).expr)


def compare(cx: Context, which: O, left: Operand, right: Operand) -> ir.Expr:
    """`==`, or an order."""
    left, right = _ready(cx, left), _ready(cx, right)
    if tuples.is_any_tuple(left) or tuples.is_any_tuple(right):
        return tuples.compare(cx, which, left, right)
    if which in (O.GT, O.GE):
        return compare(cx, O.LT if which is O.GT else O.LE, right, left)
    if _is_like_set(left) and _is_like_set(right):
        first, second = searchable(cx, left), searchable(cx, right)
        sizes = (
            expressions.as_value(cx, callables.apply(cx, Static(len), [each])).expr
            for each in (first, second)
        )
        return ir.all_of(cx.freeze(op(which, *sizes)), _holds(cx, recipes.is_subset, first, second))
    if _flavour(left) is _flavour(right) is collections.Counter:
        agree = Static(operators.eq if which is O.EQ else operators.le, "agree")
        holds = _holds(cx, recipes.counts_agree, left, right, agree)
        return ir.all_of(holds, ir.negate(compare(cx, O.EQ, left, right))) if which is O.LT else holds
    if which is O.EQ and making.is_mapping(left) and making.is_mapping(right):
        pair = [dict_of(cx, each) for each in (left, right)]
        if any(map(_is_empty, pair)):
            return op(O.EQ, *(references.length(each) for each in pair))
        if _flavour(left) is _flavour(right) is collections.OrderedDict:
            return _holds(cx, recipes.have_same_order, *(making.items_of(cx, each) for each in pair))
        return _holds(cx, recipes.have_same_items, *pair)
    if which is O.EQ and all(isinstance(getattr(each, "type", None), types.Deque) for each in (left, right)):
        return _holds(cx, recipes.have_same_order, left, right)
    message = f"cannot {'compare' if which is O.EQ else 'order'} {_describe(left)} and {_describe(right)}"
    raise RefusalError("type", message, "convert one side to the other's type")


def _is_empty(value: Value) -> bool:
    return isinstance(value.type, types.Dict) and value.type.key == types.UNKNOWN

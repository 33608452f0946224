"""Lowers expressions, keeping Python's order of evaluation."""

from __future__ import annotations

import ast
import inspect
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any

import attrs

from doomc.codegen import ir
from doomc.codegen.analysis.effects import invokes
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, walk
from doomc.codegen.ir.names import stem

from ..closures import callables, definitions
from ..containers import constant_displays, tuples
from ..containers import making as containers
from ..containers import operators as container_operators
from ..iterators import builtins as iterators
from ..iterators import ranges
from ..library import big_integers, blobs, formats, sequences, special_methods
from ..lists import making, paged, primitives, splitting, subscripts
from ..program import classes, types
from ..queries import consumers, deferred, membership, recognition
from ..standard import regexes
from ..triggers import images
from . import arithmetic, assignment, attributes, calls, comparisons, constants, exceptions, iteration
from .context import Context
from .conversions import (
    as_integer,
    as_text,
    assume_not_none,
    coerce,
    common_type,
    discard,
    not_none,
    second_name,
    truth,
)
from .refusals import AlreadyReportedError, RefusalError, uncalled, unsupported
from .values import (
    Caught,
    Choice,
    Closure,
    Deferred,
    Field,
    Iterator,
    Method,
    Operand,
    Place,
    Static,
    Value,
    Variables,
    boolean,
    is_mutable,
    tuple_of,
)

_HOLDS = "$holds"
"""Names the temporary of an `and` or an `or`. A chain of them shares one."""
_ORDERS: dict[type[ast.cmpop], O] = {ast.Lt: O.LT, ast.LtE: O.LE, ast.Gt: O.GT, ast.GtE: O.GE}
_DESCRIPTIONS: dict[type[ast.expr], tuple[str, str]] = {
    ast.Yield: ("the value of a yield", "write `yield` as a statement"),
    ast.Starred: (
        "unpacking anything but a tuple",
        "pass the whole list, as in `max(items)`, or its items one by one",
    ),
}


def operand(cx: Context, node: ast.expr, expect: types.Type | None = None) -> Operand:
    """Lower an expression. `expect` only tells a new list the type of its items, or `split` to make none."""
    try:
        return _lower(cx, node, expect)
    except RefusalError as refusal:
        refusal.node = refusal.node or node
        raise


def value(cx: Context, node: ast.expr, expect: types.Type | None = None) -> Value:
    return as_value(cx, operand(cx, node, expect), node)


def as_value(cx: Context, lowered: Operand, node: ast.AST | None = None) -> Value:
    try:
        match lowered:
            case Value():
                return lowered
            case Static(obj, name):
                return constants.value_of(cx, obj, name)
            case Choice():
                return constants.choose(cx, lowered)
            case Method(Value(kind), name):
                raise uncalled(kind, name)
            case Method():
                raise unsupported("a method as a value", "call it, or wrap the call in a lambda")
            case Closure():
                return callables.value_of(cx, lowered)
            case Iterator():
                raise RefusalError(
                    "unsupported",
                    "an iterator can only be named, passed and looped over",
                    "write list(...) round it",
                )
            case Deferred():
                raise deferred.materialised(cx, lowered)
            case Caught():
                raise unsupported("an exception as a value", "use str(error) or type(error).__name__")
        return cx.read(lowered)
    except RefusalError as refusal:
        refusal.node = refusal.node or node
        raise


def unshared(cx: Context, lowered: Operand, node: ast.AST | None = None) -> Value:
    """A value that is about to be stored, and so must not be a field's list or a buffer that has a name."""
    if isinstance(lowered, Place):
        refusal = second_name()
        refusal.node = node
        raise refusal
    return as_value(cx, lowered, node)


def for_a_field(cx: Context, lowered: Operand, node: ast.AST | None = None) -> Value:
    """A field copies the items of a list, so that may be another field's."""
    return (as_value if primitives.is_list(lowered) else unshared)(cx, lowered, node)


def lazily(cx: Context, node: ast.expr) -> Operand:
    """An operand whose user can take the `Pieces` of a `split` in place of a list."""
    return operand(cx, node, types.PIECES if isinstance(node, ast.Call) else None)


def in_order(cx: Context, steps: Sequence[Callable[[], Operand]]) -> list[Operand]:
    """Lower operands from left to right, saving those that a later one's statements could disturb.

    One that may raise is evaluated in its turn too, ahead of any check that its user makes.
    """
    lowered = [cx.capture(step) for step in steps]
    results = []
    for n, (statements, result) in enumerate(lowered):
        cx.emit(*statements)
        later = tuple(stmt for body, _ in lowered[n + 1 :] for stmt in body)
        results.append(protect(cx, result, later) if len(steps) > 1 else result)
    return results


def protect(cx: Context, result: Operand, later: ir.Body) -> Operand:
    """An operand, saved in temporaries if the `later` statements could change it or raise before it."""
    written = walk.assigned(later)
    calls_out = any(isinstance(stmt, ir.Call) or invokes(stmt) for stmt in walk.statements(later))

    def keep(expr: ir.Expr) -> ir.Expr:
        at_risk = any(var.name in written or (calls_out and var.is_global) for var in walk.variables(expr))
        return cx.freeze(expr) if at_risk or ir.can_raise(expr, overflow=False) else expr

    match result:
        case Value(kind, parts):
            return Value(kind, tuple(map(keep, parts)))
        case Field():
            return attrs.evolve(result, row=keep(result.row))
        case Method(receiver, name):
            return Method(protect(cx, receiver, later), name)
    return result


def operands(
    cx: Context, nodes: Sequence[ast.expr], expect: Sequence[types.Type | None] = ()
) -> list[Operand]:
    def step(n: int) -> Callable[[], Operand]:
        return lambda: operand(cx, nodes[n], expect[n] if n < len(expect) else None)

    return in_order(cx, [step(n) for n in range(len(nodes))])


def values(cx: Context, nodes: Sequence[ast.expr], expect: Sequence[types.Type | None] = ()) -> list[Value]:
    return [as_value(cx, each, node) for each, node in zip(operands(cx, nodes, expect), nodes, strict=True)]


def condition(cx: Context, node: ast.expr) -> ir.Expr:
    """An expression of which only the truth matters."""
    match node:
        case ast.UnaryOp(ast.Not(), inner):
            return ir.negate(condition(cx, inner))
        case ast.BoolOp(operator, [first, *rest]):
            result = condition(cx, first)
            for each in rest:
                result = _short_circuit(cx, isinstance(operator, ast.And), result, each)
            return result
    if recognition.may_be_query(cx, node):
        needed, exists = cx.capture(lambda: consumers.exists(cx, recognition.select(cx, node, lazy=False)))
        if exists:
            cx.emit(*needed)
            return exists
    return truth(cx, value(cx, node))


def _short_circuit(cx: Context, is_and: bool, left: ir.Expr, node: ast.expr) -> ir.Expr:
    return _join(cx, is_and, left, *cx.capture(lambda: condition(cx, node)))


def _join(cx: Context, is_and: bool, left: ir.Expr, needed: ir.Body, right: ir.Expr) -> ir.Expr:
    if not needed:
        return op(O.AND if is_and else O.OR, left, right)
    if isinstance(left, ir.Var) and stem(left.name) == _HOLDS:
        holds = left
    else:
        holds = cx.temporary(_HOLDS, left.type)
        cx.emit(ir.Assign(holds, left))
    cx.emit(ir.If(holds if is_and else ir.negate(holds), (*needed, ir.Assign(holds, right, span=cx.span))))
    return holds


def choose(cx: Context, test: ir.Expr, then: Callable[[], Value], otherwise: Callable[[], Value]) -> Value:
    """One of two values, of which only one is evaluated."""
    arms = [cx.capture(then), cx.capture(otherwise)]
    kind = common_type(arms[0][1].type, arms[1][1].type)

    def finish(needed: ir.Body, result: Value) -> tuple[ir.Body, Value]:
        checks, converted = cx.capture(lambda: coerce(cx, result, kind))
        return needed + checks, converted

    (first_needs, first), (second_needs, second) = (finish(*arm) for arm in arms)
    if not first_needs and not second_needs and len(first.parts) == 1:
        return Value(kind, (op(O.IF_ELSE, test, first.expr, second.expr),))
    pairs = zip(first.parts, second.parts, strict=True)
    chosen = Variables(kind, tuple(cx.temporary("chosen", a.type.join(b.type)) for a, b in pairs))
    first_body = first_needs + cx.body(lambda: cx.write(chosen, first))
    cx.emit(ir.If(test, first_body, second_needs + cx.body(lambda: cx.write(chosen, second))))
    return cx.read(chosen)


def static(cx: Context, node: ast.expr) -> Any:
    """The object that a dotted name stands for at compile time, or None. Nothing is emitted."""
    match node:
        case ast.Name(name) if not cx.scope.is_local(name):
            return cx.scope.constants.get(name)
        case ast.Name(name) if isinstance(bound := cx.scope.bound.get(name), Static):
            return bound.obj
        case ast.Attribute(base, name):
            holder = static(cx, base)
            is_plain = isinstance(holder, ModuleType | type) and not classes.is_computed(holder, name)
            return getattr(holder, name, None) if is_plain else None
    return None


def _lower(cx: Context, node: ast.expr, expect: types.Type | None) -> Operand:
    if cx.scope.handling and (text := exceptions.text_of_caught(cx, node)):
        return text
    if isinstance(node, ast.BinOp | ast.UnaryOp) and (wide := big_integers.folded(cx, node)):
        return wide
    match node:
        case ast.Constant(constant):
            return constants.value_of(cx, constant)
        case ast.Name(name):
            return _name(cx, name)
        case ast.Attribute(base, name):
            return attributes.get(
                cx, (name == "get" and constant_displays.of(cx, base)) or operand(cx, base), name
            )
        case ast.Subscript():
            return _subscript(cx, node)
        case ast.Call():
            result = calls.call(cx, node, expect)
            is_split = isinstance(result, Value) and result.type == types.PIECES != expect
            return splitting.as_list(cx, as_value(cx, result), node, expect) if is_split else result
        case ast.BinOp(left, operator, right):
            return _binary(cx, left, operator, right, expect)
        case ast.UnaryOp(ast.Not(), _):
            return boolean(condition(cx, node))
        case ast.UnaryOp(ast.USub(), ast.Constant(int() | float() as number)):
            return constants.value_of(cx, -number)
        case ast.UnaryOp(operator, inner):
            return arithmetic.unary(cx, operator, value(cx, inner))
        case ast.BoolOp(operator, nodes):
            return _either(cx, isinstance(operator, ast.And), nodes)
        case ast.Compare(left, operators, others):
            if isinstance(others[0], ast.Constant) and others[0].value is None:
                images.note_test_for_none(cx, left)
            return boolean(_compare(cx, operand(cx, left), operators, others))
        case ast.IfExp(test, then, otherwise):
            return choose(
                cx,
                condition(cx, test),
                lambda: unshared(cx, operand(cx, then, expect), then),
                lambda: unshared(cx, operand(cx, otherwise, expect), otherwise),
            )
        case ast.NamedExpr(target, inner):
            if is_mutable(getattr(cx.scope.bound.get(target.id), "type", types.NOTHING)):
                message = f"the rest of this expression may still be using the old {target.id}"
                raise RefusalError("alias", message, "assign it in a statement of its own")
            assignment.assign(cx, target, unshared(cx, operand(cx, inner), inner))
            return _name(cx, target.id)
        case ast.Tuple(items):
            kinds = expect.items if isinstance(expect, types.Tuple) else ()
            expected = [each if _is_container_type(each) else None for each in kinds]
            return tuple_of([unshared(cx, each) for each in spread(cx, items, expected)])
        case ast.List():
            return making.display(cx, node, expect)
        case ast.ListComp():
            return making.collect(cx, node, expect)
        case ast.Dict() | ast.Set() | ast.DictComp() | ast.SetComp():
            return containers.expression(cx, node, expect)
        case ast.GeneratorExp():
            return iterators.of_generator_expression(cx, node)
        case ast.Lambda():
            return definitions.define(cx, node)
        case ast.JoinedStr(pieces):
            return formats.joined(cx, pieces)
    raise unsupported(
        *_DESCRIPTIONS.get(
            type(node),
            (f"this kind of expression ({type(node).__name__})", "use an f-string, or a plain call"),
        )
    )


def _is_container_type(kind: types.Type) -> bool:
    return isinstance(types.without_none(kind), types.List | types.Dict | types.Deque)


def spread(cx: Context, nodes: Sequence[ast.expr], expect: Sequence[types.Type | None] = ()) -> list[Operand]:
    """Operands, with each `*tuple` replaced by its items."""
    plain = [node.value if isinstance(node, ast.Starred) else node for node in nodes]
    results: list[Operand] = []
    for node, result in zip(nodes, operands(cx, plain, expect), strict=True):
        if isinstance(node, ast.Starred):
            is_list = isinstance(getattr(result, "type", None), types.List)
            if is_list or isinstance(result, Deferred | Iterator):
                hint = "unpack it first, as in `x, y, z = items`, and pass those"
                raise unsupported("`*` on anything but a tuple", hint)
            results += assignment.items_of(cx, as_value(cx, result, node))
        else:
            results.append(result)
    return results


def _name(cx: Context, name: str) -> Operand:
    if name in cx.scope.bound:
        bound = cx.scope.bound[name]
        if isinstance(bound, Deferred):
            raise deferred.materialised(cx, bound)
        return cx.read(bound) if isinstance(bound, Variables) and not is_mutable(bound.type) else bound
    if cx.scope.is_local(name):
        if cx.declarations.errors:
            raise AlreadyReportedError
        raise RefusalError("unassigned", f"{name} has no type yet", "assign or annotate it further up")
    if name not in cx.scope.constants:
        raise RefusalError("name", f"{name} is not defined", "define or import it")
    return constants.operand_of(cx, cx.scope.constants[name], name)


def _binary(
    cx: Context, left: ast.expr, operator: ast.operator, right: ast.expr, expect: types.Type | None
) -> Value:
    if isinstance(right, ast.List) and expect is None:
        peeked = cx.capture(lambda: operand(cx, left))[1]
        expect = peeked.type if isinstance(peeked, Value | Place) else None
    if isinstance(expect, types.List):
        expect = primitives.plain(expect)
    sides = operands(cx, [left, right], [expect, expect])
    if any(map(container_operators.is_container, sides)):
        return container_operators.binary(cx, operator, *sides)
    return arithmetic.binary(cx, operator, as_value(cx, sides[0], left), as_value(cx, sides[1], right))


def _either(cx: Context, is_and: bool, nodes: list[ast.expr]) -> Value:
    """`a and b` or `a or b`, where the value matters."""
    first = unshared(cx, operand(cx, nodes[0]), nodes[0])
    if len(nodes) == 1:
        return first
    needed, rest = cx.capture(lambda: _either(cx, is_and, nodes[1:]))
    if first.type == rest.type == types.BOOL:
        return boolean(_join(cx, is_and, first.expr, needed, rest.expr))
    first = cx.shared(first)

    def second() -> Value:
        cx.emit(*needed)
        return rest

    if is_and:
        return choose(cx, truth(cx, first), second, lambda: first)
    return choose(cx, truth(cx, first), lambda: assume_not_none(first), second)


def _compare(cx: Context, left: Operand, operators: list[ast.cmpop], others: list[ast.expr]) -> ir.Expr:
    operator, node = operators[0], others[0]
    if isinstance(operator, ast.In | ast.NotIn):
        if len(operators) > 1:
            raise unsupported("`in` as part of a chain of comparisons", "join the tests with `and`")
        found = _contains(cx, left, node)
        return found if isinstance(operator, ast.In) else ir.negate(found)
    left, right = in_order(cx, [lambda: left, lambda: operand(cx, node)])
    if not isinstance(operator, ast.Is | ast.IsNot):
        left, right = (container_operators.copy_if_constant(cx, each) for each in (left, right))
    first, second = as_value(cx, left), as_value(cx, right, node)
    if len(operators) > 1:
        first, second = cx.shared(first), cx.shared(second)
    if isinstance(operator, ast.Eq | ast.NotEq):
        test = special_methods.equality(cx, O.EQ if isinstance(operator, ast.Eq) else O.NE, first, second)
    elif isinstance(operator, ast.Is | ast.IsNot):
        test = comparisons.identical(cx, first, second)
    elif container_operators.is_container(first):
        test = container_operators.compare(cx, _ORDERS[type(operator)], first, second)
    else:
        test = comparisons.ordered(cx, _ORDERS[type(operator)], first, second)
    if isinstance(operator, ast.IsNot):
        test = ir.negate(test)
    if len(operators) == 1:
        return test
    return _join(cx, True, test, *cx.capture(lambda: _compare(cx, second, operators[1:], others[1:])))


def _contains(cx: Context, left: Operand, node: ast.expr) -> ir.Expr:
    if isinstance(node, ast.List | ast.Set) and not any(isinstance(each, ast.Starred) for each in node.elts):
        node = membership.searched_as_tuple(cx, node)
    if node in cx.sought:
        left = as_value(cx, left)
        if (test := membership.contains(cx, left, node)) is not None:
            return test
    if recognition.may_be_query(cx, node) or isinstance(node, ast.SetComp | ast.GeneratorExp):
        needed, found = cx.capture(lambda: consumers.contains(cx, cx.frozen(as_value(cx, left)), node))
        if found:
            cx.emit(*needed)
            return found
    left, container = in_order(cx, [lambda: left, lambda: constant_displays.of(cx, node) or lazily(cx, node)])
    subject = as_value(cx, left)
    if isinstance(container, Iterator):
        return iteration.contains(cx, cx.frozen(subject), container)
    is_plain = isinstance(container, Static) and not classes.has_operators(type(container.obj))
    if is_plain and isinstance(container, Static) and isinstance(container.obj, constants.CONTAINERS):
        options = [constants.value_of(cx, each) for each in container.obj]
        return comparisons.one_of(cx, subject, sorted(options, key=repr))
    whole = not_none(cx, as_value(cx, container, node))
    if answer := special_methods.call(cx, whole, "__contains__", subject):
        return truth(cx, answer)
    if container_operators.is_container(whole):
        return container_operators.contains(cx, whole, subject)
    if blobs.is_blob(whole):
        return op(O.GE, blobs.find(cx, whole, subject).expr, 0)
    if isinstance(whole.type, types.Numbers):
        return ranges.contains(cx, whole, subject)
    if types.is_tuple(whole.type):
        return comparisons.one_of(cx, subject, whole.items())
    if isinstance(whole.type, types.Pieces) or (
        isinstance(whole.type, types.List) and not whole.type.is_bytearray
    ):
        return iteration.contains(cx, cx.frozen(subject), whole)
    return op(O.GE, sequences.find(cx, as_text(whole), as_text(subject)).expr, 0)


def _subscript(cx: Context, node: ast.Subscript) -> Operand:
    if recognition.may_be_query(cx, node.value) and (picked := consumers.first_or_last(cx, node)):
        return picked
    if not isinstance(node.slice, ast.Slice):
        container, position = in_order(
            cx,
            [
                lambda: constant_displays.of(cx, node.value) or lazily(cx, node.value),
                lambda: operand(cx, node.slice),
            ],
        )
        return item(cx, container, as_value(cx, position, node.slice))
    whole, bounds = subscripts.cut_of(cx, node.value, node.slice)
    if isinstance(whole, Value) and tuples.is_any_tuple(whole):
        return tuples.of_list(as_value(cx, _sliced(cx, node, tuples.as_list(whole), bounds)))
    if container_operators.is_container(whole):
        raise RefusalError(
            "type", "a dict, a set or a deque has no slices", "slice list(...) or sorted(...) of it"
        )
    return _sliced(cx, node, whole, bounds)


def _sliced(cx: Context, node: ast.Subscript, whole: Operand, bounds: subscripts.Cut) -> Operand:
    if long_bytes := paged.of(cx, whole):
        return long_bytes.slice(bounds)
    numbers = (
        [each.parts[0] if each.parts else None for each in bounds] if isinstance(bounds, list) else bounds
    )
    if all(each is None or isinstance(each, ir.Const) for each in numbers) and numbers[2:] != [ir.ZERO]:
        cut = slice(*(each.type.low if each and not each.type.nullable else None for each in numbers))
        if isinstance(whole, Static) and isinstance(whole.obj, tuple):
            return Static(whole.obj[cut], whole.name)
        if isinstance(whole, Value) and types.is_tuple(whole.type):
            return tuple_of(cx.shared(whole).items()[cut])
        if (
            isinstance(whole, Value)
            and isinstance(as_text(whole).type, types.Str)
            and cut == slice(None, None, -1)
        ):
            return Value(types.Str(), (op(O.REVERSE, as_text(whole).expr),))
    sequence = not_none(cx, as_value(cx, whole, node.value))
    if blobs.is_blob(sequence) and not isinstance(bounds, list):
        return blobs.slice_of(cx, sequence, bounds)
    sequence = as_text(sequence)
    if types.is_tuple(sequence.type) and len({each.type for each in sequence.items()}) == 1:
        items = making.of_values(cx, types.List(types.UNKNOWN), cx.shared(sequence).items())
        return tuples.of_list(as_value(cx, _sliced(cx, node, items, bounds)))
    if isinstance(bounds, list):
        return subscripts.stepped_slice(cx, sequence, bounds)
    return (subscripts.slice_of if primitives.is_list(sequence) else sequences.slice_of)(cx, sequence, bounds)


def item(cx: Context, container: Operand, position: Value) -> Operand:
    """`container[position]`."""
    if isinstance(container, Static | Choice) and (found := constants.item_of(cx, container, position)):
        return found
    if long_bytes := paged.of(cx, container):
        return long_bytes.item(position)
    if isinstance(container, Static) and inspect.isclass(container.obj):
        raise unsupported(
            "indexing a class", "for an enum, look the name up in a constant dict(Kind.__members__)"
        )
    whole = not_none(cx, as_value(cx, container))
    if container_operators.is_container(whole):
        return container_operators.item(cx, whole, position)
    if blobs.is_blob(whole):
        return blobs.item(cx, whole, position)
    if isinstance(whole.type, types.Match):
        return regexes.group(cx, whole, position)
    if result := special_methods.call(cx, whole, "__getitem__", position):
        return result
    if isinstance(whole.type, types.Pieces):
        whole = cx.shared(whole)
        return splitting.piece(whole, op(O.INDEX, as_integer(cx, position).expr, whole.parts[2]))
    if not isinstance(whole.type, types.Tuple):
        return sequences.index(cx, whole, position)
    discard(cx, whole)
    items = assignment.items_of(cx, whole)
    chosen = op(O.INDEX, as_integer(cx, position).expr, len(items))
    if isinstance(chosen, ir.Const):
        return items[chosen.type.low]
    if not items:
        raise RefusalError("index", "an empty tuple has no items", "remove the index")
    kind = items[0].type
    for each in items:
        kind = common_type(kind, each.type)
    chosen = cx.share(chosen, "position")
    columns = zip(*(coerce(cx, each, kind).parts for each in items), strict=True)
    arms = ([each for pair in enumerate(column) for each in pair] for column in columns)
    return Value(kind, tuple(op(O.SWITCH, chosen, *arm[1:]) for arm in arms))

"""Instances that can change. Each is an array of one item, whose parts are its fields.

So two names for one object share it, as in Python, and one that has only one name is held in variables.
"""

from __future__ import annotations

import ast
import dataclasses
import inspect
from typing import Any

import attrs

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import arrays, op

from ..closures import definitions, expansion
from ..core import calls, constants, expressions
from ..core.context import Context
from ..core.conversions import coerce
from ..core.refusals import RefusalError, unsupported
from ..core.values import NONE, Closure, Operand, Value
from ..program import instances, layout, types

_SIGNS = {O.LT: "<", O.LE: "<=", O.GT: ">", O.GE: ">="}
_ORDER_METHODS = {O.LT: "__lt__", O.LE: "__le__", O.GT: "__gt__", O.GE: "__ge__"}


def has_field(holder: Value, name: str) -> bool:
    return isinstance(holder.type, types.Object) and name in instances.shape_of(holder.type.cls).fields


def _class_of(holder: Value) -> type[Any]:
    assert isinstance(holder.type, types.Object)
    return holder.type.cls


def _numbers(cls: type[Any], name: str) -> list[int]:
    """The parts that hold a field. One that may be unset begins with a flag."""
    return [n for n, (field, _) in enumerate(layout.object_parts(cls)) if field == name]


def read(cx: Context, holder: Value, name: str) -> Value:
    cls, held = _class_of(holder), cx.share(holder.expr, "holder")
    shape, numbers = instances.shape_of(cls), _numbers(cls, name)
    if name in shape.unproven:
        flag = arrays.item(held, ir.ZERO, numbers.pop(0), ir.scalars.BOOL.or_null())
        cx.fail("AttributeError", f"{name} has not been set", when=op(O.IS_NULL, flag))
    pairs = zip(numbers, layout.scalars_of(shape.fields[name]), strict=True)
    return Value(shape.fields[name], tuple(arrays.item(held, ir.ZERO, n, like) for n, like in pairs))


def write(cx: Context, holder: Value, name: str, value: Value) -> None:
    shape = instances.shape_of(_class_of(holder))
    parts = cx.shared(coerce(cx, value, shape.fields[name]), name).parts
    parts = (ir.TRUE, *parts) if name in shape.unproven else parts
    if parts:
        numbered = tuple(zip(_numbers(_class_of(holder), name), parts, strict=True))
        cx.emit(ir.Put(cx.share(holder.expr, "holder"), numbered, ir.ZERO))


def _new(cx: Context, cls: type[Any], given: dict[str, Value]) -> Value:
    shape = instances.shape_of(cls)
    parts: list[ir.Expr] = [ir.null(part) for _, part in layout.object_parts(cls)]
    for name in shape.given:
        value = given.get(name) or _usual(cx, cls, name)
        for n, part in zip(_numbers(cls, name), coerce(cx, value, shape.fields[name]).parts, strict=True):
            parts[n] = cx.share(part, name)
    made = cx.temporary(layout.table_name(cls), layout.scalars_of(types.Object(cls))[0])
    cx.emit(ir.New(made, arrays.items_of(made.type, parts)))
    return Value(types.Object(cls), (made,))


def _usual(cx: Context, cls: type[Any], name: str) -> Value:
    """A field's default, or the class's own attribute, which an instance sees until it has one."""
    fields = {each.name: each for each in instances.declared_fields(cls) if instances.has_default(each)}
    is_declared = name in fields and not instances.own_method(cls, "__init__")
    usual = fields[name].default if is_declared else getattr(cls, name)
    return expressions.as_value(cx, constants.operand_of(cx, usual, f"{cls.__name__}.{name}"))


def construct(cx: Context, cls: type[Any], node: ast.Call) -> Value:
    if inspect.isabstract(cls):
        raise RefusalError(
            "type", f"{cls.__name__} is abstract", "make an instance of a class derived from it"
        )
    shape = instances.shape_of(cls)
    if constructor := instances.own_method(cls, "__init__"):
        making, made = cx.capture(lambda: _new(cx, cls, {}))
        closure = definitions.of_function(cx, constructor, [made])
        given = expansion.arguments(cx, closure, node, [made])
        cx.emit(*making)
        expansion.call(cx, closure, given)
        return made
    positional, named = calls.arguments(
        cx, [], node, {name: shape.fields[name] for name in _argument_fields(cls)}
    )
    return _of_fields(cx, cls, calls.fields_given(cx, cls, positional, named))


def _argument_fields(cls: type[Any]) -> list[str]:
    fields = [each for each in instances.declared_fields(cls) if each.init]
    return [each.name for each in sorted(fields, key=lambda each: bool(each.kw_only))]


def _of_fields(cx: Context, cls: type[Any], given: dict[str, Value]) -> Value:
    made = _new(cx, cls, calls.with_factories(cx, cls, given, instances.shape_of(cls).fields))
    if finish := instances.post_init_of(cls):
        expansion.call(cx, definitions.of_function(cx, finish, [made]), [made])
    return made


def replaced(cx: Context, original: Value, changes: dict[str, Operand]) -> Value:
    """`dataclasses.replace` and `attrs.evolve`."""
    cls = _class_of(original)
    if instances.own_method(cls, "__init__") or not changes.keys() <= set(_argument_fields(cls)):
        raise RefusalError(
            "arguments", f"{cls.__name__} is not made of these fields", f"call {cls.__name__}(...)"
        )
    new = {name: cx.frozen(expressions.unshared(cx, each), name) for name, each in changes.items()}
    original = cx.frozen(original)
    return _of_fields(
        cx,
        cls,
        {name: new.get(name) or cx.frozen(read(cx, original, name)) for name in _argument_fields(cls)},
    )


def is_super(cx: Context, node: ast.Call) -> bool:
    match node.func:
        case ast.Attribute(ast.Call(function, [])):
            return expressions.static(cx, function) is super
    return False


def call_super(cx: Context, node: ast.Call) -> Operand | None:
    """`super().method(...)`, or None if the call is not that."""
    if not isinstance(node.func, ast.Attribute) or not is_super(cx, node):
        return None
    name = node.func.attr
    owner, code = cx.scope.constants.get("__class__"), cx.scope.function.__code__
    own = expressions.operand(cx, ast.Name(code.co_varnames[0])) if owner and code.co_argcount else NONE
    if (
        not isinstance(own, Value)
        or not isinstance(own.type, types.Object)
        or owner not in own.type.cls.__mro__
    ):
        raise unsupported("super() here", "call the other class's method by name: Base.method(self)")
    bases = own.type.cls.__mro__[own.type.cls.__mro__.index(owner) + 1 :]
    base = next((each for each in bases if name in vars(each)), None)
    if base is object and name == "__init__" and not node.args and not node.keywords:
        return NONE
    if not base or not (method := instances.own_method(base, name)):
        raise unsupported(f"super().{name}, which is not in the program's source,", "assign the fields here")
    closure = definitions.of_function(cx, method, [own])
    return expansion.call(cx, closure, expansion.arguments(cx, closure, node, [own]))


def _compared_fields(cls: type[Any], method: str) -> list[str] | None:
    """Those of the class whose decorator wrote this method. None if it is `object`'s own."""
    owner = next(each for each in cls.__mro__ if method in vars(each))
    if owner is object:
        return None
    if instances.own_method(owner, method) or not instances.declared_fields(owner):
        raise unsupported(f"comparing by {cls.__name__}.{method}", "compare their fields")
    wanted = "compare" if dataclasses.is_dataclass(owner) else "eq" if method == "__eq__" else "order"
    return [each.name for each in instances.declared_fields(owner) if getattr(each, wanted)]


def _holds(cx: Context, text: str, left: Value, right: Value) -> ir.Expr:
    """A class that contains itself makes this recursive."""
    test: Closure = attrs.evolve(
        definitions.of_text(cx, text), result=types.BOOL, home=None, may_recurse=True
    )
    return cx.freeze(expressions.as_value(cx, expansion.call(cx, test, [left, right])).expr)


def equal(cx: Context, left: Value, right: Value) -> ir.Expr:
    names = _compared_fields(_class_of(left), "__eq__")
    if names is None:
        return op(O.EQ, left.expr, right.expr)
    alike = " and ".join(f"a.{name} == b.{name}" for name in names) or "True"
    # Only an object that may contain itself needs the short cut, and asking for it costs an identity.
    is_nested = any(isinstance(each, types.Object) for each in _field_types(_class_of(left)))
    return _holds(cx, f"lambda a, b: {'a is b or ' if is_nested else ''}{alike}", left, right)


def _field_types(cls: type[Any]) -> list[types.Type]:
    return [each for kind in instances.shape_of(cls).fields.values() for each in types.within(kind)]


def ordered(cx: Context, which: O, left: Value, right: Value) -> ir.Expr:
    names = _compared_fields(_class_of(left), _ORDER_METHODS[which])
    if not names:
        hint = "compare a field, give a key=, or declare it with order=True"
        raise RefusalError("type", f"cannot order instances of {_class_of(left).__name__}", hint)
    sides = ("".join(f"{side}.{name}, " for name in names) for side in "ab")
    return _holds(cx, f"lambda a, b: ({next(sides)}) {_SIGNS[which]} ({next(sides)})", left, right)

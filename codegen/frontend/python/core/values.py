"""What an expression of the source stands for while it is being lowered."""

from __future__ import annotations

import ast
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

import attrs

from doomc.codegen import ir

from ..program import layout, types
from .refusals import RefusalError

if TYPE_CHECKING:
    from .context import Scope

T = TypeVar("T")


@attrs.frozen
class Value:
    """A run-time value, as one IR expression for each of its parts."""

    type: types.Type
    parts: tuple[ir.Expr, ...]

    @property
    def expr(self) -> ir.Expr:
        (only,) = self.parts
        return only

    def items(self) -> list[Value]:
        """The items of a tuple or record."""
        assert isinstance(self.type, types.Tuple)
        parts = iter(self.parts)
        return [Value(item, tuple(next(parts) for _ in layout.parts_of(item))) for item in self.type.items]


@attrs.frozen
class Static:
    """An object known at compile time: a module, class, function or constant container."""

    obj: Any
    name: str = ""


@attrs.frozen
class Choice:
    """One of several constants, picked at run time. It stays in this form until a part of it is needed."""

    name: str
    options: tuple[Any, ...]
    position: ir.Expr


@attrs.frozen
class Variables:
    """A local, or a field of a state.

    A local with no annotation has an `origin`, which names its first assignment.
    """

    type: types.Type
    vars: tuple[ir.Var, ...]
    origin: object = None


@attrs.frozen
class Field:
    """A field of a row."""

    type: types.Type
    table: ir.Table
    row: ir.Expr
    columns: tuple[str, ...]


@attrs.frozen
class Method:
    receiver: Operand
    name: str


@attrs.frozen
class Caught:
    """The `error` of `except ... as error`."""

    kind: ir.Var
    message: ir.Var


@attrs.frozen
class Deferred:
    """A local that names a query, which is run at each use: see deferred.py."""

    selection: Any
    origin: object
    lines: range


@attrs.frozen(eq=False)
class Closure:
    """A function that is written out at each call: see closures/.

    What it `captures` is `fixed`, or else a variable of its `home`. With no home, those are the variables of
    the function that is being compiled. Types that are None, or left out, are inferred.
    """

    function: Callable[..., Any]
    node: ast.FunctionDef | ast.Lambda
    parameters: Mapping[str, types.Type | None] = attrs.Factory(dict)
    result: types.Type | None = None
    captures: tuple[str, ...] = ()
    home: Scope | None = None
    fixed: Mapping[str, Operand] = attrs.Factory(dict)
    is_recipe: bool = False
    """Whether its source is the compiler's own, so that its caller is blamed for its faults."""
    may_recurse: bool = attrs.Factory(lambda self: not self.is_recipe, takes_self=True)

    @property
    def name(self) -> str:
        return self.node.name if isinstance(self.node, ast.FunctionDef) else "lambda"


@attrs.frozen(eq=False)
class Iterator:
    """`pull` emits what gets the next item, and gives it. With none left, that leaves the given label."""

    pull: Callable[[str], Value]


Each = Callable[[Value], object]
Place = Variables | Field
Operand = Value | Static | Choice | Method | Caught | Deferred | Closure | Iterator | Place
"""A place is an operand only if it holds a packed list or a buffer, which assigning it changes."""

NONE = Value(types.NOTHING, ())


def integer(expr: ir.Expr, unit: str | None = None) -> Value:
    return Value(types.Int(types.INT.low, types.INT.high, unit or "int", unit), (expr,))


def real(expr: ir.Expr) -> Value:
    return Value(types.FLOAT, (expr,))


def boolean(expr: ir.Expr) -> Value:
    return Value(types.BOOL, (expr,))


def tuple_of(items: list[Value]) -> Value:
    kind = types.Tuple(tuple(item.type for item in items))
    return Value(kind, tuple(part for item in items for part in item.parts))


def may_fail(*parts: ir.Expr) -> bool:
    """Whether one of these can raise an error that a `try` could catch."""
    return any(ir.can_raise(part, overflow=False) for part in parts)


def may_be_none(kind: types.Type) -> bool:
    """Whether a value may be None, or have None among its items."""
    if isinstance(kind, types.Tuple) and not kind.cls:
        return any(map(may_be_none, kind.items))
    return isinstance(kind, types.Optional | types.Nothing)


def is_mutable(kind: types.Type) -> bool:
    """Whether this can be changed in place, and yet is no reference."""
    return (isinstance(kind, types.List) and kind.is_packed) or (
        isinstance(kind, types.Blob) and kind.growing
    )


def constant_of(value: Value, wanted: type[T], what: str) -> T:
    """The Python value of what must be known at compile time."""
    part = value.parts[0] if len(value.parts) == 1 else None
    if not isinstance(part, ir.Const) or not isinstance(part.value, wanted):
        raise RefusalError(
            "constant",
            f"{what} must be a constant {wanted.__name__}",
            "write it out here or as a module-level constant, with an `if` for each that you need",
        )
    return part.value

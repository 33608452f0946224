"""Copies a special method for the types that it is given.

    def __mul__(self, other: object) -> Money:             def __mul__(self: Money, other: int) -> Money:
        if not isinstance(other, int):              =>         return Money(self.cents * other)
            return NotImplemented
        return Money(self.cents * other)

Every operand's class is known at compile time, so the tests of it are decided here, and with them whether
the method declines.
"""

from __future__ import annotations

import ast
import copy
import datetime
import decimal
import functools
import inspect
import operator
import typing
from collections.abc import Callable, Mapping
from types import FunctionType, NoneType, NotImplementedType, UnionType
from typing import Any

import attrs

from doomc.dsl.values.floats import Single

from . import source, types

_CLASSES: dict[type, type] = {
    types.Int: int,
    types.Bool: bool,
    types.Float: float,
    types.Str: str,
    types.TextBlob: str,
    types.Bytes: bytes,
    types.Decimal: decimal.Decimal,
    types.Date: datetime.date,
    types.DateTime: datetime.datetime,
    types.Aware: datetime.datetime,
    types.Regional: datetime.datetime,
    types.TimeDelta: datetime.timedelta,
    types.Nothing: NoneType,
    types.Tuple: tuple,
}
_EXACT = (types.Bool, types.Nothing)


@attrs.frozen
class Specialised:
    """`function` is None if the method returns NotImplemented."""

    function: Callable[..., Any] | None
    tells_ints_from_floats: bool = False


def specialised(
    method: FunctionType, kinds: tuple[types.Type, ...], constants: tuple[str | None, ...]
) -> Specialised:
    """`kinds` are those of `self` and the arguments. An argument that is a constant str is written in."""
    return _specialised(method, kinds, constants, repr(kinds))


@functools.lru_cache(maxsize=1024)
def _specialised(
    method: FunctionType, kinds: tuple[types.Type, ...], constants: tuple[str | None, ...], _key: str
) -> Specialised:
    definition = source.definition_of(method)
    try:
        hints = typing.get_type_hints(method, include_extras=True)
    except Exception:  # The compiler reports it when it reads the signature.
        return Specialised(method)
    if definition is None or hasattr(method, "__wrapped__"):
        return Specialised(method)
    names = list(inspect.signature(method).parameters)
    given = dict(zip(names, kinds, strict=False))
    stored = (each for each in ast.walk(definition) if isinstance(each, ast.Name))
    assigned = {each.id for each in stored if not isinstance(each.ctx, ast.Load)}
    texts = {name: each for name, each in zip(names, constants, strict=False) if each is not None}
    pruner = _Pruner(method, _without(given, assigned), _without(texts, assigned))
    pruned = copy.deepcopy(definition)
    pruned.body = pruner.block(pruned.body)
    match [each for each in pruned.body if not _is_docstring(each)]:
        case [ast.Return(ast.Name("NotImplemented")), *_]:
            return Specialised(None, pruner.tells_ints_from_floats)
    annotations = dict(hints)
    for name, kind in given.items():
        if name == names[0] or _takes_its_type(hints.get(name), kind, is_assigned=name in assigned):
            annotations[name] = kind
    if "return" in hints:
        annotations["return"] = _result(hints["return"], kinds[0])
    clone = FunctionType(method.__code__, method.__globals__, None, method.__defaults__, method.__closure__)
    clone.__annotations__, clone.__qualname__, clone.__doc__ = (
        annotations,
        method.__qualname__,
        method.__doc__,
    )
    clone.__kwdefaults__ = method.__kwdefaults__
    source.REWRITTEN[clone] = pruned
    return Specialised(clone, pruner.tells_ints_from_floats)


def _without(known: Mapping[str, Any], names: set[str]) -> dict[str, Any]:
    return {name: each for name, each in known.items() if name not in names}


def _is_docstring(stmt: ast.stmt) -> bool:
    return isinstance(stmt, ast.Expr) and isinstance(stmt.value, ast.Constant)


def _takes_its_type(annotation: Any, kind: types.Type, *, is_assigned: bool) -> bool:
    """Whether a parameter has its argument's type. Python would not convert an int or an f32 to a float."""
    if annotation is None:
        return False
    if annotation is float:
        return not is_assigned and isinstance(kind, types.Int | types.Float)
    is_union = typing.get_origin(annotation) in (typing.Union, UnionType)
    return is_union or annotation in (object, Any, typing.Self, decimal.Decimal)


def _result(annotation: Any, own: types.Type) -> Any:
    if typing.get_origin(annotation) in (typing.Union, UnionType):
        arms = tuple(arm for arm in typing.get_args(annotation) if arm is not NotImplementedType)
        annotation = functools.reduce(operator.or_, arms)
    return own if annotation is typing.Self else annotation


class _Pruner(ast.NodeTransformer):
    def __init__(
        self, method: FunctionType, kinds: Mapping[str, types.Type], texts: Mapping[str, str]
    ) -> None:
        self._method, self._kinds, self._texts = method, kinds, texts
        self._decided: set[ast.expr] = set()
        self.tells_ints_from_floats = False

    def block(self, body: list[ast.stmt]) -> list[ast.stmt]:
        """Without the branches that are not taken, and what follows a `return`."""
        kept: list[ast.stmt] = []
        for stmt in body:
            if isinstance(stmt, ast.If):
                stmt.test = self.visit(stmt.test)
                if (holds := self._outcome(stmt.test)) is not None:
                    kept += self.block(stmt.body if holds else stmt.orelse)
                else:
                    stmt.body, stmt.orelse = self.block(stmt.body), self.block(stmt.orelse)
                    kept.append(stmt)
            else:
                kept.append(self.visit(stmt))
            if kept and isinstance(kept[-1], ast.Return | ast.Raise):
                break
        return kept

    def _outcome(self, node: ast.expr) -> bool | None:
        return bool(node.value) if isinstance(node, ast.Constant) and node in self._decided else None

    def _constant(self, holds: bool | None, node: ast.expr) -> ast.expr:
        if holds is None:
            return node
        self._decided.add(made := ast.copy_location(ast.Constant(holds), node))
        return made

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return ast.copy_location(ast.Constant(self._texts[node.id]), node) if node.id in self._texts else node

    def visit_Lambda(self, node: ast.AST) -> ast.AST:
        """Its parameters may hide the method's."""
        return node

    visit_FunctionDef = visit_Lambda

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.expr:
        self.generic_visit(node)
        holds = self._outcome(node.operand) if isinstance(node.op, ast.Not) else None
        return self._constant(None if holds is None else not holds, node)

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.expr:
        self.generic_visit(node)
        while node.values[1:] and (holds := self._outcome(node.values[0])) is not None:
            node.values = node.values[:1] if holds == isinstance(node.op, ast.Or) else node.values[1:]
        return node if node.values[1:] else node.values[0]

    def visit_IfExp(self, node: ast.IfExp) -> ast.expr:
        self.generic_visit(node)
        holds = self._outcome(node.test)
        return node if holds is None else node.body if holds else node.orelse

    def visit_Call(self, node: ast.Call) -> ast.expr:
        match node:
            case ast.Call(function, [ast.Name(name), wanted], []) if (
                name in self._kinds and self._object(function) is isinstance
            ):
                return self._constant(self._is_instance(self._kinds[name], self._classes(wanted)), node)
        self.generic_visit(node)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        match node:
            case ast.Compare(left, [ast.Is() | ast.IsNot() | ast.Eq() | ast.NotEq() as which], [right]):
                if (kind := self._kind_asked_of(left)) and len(wanted := self._classes(right) or []) == 1:
                    own = getattr(kind, "cls", None)
                    holds = own is wanted[0] if own else self._is_instance(kind, wanted) and None
                    is_same = isinstance(which, ast.Is | ast.Eq)
                    return self._constant(None if holds is None else holds == is_same, node)
        self.generic_visit(node)
        return node

    def _object(self, node: ast.expr) -> Any:
        match node:
            case ast.Name(name) if name not in source.local_names(self._method):
                found = inspect.getclosurevars(self._method)
                return {**found.builtins, **found.globals, **found.nonlocals}.get(name)
            case ast.Attribute(base, name) if inspect.ismodule(module := self._object(base)):
                return getattr(module, name, None)
        return None

    def _kind_asked_of(self, node: ast.expr) -> types.Type | None:
        """That of the parameter in `type(x)` or `x.__class__`."""
        match node:
            case ast.Call(function, [ast.Name(name)], []) if self._object(function) is type:
                return self._kinds.get(name)
            case ast.Attribute(ast.Name(name), "__class__"):
                return self._kinds.get(name)
        return None

    def _classes(self, node: ast.expr) -> list[type] | None:
        match node:
            case ast.Tuple(parts):
                each = [self._classes(part) for part in parts]
                return None if None in each else [cls for found in each for cls in found or ()]
            case ast.BinOp(left, ast.BitOr(), right):
                return self._classes(ast.Tuple([left, right]))
        found = getattr(self._kind_asked_of(node), "cls", None) or self._object(node)
        return [found] if isinstance(found, type) else None

    def _is_instance(self, kind: types.Type, wanted: list[type] | None) -> bool | None:
        """None if it depends on the value: what is declared an int may be a bool, for one."""
        exact = Single if kind == types.F32 else getattr(kind, "cls", None)
        cls = exact or _CLASSES.get(type(kind))
        if cls is None or wanted is None:
            return None
        holds = issubclass(cls, tuple(wanted))
        if exact or isinstance(kind, _EXACT):
            return holds
        if cls is float:
            self.tells_ints_from_floats |= holds != issubclass(int, tuple(wanted))
            return holds
        if (
            cls is decimal.Decimal
            and holds != issubclass(int, tuple(wanted))
            and getattr(kind, "may_be_int", False)
        ):
            return None
        return True if holds else None if any(issubclass(each, cls) for each in wanted) else False

"""The fields of a class whose instances can change: a dataclass, an attrs class or a plain one."""

from __future__ import annotations

import ast
import builtins
import dataclasses
import inspect
import typing
from collections.abc import Callable, Iterator
from typing import Any

import attrs

from . import classes, resolving, source, types

_CONVERSIONS: dict[object, types.Type] = {
    len: types.INT,
    int: types.INT,
    ord: types.INT,
    float: types.FLOAT,
    bool: types.BOOL,
}


@attrs.frozen
class Shape:
    fields: dict[str, types.Type]
    given: tuple[str, ...]
    """The fields that have a value from the start. A method gives the rest theirs."""
    unproven: frozenset[str]
    """Those of the rest that may be read first, which is an AttributeError."""


def _is_written(function: Callable[..., Any]) -> bool:
    """attrs gives the methods that it generates a source too."""
    return not function.__code__.co_filename.startswith("<") and source.definition_of(function) is not None


def own_method(cls: type[Any], name: str) -> Callable[..., Any] | None:
    """The method that Python would call, if it is in the program's source."""
    method = inspect.getattr_static(cls, name, None)
    return method if inspect.isfunction(method) and _is_written(method) else None


def declared_fields(cls: type[Any]) -> list[Any]:
    """As dataclasses or attrs describes them."""
    if dataclasses.is_dataclass(cls):
        return list(dataclasses.fields(cls))
    return list(attrs.fields(cls)) if attrs.has(cls) else []


def has_default(field: Any) -> bool:
    if isinstance(field, dataclasses.Field):
        return field.default is not dataclasses.MISSING or field.default_factory is not dataclasses.MISSING
    return field.default is not attrs.NOTHING


def post_init_of(cls: type[Any]) -> Callable[..., Any] | None:
    """What a generated `__init__` ends by calling."""
    if dataclasses.is_dataclass(cls):
        return own_method(cls, "__post_init__")
    return own_method(cls, "__attrs_post_init__") if attrs.has(cls) else None


_shapes: dict[type[Any], Shape] = {}


def shape_of(cls: type[Any]) -> Shape:
    if cls not in _shapes:
        _shapes[cls] = _read_shape(cls)
    return _shapes[cls]


def may_contain_itself(cls: type[Any]) -> bool:
    reached = [cls]
    for holder in reached:
        inner = (each for kind in shape_of(holder).fields.values() for each in types.within(kind))
        held = {each.cls for each in inner if isinstance(each, types.Object)}
        if cls in held:
            return True
        reached += held.difference(reached)
    return False


def _read_shape(cls: type[Any]) -> Shape:
    if fault := next(classes.instance_faults(cls), None):
        raise resolving.UnsupportedTypeError(fault.message, fault.hint)
    try:
        hints = typing.get_type_hints(cls, include_extras=True)
    except Exception as error:
        message = f"an annotation of {cls.__name__} can't be read: {error}"
        raise resolving.UnsupportedTypeError(message, "import it at run time") from error
    if untyped := [each.name for each in declared_fields(cls) if each.name not in hints]:
        raise resolving.UnsupportedTypeError(f"{cls.__name__}.{untyped[0]} has no type", "annotate it")
    fields = {each.name: resolving.resolve(hints[each.name]) for each in declared_fields(cls)}
    constructor = own_method(cls, "__init__")
    given = [
        each.name for each in declared_fields(cls) if not constructor and (each.init or has_default(each))
    ]
    for name, kind in _assigned_fields(cls, hints, fields).items():
        fields[name] = kind
        if (
            name not in given
            and not inspect.ismemberdescriptor(getattr(cls, name, None))
            and hasattr(cls, name)
        ):
            given.append(name)
    first = constructor or post_init_of(cls)
    proven = _proven(cls, first, set(given)) if first else set(given)
    return Shape(fields, tuple(given), frozenset(fields.keys() - proven))


def _methods(cls: type[Any]) -> Iterator[tuple[Callable[..., Any], ast.FunctionDef]]:
    """Constructors come first, as they show the types best."""
    members = [each for owner in cls.__mro__[-2::-1] for each in vars(owner).values()]
    functions = [each.fset if isinstance(each, property) else each for each in members]
    for function in sorted(
        filter(inspect.isfunction, functions), key=lambda each: "init__" not in each.__name__
    ):
        definition = source.definition_of(function)
        if definition and _is_written(function) and source.parameters_of(definition):
            yield function, definition


def _field_named(node: ast.AST, definition: ast.FunctionDef) -> str | None:
    match node:
        case ast.Attribute(ast.Name(holder), name) if holder == source.parameters_of(definition)[0].arg:
            return name
    return None


def _assignments(definition: ast.FunctionDef) -> Iterator[tuple[str, ast.expr | None, ast.expr | None]]:
    """Each field that a method assigns, with its annotation and its value where those are written."""

    def pairs(target: ast.expr, value: ast.expr | None) -> Iterator[tuple[ast.expr, ast.expr | None]]:
        if not isinstance(target, ast.Tuple):
            yield target, value
        elif isinstance(value, ast.Tuple) and len(value.elts) == len(target.elts):
            yield from zip(target.elts, value.elts, strict=True)
        else:
            yield from ((each, None) for each in target.elts)

    for node in source.own_nodes(definition):
        if isinstance(node, ast.AnnAssign | ast.AugAssign) and (
            name := _field_named(node.target, definition)
        ):
            yield name, getattr(node, "annotation", None), None
        for target in node.targets if isinstance(node, ast.Assign) else ():
            for each, value in pairs(target, typing.cast(ast.Assign, node).value):
                if name := _field_named(each, definition):
                    yield name, None, value


def _assigned_fields(
    cls: type[Any], hints: dict[str, Any], declared: dict[str, types.Type]
) -> dict[str, types.Type]:
    found: dict[str, types.Type] = {}
    may_be_none, names = set(), []
    for function, definition in _methods(cls):
        for name, annotation, value in _assignments(definition):
            if isinstance(inspect.getattr_static(cls, name, None), property):
                continue
            names.append(name)
            if name in hints and typing.get_origin(hints[name]) is not typing.ClassVar:
                found[name] = resolving.resolve(hints[name])
            elif annotation:
                found[name] = resolving.resolve(source.evaluated(annotation, function.__globals__))
            elif isinstance(value, ast.Constant) and value.value is None:
                may_be_none.add(name)
            elif name not in found and value and (kind := _Guess(function, declared | found).type_of(value)):
                found[name] = kind
    for name in names:
        if name not in found and type(getattr(cls, name, None)) in (int, float, str, bool):
            found[name] = resolving.resolve(type(getattr(cls, name)))
        if name not in found:
            hint = f"annotate it where it is first assigned, as in `self.{name}: list[int] = ...`"
            raise resolving.UnsupportedTypeError(f"nothing shows the type of {cls.__name__}.{name}", hint)
    for name in may_be_none:
        found[name] = types.Optional(types.without_none(found[name]))
    return found


@attrs.frozen
class _Guess:
    """The type of a simple expression in a method. If it is wrong, the assignment is refused."""

    function: Callable[..., Any]
    fields: dict[str, types.Type]

    def type_of(self, node: ast.expr) -> types.Type | None:
        match node:
            case ast.Constant(value) if type(value) in (int, float, str, bytes, bool):
                return resolving.resolve(type(value))
            case ast.Name(name) if name in self.function.__annotations__:
                annotation = self.function.__annotations__[name]
                written = ast.Constant(annotation) if isinstance(annotation, str) else None
                return resolving.resolve(
                    source.evaluated(written, self.function.__globals__) if written else annotation
                )
            case ast.Attribute(ast.Name(holder), name) if holder == self.function.__code__.co_varnames[0]:
                return self.fields.get(name)
            case ast.Name() | ast.Attribute():
                named = self._constant(node)
                return None if named is None or callable(named) else resolving.resolve(type(named))
            case ast.Compare() | ast.UnaryOp(ast.Not()):
                return types.BOOL
            case ast.UnaryOp(_, inner) | ast.IfExp(_, inner, _):
                return self.type_of(inner)
            case ast.JoinedStr():
                return types.Str()
            case ast.BinOp(left, operator, right):
                return self._of_operation(self.type_of(left), operator, self.type_of(right))
            case ast.List([first, *_]) | ast.ListComp(first):
                return (item := self.type_of(first)) and types.List(item)
            case ast.Tuple(items) if all(kinds := [self.type_of(each) for each in items]):
                return types.Tuple(tuple(filter(None, kinds)))
            case ast.Call(function, arguments):
                return self._of_call(self._constant(function), arguments)
        return None

    def _constant(self, node: ast.expr) -> Any:
        if isinstance(node, ast.Attribute):
            return getattr(self._constant(node.value), node.attr, None)
        if not isinstance(node, ast.Name) or node.id in self.function.__code__.co_varnames:
            return None
        return self.function.__globals__.get(node.id, vars(builtins).get(node.id))

    def _of_operation(
        self, left: types.Type | None, operator: ast.operator, right: types.Type | None
    ) -> types.Type | None:
        if isinstance(left, types.List | types.Str):
            return attrs.evolve(left, limit=None)
        if not all(isinstance(each, types.Int | types.Float) for each in (left, right)):
            return None
        return types.FLOAT if isinstance(operator, ast.Div) or types.FLOAT in (left, right) else types.INT

    def _of_call(self, function: Any, arguments: list[ast.expr]) -> types.Type | None:
        match arguments:
            case [ast.Call(inner)] if function is list and self._constant(inner) is range:
                return types.List(types.INT)
            case [inner] if function is list or function is sorted:
                return kind if isinstance(kind := self.type_of(inner), types.List) else None
        if inspect.isfunction(function) and "return" in function.__annotations__:
            return resolving.resolve(typing.get_type_hints(function, include_extras=True)["return"])
        if callable(function) and function in _CONVERSIONS:
            return _CONVERSIONS[function]
        is_plain = isinstance(function, type) and not hasattr(function, "__class_getitem__")
        return resolving.resolve(function) if is_plain or classes.is_the_programs(function) else None


def _proven(cls: type[Any], constructor: Callable[..., Any], known: set[str]) -> set[str]:
    """The fields that a constructor assigns before anything could read them."""
    definition = source.definition_of(constructor)
    assert definition is not None
    own = source.parameters_of(definition)[0].arg
    for stmt in definition.body:
        nodes = list(ast.walk(stmt))
        fields = [
            each for each in nodes if isinstance(each, ast.Attribute) and _field_named(each, definition)
        ]
        loaded = {each.attr for each in fields if isinstance(each.ctx, ast.Load)}
        is_plain = isinstance(stmt, ast.Assign | ast.AnnAssign) and stmt.value is not None
        stored = {each.attr for each in fields if isinstance(each.ctx, ast.Store)}
        may_run_code = any(isinstance(inspect.getattr_static(cls, name, None), property) for name in stored)
        mentions = sum(isinstance(each, ast.Name) and each.id in (own, "super") for each in nodes)
        leaves = any(isinstance(each, ast.Return | ast.AugAssign) for each in nodes)
        if mentions > len(fields) or leaves or may_run_code or not loaded <= known:
            break
        known = known | stored if is_plain else known
    return known

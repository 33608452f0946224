"""`raise` and `try`. unwinding.py then turns each `try` into jumps."""

from __future__ import annotations

import ast
import inspect

from doomc.codegen import ir
from doomc.codegen.ir import scalars, walk

from ..library import formats
from ..program import classes, resolving, source, types
from . import calls, expressions, statements
from .context import STOPPED_GENERATOR, Context, Scope
from .refusals import RefusalError, unsupported
from .values import Caught, Value

MESSAGE = scalars.string(ir.Kind.STR, 0, scalars.MAX_CHARACTERS)
_LONGEST_NAME = 255
_MESSAGE_HINT = 'in __init__, only keep the arguments and call super().__init__(f"...") with the message'


def register(cx: Context, cls: type[BaseException]) -> str:
    """The kind that stands for a class."""
    resolving.check_class(cls)
    if cx.declarations.exceptions.setdefault(cls.__name__, cls) is not cls:
        raise RefusalError("name-clash", f"two exceptions are called {cls.__name__}", "rename one")
    return cls.__name__


def _caught(cx: Context, node: ast.expr | None) -> Caught | None:
    bound = cx.scope.bound.get(node.id) if isinstance(node, ast.Name) else None
    return bound if isinstance(bound, Caught) else None


def text_of_caught(cx: Context, node: ast.expr) -> Value | None:
    """`str(error)` or `type(error).__name__`, if that is what this is."""
    match node:
        case ast.Call(function, [inner]) if caught := _caught(cx, inner):
            if expressions.static(cx, function) is str or isinstance(function, ast.Constant):
                return Value(types.Str(), (caught.message,))
        case ast.Attribute(ast.Call(function, [inner]), "__name__") if caught := _caught(cx, inner):
            if expressions.static(cx, function) is type:
                return Value(types.Str(), (caught.kind,))
    return None


def as_text(cx: Context, node: ast.expr) -> ast.expr:
    """A field of an f-string, with `str` around it if it is a caught exception."""
    return ast.copy_location(ast.Call(ast.Constant("str"), [node], []), node) if _caught(cx, node) else node


def lower_raise(cx: Context, node: ast.Raise) -> None:
    if caught := _caught(cx, node.exc):
        cx.emit(ir.Raise("", caught.message))
        return
    if node.exc is None and cx.scope.handling:
        if (message := cx.scope.handling[-1]) is None:
            raise unsupported("a bare `raise` in `finally`", "name the exception: `raise error`")
        cx.emit(ir.Raise("", message))
        return
    call = node.exc if isinstance(node.exc, ast.Call) else None
    cls = node.exc and expressions.static(cx, call.func if call else node.exc)
    is_class = isinstance(cls, type) and issubclass(cls, Exception)
    has_plain_cause = node.cause is None or isinstance(node.cause, ast.Constant) or _caught(cx, node.cause)
    if isinstance(cls, type) and is_class and has_plain_cause:
        if classes.overrides(cls, "__str__"):
            raise unsupported(f"{cls.__name__}.__str__", _MESSAGE_HINT)
        if classes.overrides(cls, "__init__"):
            _raise_custom(cx, cls, call or ast.copy_location(ast.Call(ast.Name("error"), [], []), node))
            return
    if not is_class or not has_plain_cause or (call and (call.args[1:] or call.keywords)):
        raise unsupported("this form of `raise`", 'write raise SomeError("a message")')
    assert isinstance(cls, type)
    fail(cx, cls, call.args[0] if call and call.args else None)


def _raise_custom(cx: Context, cls: type[Exception], call: ast.Call) -> None:
    """Raise a class whose `__init__` only keeps its arguments and passes a message to its base's."""
    function = cls.__init__
    definition = source.definition_of(function) if inspect.isfunction(function) else None
    refusal = unsupported(f"the __init__ of {cls.__name__}", _MESSAGE_HINT)
    own = function.__code__.co_varnames[0] if definition else ""
    messages = []
    for stmt in definition.body if definition else ():
        match stmt:
            case ast.Expr(
                ast.Call(ast.Attribute(ast.Call(ast.Name("super"), []), "__init__"), [message], [])
            ):
                messages.append(message)
            case ast.Expr(ast.Constant()):
                pass
            case ast.Assign([ast.Attribute(ast.Name(holder), name)], ast.Name() | ast.Constant()) if (
                holder == own and not hasattr(cls, name)
            ):
                pass
            case _:
                raise refusal
    if len(messages) != 1 or sum(inspect.isfunction(vars(each).get("__init__")) for each in cls.__mro__) > 1:
        raise refusal
    shape = inspect.signature(cls)
    given = calls.match_arguments(cx, shape, cls.__name__, *calls.arguments(cx, [], call, {}))
    scope = Scope(function, types.NOTHING, lambda _: None)
    for name, argument in zip(shape.parameters, given, strict=True):
        scope.bound[name] = cx.frozen(expressions.as_value(cx, argument), name)
    try:
        with cx.within(scope):
            text = formats.text_of(cx, expressions.value(cx, messages[0]))
    except RefusalError as inner:
        inner.node = call
        raise
    cx.emit(ir.Raise(register(cx, cls), text))
    if cls.__str__ is Exception.__str__:
        cx.declarations.exact_messages.add((cx.span, cls.__name__))


def fail(cx: Context, cls: type[Exception], message: ast.expr | None) -> None:
    text = formats.text_of(cx, expressions.value(cx, as_text(cx, message))) if message else ir.const("")
    if issubclass(cls, StopIteration) and cx.scope.escapes_generator:
        cx.fail(*STOPPED_GENERATOR)
        return
    cx.emit(ir.Raise(register(cx, cls), text))
    if cls.__str__ is Exception.__str__:
        cx.declarations.exact_messages.add((cx.span, cls.__name__))


def in_generator(cx: Context, call: ir.Call) -> ir.Stmt:
    """A call from a generator, whose StopIteration Python turns into a RuntimeError."""
    reached = walk.statements(cx.declarations.with_callees((call,)) or ())
    if not any(isinstance(stmt, ir.Raise) and stmt.kind == "StopIteration" for stmt in reached):
        return call
    kind, message = STOPPED_GENERATOR
    raising = ir.Raise(kind, ir.const(message), span=cx.span)
    names = cx.temporary("error_kind", MESSAGE), cx.temporary("error", MESSAGE)
    return ir.Try((call,), (ir.Handler(("StopIteration",), *names, (raising,)),), (), ())


def lower_try(cx: Context, node: ast.Try) -> None:
    if node.finalbody or cx.scope.consumer:
        guarded = ast.Module([*node.body, *([*node.handlers, *node.orelse] if node.finalbody else [])], [])  # type: ignore[list-item]
        for inner in source.own_nodes(guarded):
            if isinstance(inner, ast.Yield | ast.YieldFrom):
                hint = "compute the value inside the `try`, and yield it afterwards"
                raise RefusalError("unsupported", "`yield` inside this `try` is not supported", hint, inner)
    cx.scope.finals.append(node.finalbody)
    body, otherwise = statements.block(cx, node.body), statements.block(cx, node.orelse)
    handlers = []
    for clause in node.handlers:
        with cx.statement(clause):
            handlers.append(_handler(cx, clause))
    cx.span = cx.scope.span(node)
    cx.scope.finals.pop()
    cx.scope.handling.append(None)
    final = statements.block(cx, node.finalbody)
    cx.scope.handling.pop()
    cx.emit(ir.Try(body, tuple(handlers), otherwise, final))


def _handler(cx: Context, clause: ast.ExceptHandler) -> ir.Handler:
    kinds = tuple(register(cx, cls) for cls in _classes(cx, clause.type))
    caught = Caught(
        cx.temporary("error_kind", scalars.string(ir.Kind.STR, 0, _LONGEST_NAME)),
        cx.temporary("error", MESSAGE),
    )
    if clause.name in cx.scope.bound:
        message = f"{clause.name} is already a local, which `except` would delete"
        raise RefusalError("alias", message, "use another name")
    cx.scope.handling.append(caught.message)
    with cx.shadowing([clause.name or ""]):
        cx.scope.bound[clause.name or ""] = caught
        body = statements.block(cx, clause.body)
    cx.scope.handling.pop()
    return ir.Handler(kinds, caught.kind, caught.message, body)


def _classes(cx: Context, node: ast.expr | None) -> list[type[BaseException]]:
    if node is None:
        return [BaseException]
    if isinstance(node, ast.Tuple):
        return [cls for item in node.elts for cls in _classes(cx, item)]
    named = expressions.static(cx, node)
    listed = list(named) if isinstance(named, tuple) else [named]
    for cls in listed:
        if not (isinstance(cls, type) and issubclass(cls, BaseException)):
            raise RefusalError(
                "type", "this is not a class of exceptions", "name one, or a tuple of them", node
            )
        if issubclass(cls, OverflowError | RecursionError):
            message = f"{cls.__name__} can't be caught: Firebird raises it where Python would not"
            raise RefusalError("unsupported", message, "test the size first", node)
    return listed

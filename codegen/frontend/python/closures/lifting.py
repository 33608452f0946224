"""Makes a function of a closure that calls itself, and so can't be written out at its call.

    def visit(n):                       def visit(n, limit, total):
        nonlocal total                      total = total + n
        total += n               =>         if n < limit: total = visit(n + 1, limit, total)
        if n < limit: visit(n + 1)          return total

What it captures is passed as more arguments, and what it assigns of that comes back as more results.
"""

from __future__ import annotations

import ast
from collections.abc import Hashable

import attrs

from doomc.codegen import ir
from doomc.codegen.analysis.calls import callees
from doomc.codegen.analysis.flatten import NotFlatError
from doomc.codegen.diagnostics import Diagnostic
from doomc.codegen.ir import walk

from ..containers.references import adopted
from ..core import calls, expressions
from ..core.context import Context
from ..core.conversions import coerce, widen
from ..core.refusals import RefusalError, unsupported
from ..core.values import (
    Caught,
    Choice,
    Closure,
    Deferred,
    Iterator,
    Method,
    Operand,
    Static,
    Value,
    Variables,
    is_mutable,
)
from ..program import layout, source, types
from ..queries import deferred
from ..triggers import images
from . import callables, definitions, expansion


@attrs.define
class Lifted:
    name: str
    captured: tuple[ir.Var, ...]
    assigned: tuple[ir.Var, ...]
    result: types.Type | None
    """None until a `return` has shown it."""
    function: ir.Function | None = None


def call(cx: Context, closure: Closure, given: list[Operand]) -> Value:
    if cx.query_depth:
        raise NotFlatError
    names = [each.arg for each in source.parameters_of(closure.node)]
    given = [
        _argument(cx, closure.parameters.get(name), each) for name, each in zip(names, given, strict=True)
    ]
    key = (
        expansion.identity_of(closure, given),
        *(repr(each.type) for each in given if isinstance(each, Value)),
    )
    lifted = cx.lifted.get(key) or _lift(cx, closure, given, key)
    if lifted.result is None:
        message = f"{closure.name} calls itself before it shows what it returns"
        raise RefusalError("annotation", message, "write it with `def`, and annotate its result: `-> int`")
    results = tuple(cx.temporary(closure.name + end, part) for end, part in layout.parts_of(lifted.result))
    values = (part for each in given if isinstance(each, Value) for part in each.parts)
    cx.emit(ir.Call((*results, *lifted.assigned), lifted.name, (*values, *lifted.captured)))
    return Value(lifted.result, results)


def _argument(cx: Context, declared: types.Type | None, argument: Operand) -> Operand:
    if isinstance(argument, Iterator | Method):
        raise unsupported("passing this to a recursive function", "pass a list, or a lambda")
    if isinstance(argument, Closure | Static) and callables.needs_expansion(argument):
        return argument
    images.refuse_in_recursion(getattr(argument, "type", types.NOTHING))
    value = (
        calls.as_argument(cx, argument, declared)
        if declared and not isinstance(argument, Value)
        else expressions.as_value(cx, argument)
    )
    is_inferred = declared is None or isinstance(declared, types.Stream) or callables.needs_expansion(value)
    return coerce(
        cx, value, widen(value.type) if declared is None or is_inferred else adopted(declared, value.type)
    )


def _lift(cx: Context, closure: Closure, given: list[Operand], key: Hashable) -> Lifted:
    captures = _Captures(cx)
    for each in (closure, *(each for each in given if not isinstance(each, Value))):
        captures.add(each)
    for kind in (each.type for each in given if isinstance(each, Value)):
        captures.add_options(kind)
    instance = expansion.instance_of(cx, closure, given)
    known = _known_result(cx, closure, instance)
    name = cx.declarations.function_name(closure.name)
    lifted = cx.lifted[key] = Lifted(name, tuple(captures.read), tuple(captures.assigned), known)
    parameters: list[ir.Var] = []

    def received(name: str, argument: Operand) -> Operand:
        if not isinstance(argument, Value):
            return argument
        own = tuple(cx.temporary(name + end, part) for end, part in layout.parts_of(argument.type))
        parameters.extend(own)
        return Value(argument.type, own)

    def lower() -> types.Type:
        names = (each.arg for each in source.parameters_of(closure.node))
        scope = expansion.enter(cx, closure, list(map(received, names, given)))
        scope.called_at, scope.generator_expressions = cx.span if closure.is_recipe else None, 0
        value = expressions.as_value(cx, expansion.run(cx, closure, scope))
        kind = expansion.result_type(cx, closure, instance, value.type)
        cx.emit(ir.Return((*coerce(cx, value, kind).parts, *lifted.assigned)))
        return kind

    body, lifted.result = cx.capture(lower)
    results = (*layout.scalars_of(lifted.result), *(var.type for var in lifted.assigned))
    span = source.span_of_function(closure.function)
    lifted.function = ir.Function(name, (*parameters, *lifted.captured), results, body, span=span)
    return lifted


def _known_result(cx: Context, closure: Closure, instance: object) -> types.Type | None:
    returns = (each for each in source.own_nodes(closure.node) if isinstance(each, ast.Return))
    if (
        isinstance(closure.node, ast.FunctionDef)
        and not closure.result
        and all(each.value is None for each in returns)
    ):
        return types.NOTHING
    return next(reversed(cx.declarations.widened.get((instance, "return"), [])), closure.result)


class _Captures:
    """The variables outside a closure that it, or one that it can call, may use."""

    def __init__(self, cx: Context) -> None:
        self.cx = cx
        self.read: dict[ir.Var, None] = {}
        self.assigned: dict[ir.Var, None] = {}
        self._seen: set[Closure] = set()

    def add(self, operand: Operand) -> None:
        match operand:
            case Closure() if operand not in self._seen:
                self._add_closure(operand)
            case Value(kind, parts) | Variables(kind, parts):
                if isinstance(kind, types.Group):
                    raise unsupported("a recursive function that uses a group", "make a list of its members")
                images.refuse_in_recursion(kind)
                self._add_variables(parts)
                self.add_options(kind)
            case Method(receiver):
                self.add(receiver)
            case Choice(position=position):
                self._add_variables((position,))
            case Caught(error_kind, message):
                self._add_variables((error_kind, message))
            case Deferred():
                raise deferred.materialised(self.cx, operand)
            case Iterator():
                hint = "keep the items in a list, and the position in a `nonlocal` variable"
                raise unsupported("a recursive function that uses an iterator from outside it", hint)

    def add_options(self, kind: types.Type) -> None:
        for inner in types.within(kind):
            for code in inner.codes if isinstance(inner, types.Callables) else ():
                self.add(callables.option(self.cx, code))

    def _add_variables(self, parts: tuple[ir.Expr, ...]) -> None:
        self.read.update((var, None) for part in parts for var in walk.variables(part) if not var.is_global)

    def _add_closure(self, closure: Closure) -> None:
        self._seen.add(closure)
        function, assigned = closure.function, source.nonlocal_names(closure.node)
        for default in (*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values()):
            self.add(default)
        for name, each in definitions.captured_by(self.cx, closure).items():
            self.add(each)
            if isinstance(each, Variables) and (name in assigned or is_mutable(each.type)):
                self.assigned.update(dict.fromkeys(each.vars))


def finish(cx: Context) -> None:
    """Add to the program the lifted functions that a finished body calls."""
    made = {each.name: each for each in cx.lifted.values()}
    bodies = [tuple(cx.block)]
    for body in bodies:
        for name in callees(body):
            if name in made and name not in cx.declarations.functions and (function := made[name].function):
                cx.declarations.functions[name] = function
                bodies.append(function.body)
    tries = [stmt for body in bodies for stmt in walk.statements(body) if isinstance(stmt, ir.Try)]
    for stmt in walk.statements(tuple(each for guard in tries for each in _guarded(guard))):
        if isinstance(stmt, ir.Call) and stmt.span and stmt.function in made and made[stmt.function].assigned:
            message = "if this recursive function raised, what it gave its `nonlocal` variables would be lost"
            hint = "keep them in a list or an object, and change that"
            cx.declarations.errors.append(Diagnostic(stmt.span, "unsupported", message, hint))


def _guarded(stmt: ir.Try) -> ir.Body:
    """The statements after whose exception more of the function runs."""
    return (stmt,) if stmt.final else stmt.body

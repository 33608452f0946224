"""Lowers statements."""

from __future__ import annotations

import ast
import contextlib
from collections.abc import Callable
from decimal import Decimal

from doomc.codegen import ir
from doomc.codegen.diagnostics import Diagnostic

from ..checks import unassigned
from ..closures import caching, definitions, known_locals
from ..containers import constant_displays, references
from ..iterators import unpacking
from ..lists import splitting
from ..program import resolving, source, types
from ..queries import deferred, membership, recognition
from . import assignment, exceptions, expressions, inference, iteration, patterns
from .context import Context
from .conversions import coerce, discard, not_none, second_name
from .refusals import RefusalError, unsupported
from .values import NONE, Iterator, Value, Variables

_DESCRIPTIONS: dict[type[ast.stmt], tuple[str, str]] = {
    ast.TryStar: ("`except*`", "use a plain `except`"),
    ast.With: (
        "`with`",
        "use `try` with `finally` or `except`; for a Decimal's rounding, pass it to quantize()",
    ),
    ast.Global: ("`global`", "keep what changes in a @state class"),
    ast.ClassDef: ("a nested class", "move it to the top level"),
    ast.Import: ("an import inside a function", "move it to the top level"),
    ast.ImportFrom: ("an import inside a function", "move it to the top level"),
}


def lower_definition(cx: Context, *, leaves_out_last: bool = False) -> None:
    """Lower the body of the current scope's function."""
    definition = source.definition_of(cx.scope.function)
    assert definition is not None
    for use in unassigned.doubtful_uses(definition, source.local_names(cx.scope.function)):
        message, hint = f"{use.id} may not have been assigned here", "give it a value on every path"
        cx.declarations.errors.append(Diagnostic(cx.scope.span(use), "unassigned", message, hint))
    start = len(cx.block)
    lower_all(cx, definition.body[:-1] if leaves_out_last else definition.body)
    deferred.check(cx, tuple(cx.block[start:]))


def lower_all(cx: Context, nodes: list[ast.stmt]) -> None:
    span = cx.span
    for node in deferred.with_generators_in_place(cx, nodes):
        with cx.statement(node):
            _lower(cx, node)
    cx.span = span


def block(cx: Context, nodes: list[ast.stmt]) -> ir.Body:
    return cx.body(lambda: lower_all(cx, nodes))


def _lower(cx: Context, node: ast.stmt) -> None:
    match node:
        case ast.Pass() | ast.Nonlocal() | ast.Expr(ast.Constant()):
            pass
        case ast.Expr(ast.Yield(item)):
            _yield(cx, _result(cx, item))
        case ast.Expr(ast.YieldFrom(items)):
            iteration.iterate(cx, items, lambda each: _yield(cx, each))
        case ast.Expr(ast.ListComp() as made):
            iteration.comprehend(cx, made, lambda item: discard(cx, item))
        case ast.Expr(inner):
            discard(cx, expressions.value(cx, inner))
        case ast.Assign([ast.Name() as local], inner) if deferred.bind(cx, local, inner):
            pass
        case ast.Assign([ast.Name() as local], inner) | ast.AnnAssign(ast.Name() as local, _, inner) if (
            inner and constant_displays.bind(cx, local, inner)
        ):
            pass
        case ast.FunctionDef(name):
            closure = caching.decorated(cx, node, definitions.define(cx, node))
            if not known_locals.bind(cx, name, closure):
                assignment.assign(cx, ast.Name(name), expressions.as_value(cx, closure))
        case ast.Assign(targets, inner):
            _assign(cx, targets, membership.as_tuple(cx, targets[0], inner) if len(targets) == 1 else inner)
        case ast.AnnAssign(target, annotation, given):
            _annotate(cx, target, annotation, given)
            if given:
                _assign(cx, [target], given)
        case ast.AugAssign():
            assignment.augment(cx, node)
        case ast.Delete(targets):
            for each in targets:
                assignment.delete(cx, each)
        case ast.Return(item):
            cx.scope.on_return(_result(cx, item))
        case ast.If(test, then, otherwise):
            condition: ir.Expr = ir.TRUE
            with cx.statement(node):
                condition = expressions.condition(cx, test)
            cx.emit(ir.If(condition, block(cx, then), block(cx, otherwise)))
        case ast.While():
            _loop(cx, node, lambda body: _while(cx, node, body))
        case ast.For(target, items):
            hint = target.id if isinstance(target, ast.Name) else "item"
            with (
                membership.for_loop(cx, node)
                if recognition.may_be_query(cx, items)
                else contextlib.nullcontext()
            ):
                _loop(cx, node, lambda body: iteration.iterate(cx, items, body, hint))
        case ast.Break():
            cx.emit(ir.Break(cx.scope.loops[-1][0]))
        case ast.Continue():
            cx.emit(ir.Break(cx.scope.loops[-1][1]))
        case ast.Match():
            patterns.lower_match(cx, node)
        case ast.Raise():
            exceptions.lower_raise(cx, node)
        case ast.Try():
            exceptions.lower_try(cx, node)
        case ast.Assert(test, message):
            failed = ir.negate(expressions.condition(cx, test))
            cx.emit(ir.If(failed, cx.body(lambda: exceptions.fail(cx, AssertionError, message))))
        case _:
            raise unsupported(
                *_DESCRIPTIONS.get(
                    type(node),
                    (f"this kind of statement ({type(node).__name__})", "move it to the top level"),
                )
            )


def _result(cx: Context, node: ast.expr | None) -> Value:
    """What is returned or yielded. A function may give away a buffer that is its own local."""
    if node is None:
        return NONE
    wanted = cx.scope.result
    result = expressions.operand(cx, node, wanted.item if isinstance(wanted, types.Stream) else wanted)
    is_own = isinstance(result, Variables) and not result.vars[0].is_global
    if is_own and not isinstance(wanted, types.Stream) and not any(cx.scope.finals):
        return expressions.as_value(cx, result, node)
    return expressions.unshared(cx, result, node)


def _yield(cx: Context, item: Value) -> None:
    assert cx.scope.on_yield is not None and isinstance(cx.scope.result, types.Stream)
    cx.scope.on_yield(item if cx.scope.is_inferred else coerce(cx, item, cx.scope.result.item))


def _assign(cx: Context, targets: list[ast.expr], node: ast.expr) -> None:
    match targets:
        case [ast.Subscript(base, ast.Slice() as cut)]:
            assignment.assign_slice(cx, base, cut, node)
            return
        case [ast.Tuple(names)] if isinstance(node, ast.Tuple) and known_locals.bind_each(
            cx, names, node.elts
        ):
            return
    is_lazy = len(targets) == 1 and splitting.needs_no_list(cx, targets[0], node)
    lowered = expressions.operand(
        cx, node, types.PIECES if is_lazy else assignment.expected_type(cx, targets[0])
    )
    match targets:
        case [ast.Name(name)] if known_locals.bind(cx, name, lowered):
            return
        case [ast.Tuple(inner) | ast.List(inner)] if isinstance(lowered, Iterator):
            plain = [each.value if isinstance(each, ast.Starred) else each for each in inner]
            assignment.assign(cx, ast.Tuple(plain), unpacking.unpacked(cx, lowered, inner))
            return
    copies = all(isinstance(each, ast.Attribute) for each in targets)
    value = (expressions.for_a_field if copies else expressions.unshared)(cx, lowered, node)
    if _keeps_its_type(cx, targets[0], value, node):
        value = not_none(cx, value, "OverflowError")
    if len(targets) > 1:
        if isinstance(value.type, types.Blob) and value.type.growing:
            raise second_name()
        value = cx.frozen(value)
    for target in targets:
        assignment.assign(cx, target, value)


def _keeps_its_type(cx: Context, target: ast.expr, value: Value, node: ast.expr) -> bool:
    """An optional value that has been tested does not make the local that it is given to optional."""
    held = cx.scope.bound.get(target.id) if isinstance(target, ast.Name) else None
    if not (isinstance(held, Variables) and held.origin and isinstance(value.type, types.Optional)):
        return False
    definition = source.definition_of(cx.scope.function)
    is_plain = not isinstance(held.type, types.Optional | types.Nothing)
    return is_plain and definition is not None and inference.rules_out_none(definition, node)


def annotated_type(cx: Context, annotation: ast.expr) -> types.Type | None:
    """None for a bare `Decimal`, whose scale is worked out as if it had no annotation."""
    try:
        named = source.evaluated(annotation, cx.scope.constants)
        return None if named is Decimal else resolving.resolve(named)
    except resolving.UnsupportedTypeError:
        raise
    except Exception as error:
        raise RefusalError(
            "type", f"this annotation can't be read: {error}", "import it at run time"
        ) from error


def _annotate(cx: Context, target: ast.expr, annotation: ast.expr, given: ast.expr | None) -> None:
    if not isinstance(target, ast.Name):
        return
    kind = annotated_type(cx, annotation)
    if kind is None or known_locals.overrides(cx, kind, given):
        return
    if given and any(isinstance(each, types.Dict | types.Object) for each in types.within(kind)):
        with contextlib.suppress(RefusalError):
            peeked = cx.capture(lambda: expressions.operand(cx, given, kind))[1]
            kind = references.adopted(kind, peeked.type) if isinstance(peeked, Value) else kind
    earlier = cx.scope.bound.get(target.id)
    if earlier is None:
        assignment.declare(cx, target.id, kind)
    elif getattr(earlier, "type", None) != kind:
        raise RefusalError("type", f"{target.id} already has another type", "use a new name", target)


def _loop(cx: Context, node: ast.While | ast.For, repeat: Callable[[Callable[[Value], None]], None]) -> None:
    """A loop sits in a block that `break` leaves, and its body in one that `continue` leaves."""

    def whole(done: str) -> None:
        def body(item: Value) -> None:
            if isinstance(node, ast.For):
                assignment.assign(cx, node.target, item)
            cx.labelled("round", once)

        def once(again: str) -> None:
            cx.scope.loops.append((done, again))
            lower_all(cx, node.body)
            cx.scope.loops.pop()

        repeat(body)
        lower_all(cx, node.orelse)

    cx.labelled("loop", whole)


def _while(cx: Context, node: ast.While, body: Callable[[Value], None]) -> None:
    label = cx.names.fresh("repeat")

    def each_round() -> None:
        with cx.statement(node):
            finished = ir.negate(expressions.condition(cx, node.test))
            if finished != ir.FALSE:
                cx.emit(ir.If(finished, (ir.Break(label),)))
        body(NONE)

    cx.emit(ir.Loop(label, cx.body(each_round)))

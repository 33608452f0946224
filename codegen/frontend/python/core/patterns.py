"""The `match` statement."""

from __future__ import annotations

import ast

from doomc.codegen import ir

from ..program import types
from . import assignment, comparisons, constants, expressions, statements
from .context import Context
from .conversions import assume_not_none, is_none
from .refusals import mismatch, unsupported
from .values import Value

Captures = list[tuple[str, Value]]


def lower_match(cx: Context, node: ast.Match) -> None:
    subject = cx.frozen(
        expressions.unshared(cx, expressions.operand(cx, node.subject), node.subject), "subject"
    )

    def cases(matched: str) -> None:
        for case in node.cases:
            with cx.statement(case.pattern):
                _lower_case(cx, subject, case, matched)

    cx.labelled("matched", cases)


def _lower_case(cx: Context, subject: Value, case: ast.match_case, matched: str) -> None:
    captures: Captures = []
    test = _test(cx, subject, case.pattern, captures)

    def body() -> None:
        for name, value in captures:
            assignment.assign(cx, ast.Name(name), value)
        guard = expressions.condition(cx, case.guard) if case.guard else ir.TRUE
        _when(cx, guard, (*statements.block(cx, case.body), ir.Break(matched)))

    _when(cx, test, cx.body(body))


def _when(cx: Context, condition: ir.Expr, body: ir.Body) -> None:
    cx.emit(*(body if condition == ir.TRUE else (ir.If(condition, body),)))


def _test(cx: Context, subject: Value, pattern: ast.pattern, captures: Captures) -> ir.Expr:
    match pattern:
        case ast.MatchValue(node):
            return comparisons.equal(cx, subject, expressions.value(cx, node))
        case ast.MatchSingleton(constant):
            return comparisons.identical(cx, subject, constants.value_of(cx, constant))
        case ast.MatchAs(inner, name):
            if name:
                captures.append((name, subject))
            return _test(cx, subject, inner, captures) if inner else ir.TRUE
        case ast.MatchOr(options):
            nodes = [option.value for option in options if isinstance(option, ast.MatchValue)]
            if len(nodes) == len(options):
                return comparisons.one_of(cx, subject, expressions.values(cx, nodes))
            inside: Captures = []
            tests = [_test(cx, subject, option, inside) for option in options]
            if not inside:
                return ir.any_of(*tests)
        case ast.MatchSequence(parts):
            whole = assume_not_none(subject)
            if not isinstance(whole.type, types.Tuple) or len(parts) != len(whole.type.items):
                raise mismatch(f"a tuple of {len(parts)}", subject.type)
            pairs = zip(assignment.items_of(cx, whole), parts, strict=True)
            return ir.all_of(ir.negate(is_none(subject)), *(_test(cx, *pair, captures) for pair in pairs))
    raise unsupported("this kind of pattern", "match values, tuples, `|`, `_` and captures outside `|`")

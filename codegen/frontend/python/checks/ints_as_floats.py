"""An `int` that is given to a `float` is a float in SQL, and stays an int in Python.

The two differ as text, beside an f32, and in a test of their class, so only those uses are refused. Where no
annotation asked for the float, as in `max(0, x)`, so is arithmetic that an int would do otherwise: an int has
no negative zero, and its products are exact.
"""

from __future__ import annotations

import functools
from collections.abc import Collection, Hashable, Iterator
from typing import TYPE_CHECKING

from doomc.codegen import ir
from doomc.codegen.analysis.taint import Holds, Taint
from doomc.codegen.diagnostics import Diagnostic
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, walk

from ..program import types

if TYPE_CHECKING:
    from ..core.context import Context
    from ..core.values import Value

_OPERAND, _DECLARED, _INFERRED = "int", "int as float", "int or float"
"""The notes of a constant that was an int: in arithmetic, given to a float, and merged with one."""
MINUS_ONE = ir.const(-1.0, _OPERAND)
_A_FLOAT = ir.const(0.5)
_WHOLE = (O.ADD, O.SUB, O.MUL)
_IN_LISTS = (O.RANK, O.OF_RANK, O.PACK, O.UNPACK, O.SLICE, O.REPEAT, O.NARROW, O.MAX)
_HINT = "write the int with a point, as in 0.0 or sum(items, 0.0), or write float(...) round this value"


def operand(number: ir.Expr) -> ir.Expr:
    """An int that has been converted for an operator."""
    return _noted(number, _OPERAND)


def held(cx: Context, number: ir.Expr, *, is_inferred: bool = False) -> ir.Expr:
    """An int that has been converted to be held as a float."""
    cx.declarations.has_float_marks = True
    if not isinstance(number, ir.Const):
        return op(O.INT_IF, number, ir.const(0.0, _DECLARED))
    return _noted(number, _INFERRED if is_inferred else _DECLARED)


def held_default(part: ir.Const) -> ir.Const:
    """A part of a default that has an int in the place of some float."""
    is_whole = isinstance(part.value, float) and part.value.is_integer()
    return ir.Const(part.value, part.type, _DECLARED) if is_whole or isinstance(part.value, bytes) else part


def _noted(number: ir.Expr, note: str) -> ir.Expr:
    return ir.Const(number.value, number.type, note) if isinstance(number, ir.Const) else number


def _note(expr: ir.Expr) -> str:
    return expr.note if isinstance(expr, ir.Const) and expr.note in (_OPERAND, _DECLARED, _INFERRED) else ""


def folded(cx: Context, which: O, left: ir.Expr, right: ir.Expr) -> ir.Expr:
    """An operator on floats. It is left unfolded if both are constants that were ints."""
    cx.declarations.has_float_marks = True
    result = op(which, left, right)
    if which in _WHOLE and _note(left) and _note(right):
        return ir.Op(which, (left, right), result.type)
    return result


def _marked(cx: Context, which: O, *args: ir.Expr) -> ir.Expr:
    cx.declarations.has_float_marks = True
    return op(which, *args)


def as_a_float(cx: Context, number: ir.Expr) -> ir.Expr:
    """`float(number)`."""
    return _noted(number, "") if isinstance(number, ir.Const) else _marked(cx, O.INT_IF, number, _A_FLOAT)


def int_if(cx: Context, number: ir.Expr, *operands: tuple[Value, ir.Expr]) -> ir.Expr:
    """A result that is an int in Python if all its operands are. Each comes with its value as a float."""
    doubtful = [each for value, each in operands if isinstance(value.type, types.Float)]
    is_float = any(value.type == types.F32 for value, _ in operands) or any(
        isinstance(each, ir.Const) and not each.note for each in doubtful
    )
    return number if is_float else _marked(cx, O.INT_IF, number, *doubtful)


def like_any(cx: Context, number: ir.Expr, options: Collection[ir.Expr]) -> ir.Expr:
    """A number that is one of these constants."""
    noted = max(options, key=lambda each: (_note(each) == _INFERRED, _note(each)))
    return _marked(cx, O.INT_IF, number, noted) if _note(noted) else number


def not_an_int(cx: Context, number: ir.Expr, why: str) -> ir.Expr:
    """The number, for a use that is refused if it may be an int. `why` says what such an int does."""
    is_sure = isinstance(number, ir.Const) and not number.note
    return number if is_sure else _marked(cx, O.NOT_INT, number, ir.const(why))


def _is_int(notes: tuple[str, ...], expr: ir.Expr, holds: Holds) -> bool:
    match expr:
        case ir.Const():
            return _note(expr) in notes
        case ir.Op(O.IF_ELSE | O.SWITCH, (_, *arms)):
            return any(map(holds, arms))
        case ir.Op(O.INT_IF, (_, *operands)):
            return all(map(holds, operands))
        case ir.Op(which, args) if which in _WHOLE and expr.type.kind is ir.Kind.FLOAT:
            found = list(map(holds, args))
            return any(found) and all(
                is_held or _was_int(each) for is_held, each in zip(found, args, strict=True)
            )
        case ir.Op(O.ABS | O.LEAST | O.GREATEST, (inner,)):
            return holds(inner)
        case ir.Op(O.CONCAT | O.PATCH | O.SPLICE, args):
            return any(holds(each) for each in args if each.type.kind is ir.Kind.BYTES)
        case ir.Op(which, (whole, *_)) if which in _IN_LISTS:
            return holds(whole)
    return False


def _was_int(expr: ir.Expr) -> bool:
    return bool(_note(expr)) or (isinstance(expr, ir.Op) and expr.operator is O.TO_FLOAT)


def _is_as_for_ints(expr: ir.Op) -> bool:
    """Whether floats and ints agree on this, short of sums that pass 2**53."""
    if expr.operator is O.MUL:
        factors = (each.value for each in expr.args if isinstance(each, ir.Const))
        return any(isinstance(each, float) and each > 0 for each in factors)
    return not (expr.operator is O.INT_IF and isinstance(expr.args[0], ir.Op) and _is_power(expr.args[0]))


def _is_power(expr: ir.Op) -> bool:
    return any(isinstance(each, ir.Op) and each.operator is O.POWER for each in (expr, *expr.args))


def _operators(module: ir.Module) -> Iterator[tuple[ir.Function, ir.Stmt, ir.Op]]:
    for function in module.functions.values():
        for stmt in walk.statements(function.body):
            for each in (part for whole in walk.operands(stmt) for part in walk.subexpressions(whole)):
                if isinstance(each, ir.Op) and each.type.kind is ir.Kind.FLOAT:
                    yield function, stmt, each


def check(module: ir.Module, immune: Collection[Hashable]) -> Iterator[Diagnostic]:
    """The `immune` places turn an int into a float in Python too."""
    everything = list(_operators(module))
    starts = tuple(ir.Assign(each.var, each.initial) for each in module.globals.values())
    module = module.with_functions(module.functions | {"$start": ir.Function("$start", (), (), starts)})

    @functools.cache
    def taint(*notes: str) -> Taint:
        return Taint(module, functools.partial(_is_int, notes), immune=immune)

    reported = set()
    for function, stmt, expr in everything:
        why = ""
        if expr.operator is O.NOT_INT:
            if taint(_DECLARED, _INFERRED).holds(function, stmt)(expr.args[0]):
                why = str(getattr(expr.args[1], "value", ""))
        elif not _is_as_for_ints(expr) and taint(_INFERRED).holds(function, stmt)(expr):
            why = "has exact products and no negative zero"
        if why and stmt.span and stmt.span not in reported:
            reported.add(stmt.span)
            yield Diagnostic(stmt.span, "type", f"this float may be an int in Python, which {why}", _HINT)


def unmarked(module: ir.Module) -> ir.Module:
    """The module without the operators and notes that only `check` reads."""

    def bare(expr: ir.Expr) -> ir.Expr:
        if _note(expr):
            return _noted(expr, "")
        expr = walk.map_operands(expr, bare)
        return expr.args[0] if isinstance(expr, ir.Op) and expr.operator in (O.INT_IF, O.NOT_INT) else expr

    def rewrite(stmt: ir.Stmt) -> ir.Body:
        return (walk.map_expressions(stmt, bare),)

    functions = module.functions.items()
    return module.with_functions(
        {name: each.with_body(walk.rewrite_statements(each.body, rewrite)) for name, each in functions}
    )

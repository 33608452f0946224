"""A constant such as `2**63 - 1`, which fits 64 bits though a step on the way to it does not."""

from __future__ import annotations

import ast
import operator
from collections.abc import Callable

from doomc.codegen import ir
from doomc.codegen.ir.scalars import MAX64, MIN64

from ..core import expressions
from ..core.context import Context
from ..core.values import Value, integer

_LARGEST_STEP = 256
"""Bits. It bounds the work that a power or a shift can ask for."""
_OPERATORS: dict[type[ast.operator], Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Pow: operator.pow,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
    ast.BitAnd: operator.and_,
}


def folded(cx: Context, node: ast.expr) -> Value | None:
    """None for any other expression."""
    steps: list[int] = []
    number = _evaluated(cx, node, steps)
    if number is None or not MIN64 <= number <= MAX64 or all(MIN64 <= each <= MAX64 for each in steps):
        return None
    return integer(ir.const(number))


def _evaluated(cx: Context, node: ast.expr, steps: list[int]) -> int | None:
    number: object = None
    match node:
        case ast.Constant(value):
            number = value
        case ast.Name() | ast.Attribute():
            number = expressions.static(cx, node)
        case ast.UnaryOp(ast.USub(), inner) if (size := _evaluated(cx, inner, steps)) is not None:
            number = -size
        case ast.BinOp(left, which, right) if type(which) in _OPERATORS:
            # The right is tried first, as a long chain nests to the left.
            b = _evaluated(cx, right, steps)
            a = None if b is None else _evaluated(cx, left, steps)
            is_count = isinstance(which, ast.Pow | ast.LShift | ast.RShift)
            if a is not None and b and (not is_count or 0 < b <= _LARGEST_STEP):
                number = _OPERATORS[type(which)](a, b)
    if type(number) is not int or number.bit_length() > _LARGEST_STEP:
        return None
    steps.append(number)
    return number

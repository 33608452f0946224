"""Floats as sqlglot trees. Firebird does all its arithmetic in double, even on FLOATs."""

from __future__ import annotations

import math
from decimal import Decimal
from typing import TYPE_CHECKING

from sqlglot import exp

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import floats, op
from doomc.codegen.ir.values.float_ranks import Precision, precision
from doomc.codegen.psql import nodes
from doomc.codegen.psql.math_library import SQL_NAMES
from doomc.codegen.psql.naming import sql_type
from doomc.codegen.psql.nodes import Node, call, cast, infix, operand, word

if TYPE_CHECKING:
    from ..support import Support
    from .expressions import Translator

_EXACT_DIGITS = 2**53
_EXACT_POWER = 22
"""10 ** 22 is the greatest power of ten that a double holds exactly."""
_EXACT_FUNCTIONS = {"floor": "FLOOR", "ceil": "CEIL", "trunc": "TRUNC", "rough_log": "LN"}
"""Those that give the same with any C library, or whose last bit does not matter."""


def translate(translator: Translator, expr: ir.Op) -> Node | None:
    match expr.operator, expr.args:
        case O.TO_FLOAT, (number,):
            return cast(translator.node(number), "DOUBLE PRECISION")
        case O.TO_SINGLE, (number,):
            return cast(translator.node(number), "FLOAT")
        case O.MUL, (number, _) if floats.is_negation(expr):
            return exp.Paren(this=exp.Neg(this=_unsigned(translator.node(number))))
        case O.POWER, (base, exponent):
            if base != ir.const(2.0) or exponent.type.kind is ir.Kind.FLOAT:
                translator.support.math_functions.add("pow")
            return call("POWER", translator.node(base), translator.node(exponent))
        case O.MATH, (*numbers, ir.Const(str(name))):
            if name in SQL_NAMES:
                translator.support.math_functions.add(name)
            return call((SQL_NAMES | _EXACT_FUNCTIONS)[name], *map(translator.node, numbers))
        case O.RANK, (number, ir.Const(is_single)):
            return call(_ranking(translator.support, precision(is_single)), translator.node(number))
        case O.OF_RANK, (number, ir.Const(is_single)):
            return call(_unranking(translator.support, precision(is_single)), translator.node(number))
        case O.IS_FINITE, (number,):
            # For an infinity or a NaN the product is a NaN, which equals nothing.
            return infix(exp.EQ, infix(exp.Mul, translator.node(number), word("0e0")), word("0e0"))
        case O.IS_SIGNED, (number,):
            return infix(exp.LT, call("ATAN2", translator.node(number), word(-1)), word(0))
    return None


def _ranking(support: Support, of: Precision) -> str:
    """The logarithm, rounded, is the exponent or one more. Every step after it is exact."""
    bits, bias = of.fraction_bits, of.bias
    body = f"""\
DECLARE e INTEGER;
DECLARE bits BIGINT;
BEGIN
  IF (NOT (x * 0e0 = 0e0)) THEN EXCEPTION {support.exception} 'OverflowError: a float is not finite';
  IF (x = 0e0) THEN RETURN IIF(ATAN2(x, -1) < 0, -1, 0);
  e = MINVALUE(LN(ABS(x)) * 1.442695e0, {bias}e0);
  e = MAXVALUE(IIF(ABS(x) < POWER(2e0, e), e - 1, e), {1 - bias});
  bits = BIN_SHL(e + {bias}, {bits}) + CAST((ABS(x) / POWER(2e0, e) - 1) * {2**bits}e0 AS BIGINT);
  RETURN IIF(x < 0e0, -1 - bits, bits);
END"""
    name = "rank_of_f32" if floats.is_single(of.scalar) else "rank_of_float"
    return support.function(name, {"x": sql_type(of.scalar)}, sql_type(of.ranks), lambda: body)


def _unranking(support: Support, of: Precision) -> str:
    bits, bias = of.fraction_bits, of.bias
    body = f"""\
DECLARE bits BIGINT;
DECLARE e INTEGER;
BEGIN
  bits = IIF(n < 0, -1 - n, n);
  e = MAXVALUE(BIN_SHR(bits, {bits}) - 1, 0);
  RETURN IIF(n < 0, -1e0, 1e0) * (bits - BIN_SHL(e, {bits})) * POWER(2e0, e - {bias + bits - 1});
END"""
    name = "f32_of_rank" if floats.is_single(of.scalar) else "float_of_rank"
    return support.function(name, {"n": sql_type(of.ranks)}, sql_type(of.scalar), lambda: body)


def _unsigned(node: Node) -> Node:
    """Two minus signs would begin a comment."""
    return exp.Paren(this=node) if node.name.startswith("-") else operand(node, nodes.ATOM)


def unrounded(expr: ir.Expr, place: ir.Scalar) -> ir.Expr:
    """A value without the rounding that a FLOAT variable or column does by itself."""
    match expr:
        case ir.Op(O.TO_SINGLE, (number,)) if floats.is_single(place):
            return number
    return expr


def constant(value: float) -> Node:
    """Firebird gathers a literal's digits in a double, and then scales them by a power of ten.

    So a literal is exact only if both of those are. Any other float is built from such literals.
    """
    if text := _exact_literal(repr(value)):
        return word(text)
    if floats.is_single(ir.const(value).type):
        for digits in range(9):
            text = _exact_literal(f"{value:.{digits}e}")
            if text and op(O.TO_SINGLE, ir.const(float(text))) == ir.const(value):
                return cast(word(text), "FLOAT")
    fraction, exponent = math.frexp(value)
    mantissa = int(fraction * 2**53)
    zeros = (mantissa & -mantissa).bit_length() - 1
    scale = call("POWER", word("2e0"), word(exponent - 53 + zeros))
    return infix(exp.Mul, word(f"{mantissa >> zeros}e0"), scale)


def _exact_literal(text: str) -> str | None:
    number = Decimal(text.removesuffix(".0"))
    sign, digits, exponent = number.as_tuple()
    whole = int("".join(map(str, digits)))
    assert isinstance(exponent, int)
    if whole > _EXACT_DIGITS or abs(exponent) > _EXACT_POWER:
        return None
    return f"{number:f}e0" if -len(digits) - 2 < exponent <= 0 else f"{'-' * sign}{whole}e{exponent}"

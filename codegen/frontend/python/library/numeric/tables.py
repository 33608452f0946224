"""Constant tables of floats, as tables of integers. Firebird would not read their digits exactly."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from decimal import Decimal

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars
from doomc.codegen.ir.floats import is_single
from doomc.dsl.values.floats import round_to_single

from ...core.context import Context

Read = Callable[[str, Sequence[int]], ir.Expr]
_MOST_PLACES = 15
_UNDERFLOWS = (-1, -1100)
"""The mantissa and exponent that give a negative zero."""


def lookup(cx: Context, name: str, numbers: Sequence[float], position: ir.Expr) -> ir.Expr:
    """One lookup if the numbers are all multiples of one power of ten or two, and otherwise two."""

    def read(suffix: str, items: Sequence[int]) -> ir.Expr:
        if min(items) == max(items):
            return ir.const(items[0])
        return ir.Lookup(cx.declarations.constant_table(name + suffix, tuple(items)), position)

    are_single = all(round_to_single(each) == each for each in numbers)
    found = _in_decimal(numbers, read) or _in_binary(list(map(_split, numbers)), read)
    return op(O.TO_SINGLE, found) if are_single and not is_single(found.type) else found


def _split(number: float) -> tuple[int, int]:
    """The odd mantissa and the exponent."""
    if not number:
        return _UNDERFLOWS if math.copysign(1, number) < 0 else (0, 0)
    numerator, denominator = number.as_integer_ratio()
    zeros = (numerator & -numerator).bit_length() - 1
    return numerator >> zeros, zeros + 1 - denominator.bit_length()


def _in_decimal(numbers: Sequence[float], read: Read) -> ir.Expr | None:
    """For numbers that were written with few places. One division of exact floats is rounded as they were."""
    places = 0
    for each in numbers:
        places = max(places, -int(Decimal(repr(each)).normalize().as_tuple().exponent))
        if places > _MOST_PLACES or _split(each) == _UNDERFLOWS:
            return None
    units = [int(Decimal(repr(each)).scaleb(places)) for each in numbers]
    if max(map(abs, units)) > 2**53:
        return None
    whole = op(O.TO_FLOAT, read("", units))
    return op(O.TRUE_DIV, whole, ir.const(10.0**places)) if places else whole


def _in_binary(pairs: Sequence[tuple[int, int]], read: Read) -> ir.Expr:
    least = min(exponent for mantissa, exponent in pairs if mantissa)
    units = [mantissa << exponent - least if mantissa else 0 for mantissa, exponent in pairs]
    if _UNDERFLOWS not in pairs and max(map(abs, units)) <= scalars.MAX64:
        return op(O.MUL, op(O.TO_FLOAT, read("", units)), ir.const(2.0**least))
    mantissas, exponents = zip(*pairs, strict=True)
    scale = op(O.POWER, ir.const(2.0), read("_exponents", exponents))
    return op(O.MUL, op(O.TO_FLOAT, read("_mantissas", mantissas)), scale)

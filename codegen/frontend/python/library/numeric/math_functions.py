"""The `math` module. A function is here only if the SQL gives CPython's result to the bit."""

from __future__ import annotations

import ast
import functools
import math
import sys
from collections.abc import Callable

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op
from doomc.codegen.ir.floats import ONE, ZERO, is_never_negative

from ...core import arithmetic, assignment, constants
from ...core.context import Context
from ...core.conversions import as_integer
from ...core.refusals import RefusalError, unsupported
from ...core.values import NONE, Choice, Value, boolean, integer, real, tuple_of
from ...program import types
from ...support.numeric import binary, integers, norms, primitives
from . import floats, powers

Lowering = Callable[..., Value]
_FACTORIALS = tuple(map(math.factorial, range(21)))
_RELATIVE_TOLERANCE = real(ir.const(1e-9))
_NO_TOLERANCE = real(ZERO)
_INSTEAD = {
    "log2": "write math.log(x, 2)",
    "log1p": "write math.log(1 + x)",
    "expm1": "write math.exp(x) - 1",
    "exp2": "write 2.0 ** x",
    "cbrt": "write math.copysign(abs(x) ** (1 / 3), x)",
    "asinh": "write math.log(x + math.sqrt(x * x + 1))",
    "acosh": "write math.log(x + math.sqrt(x * x - 1))",
    "atanh": "write math.log((1 + x) / (1 - x)) / 2",
    "remainder": "write x - round(x / y) * y",
    "ulp": "write math.ldexp(1.0, math.frexp(x)[1] - 53)",
    "nextafter": "add or subtract math.ldexp(1.0, math.frexp(x)[1] - 53)",
    "fma": "write x * y + z",
    "sumprod": "write sum(a * b for a, b in zip(p, q))",
}


def refusal(name: str) -> RefusalError:
    message = f"math.{name} is not supported, as Firebird has no function that gives its result to the bit"
    hint = _INSTEAD.get(
        name, "write an approximation as a function, or look the values up in a constant tuple"
    )
    return RefusalError("unsupported", message, hint)


def _outside_domain(cx: Context, when: ir.Expr) -> None:
    cx.fail("ValueError", "math domain error", when=when)


def _native(name: str, is_outside: Callable[[ir.Expr], ir.Expr] | None = None) -> Lowering:
    def lower(cx: Context, x: Value, /) -> Value:
        number = floats.number_of(cx, x)
        if is_outside:
            number = cx.share(number)
            _outside_domain(cx, is_outside(number))
        return real(op(O.MATH, number, ir.const(name)))

    return lower


def _beyond_one(x: ir.Expr) -> ir.Expr:
    return op(O.GT, op(O.ABS, x), ONE)


def _not_positive(x: ir.Expr) -> ir.Expr:
    return op(O.LE, x, ZERO)


def _log(cx: Context, x: Value, base: Value | None = None, /) -> Value:
    natural = _native("log", _not_positive)
    result = natural(cx, x)
    return arithmetic.binary(cx, ast.Div(), result, natural(cx, base)) if base else result


def _sqrt(cx: Context, x: Value, /) -> Value:
    number = floats.number_of(cx, x)
    if not is_never_negative(number):
        number = cx.share(number)
        _outside_domain(cx, op(O.LT, number, ZERO))
    return real(op(O.SQRT, number))


def _atan2(cx: Context, y: Value, x: Value, /) -> Value:
    """Firebird refuses two zeros. A one with the sign of the second gives the same angle."""
    rise, across = (cx.share(floats.number_of(cx, each)) for each in (y, x))
    at_origin = ir.all_of(op(O.EQ, rise, ZERO), op(O.EQ, across, ZERO))
    across = op(O.IF_ELSE, at_origin, floats.with_sign_of(cx, ONE, across), across)
    return real(op(O.MATH, rise, across, ir.const("atan2")))


def _copysign(cx: Context, x: Value, y: Value, /) -> Value:
    return real(floats.with_sign_of(cx, op(O.ABS, floats.number_of(cx, x)), floats.number_of(cx, y)))


def _scaled(factor: float) -> Lowering:
    return lambda cx, x, /: real(op(O.MUL, floats.number_of(cx, x), ir.const(factor)))


def _fmod(cx: Context, x: Value, y: Value, /) -> Value:
    a, b = (cx.share(floats.number_of(cx, each)) for each in (x, y))
    _outside_domain(cx, op(O.EQ, b, ZERO))
    return floats.run(cx, binary.fmod, a, b)


def _modf(cx: Context, x: Value, /) -> Value:
    number = cx.share(floats.number_of(cx, x))
    whole = cx.share(op(O.MATH, number, ir.const("trunc")), "whole")
    fraction = floats.with_sign_of(cx, op(O.ABS, op(O.SUB, number, whole)), number)
    return tuple_of([real(fraction), real(whole)])


def _is_infinite(number: ir.Expr) -> ir.Expr:
    return op(O.GT, op(O.ABS, number), ir.const(sys.float_info.max))


def _isnan(cx: Context, x: Value, /) -> Value:
    """Only a row that someone else has written can hold one."""
    number = cx.share(floats.number_of(cx, x))
    return boolean(ir.negate(ir.any_of(op(O.IS_FINITE, number), _is_infinite(number))))


def _isclose(
    cx: Context, a: Value, b: Value, *, rel_tol: Value = _RELATIVE_TOLERANCE, abs_tol: Value = _NO_TOLERANCE
) -> Value:
    numbers = [cx.share(floats.number_of(cx, each)) for each in (a, b, rel_tol, abs_tol)]
    is_negative = ir.any_of(*(op(O.LT, each, ZERO) for each in numbers[2:]))
    cx.fail("ValueError", "tolerances must be non-negative", when=is_negative)
    return floats.run(cx, binary.is_close, *numbers)


def _hypot(cx: Context, /, *coordinates: Value) -> Value:
    sizes = [cx.share(op(O.ABS, floats.number_of(cx, each)), "size") for each in coordinates]
    if len(sizes) < 2:
        return real(sizes[0] if sizes else ZERO)
    greatest = functools.reduce(lambda a, b: cx.share(op(O.IF_ELSE, op(O.GT, b, a), b, a)), sizes)
    squares = floats.run(cx, norms.no_squares, greatest, op(O.QUIRK, ir.const("has_recent_hypot")))
    for size in sizes:
        squares = floats.run(cx, norms.with_coordinate, squares, size)
    return floats.run(cx, norms.root_of, squares)


def _dist(cx: Context, p: Value, q: Value, /) -> Value:
    if not (types.is_tuple(p.type) and types.is_tuple(q.type)):
        raise unsupported("math.dist of anything but tuples", "write math.hypot(p[0] - q[0], p[1] - q[1])")
    starts, ends = (assignment.items_of(cx, each) for each in (p, q))
    if len(starts) != len(ends):
        raise RefusalError("type", "these points have different dimensions", "give both as many coordinates")
    pairs = zip(starts, ends, strict=True)
    return _hypot(cx, *(real(op(O.SUB, floats.number_of(cx, a), floats.number_of(cx, b))) for a, b in pairs))


def _of_all(function: Callable[[int, int], int], neutral: int) -> Lowering:
    def lower(cx: Context, /, *given: Value) -> Value:
        numbers = [as_integer(cx, each).expr for each in given]
        first, *rest = numbers + [ir.const(neutral)] * (2 - len(numbers))
        return functools.reduce(
            lambda so_far, each: floats.run(cx, function, so_far, each), rest, integer(first)
        )

    return lower


def _natural(cx: Context, value: Value) -> ir.Expr:
    number = cx.share(as_integer(cx, value).expr)
    cx.fail("ValueError", "the argument must not be negative", when=op(O.LT, number, 0))
    return number


def _factorial(cx: Context, n: Value, /) -> Value:
    position = op(O.NARROW, _natural(cx, n), 0, len(_FACTORIALS) - 1)
    return constants.choose(cx, Choice("factorials", _FACTORIALS, cx.freeze(position, "position")))


def _perm(cx: Context, n: Value, k: Value = NONE, /) -> Value:
    if k.type == types.NOTHING:
        return _factorial(cx, n)
    return floats.run(cx, integers.perm, _natural(cx, n), _natural(cx, k))


BUILTINS: dict[object, Lowering] = {
    **{getattr(math, name): _native(name) for name in ("sin", "cos", "tan", "atan", "exp")},
    **{getattr(math, name): _native(name) for name in ("sinh", "cosh", "tanh")},
    math.asin: _native("asin", _beyond_one),
    math.acos: _native("acos", _beyond_one),
    math.log10: _native("log10", _not_positive),
    math.log: _log,
    math.sqrt: _sqrt,
    math.atan2: _atan2,
    math.pow: lambda cx, x, y, /: powers.of_math(cx, x, y),
    math.radians: _scaled(math.pi / 180),
    math.degrees: _scaled(180 / math.pi),
    math.fabs: lambda cx, x, /: real(op(O.ABS, floats.number_of(cx, x))),
    math.copysign: _copysign,
    math.fmod: _fmod,
    math.modf: _modf,
    math.frexp: lambda cx, x, /: floats.run(cx, binary.frexp, floats.number_of(cx, x)),
    math.ldexp: lambda cx, x, i, /: floats.run(
        cx, binary.ldexp, floats.number_of(cx, x), as_integer(cx, i).expr
    ),
    math.isfinite: lambda cx, x, /: boolean(op(O.IS_FINITE, floats.number_of(cx, x))),
    math.isinf: lambda cx, x, /: boolean(_is_infinite(floats.number_of(cx, x))),
    math.isnan: _isnan,
    math.isclose: _isclose,
    math.hypot: _hypot,
    math.dist: _dist,
    math.gcd: _of_all(integers.gcd, 0),
    math.lcm: _of_all(integers.lcm, 1),
    math.isqrt: lambda cx, n, /: floats.run(cx, integers.isqrt, _natural(cx, n)),
    math.factorial: _factorial,
    math.comb: lambda cx, n, k, /: floats.run(cx, integers.comb, _natural(cx, n), _natural(cx, k)),
    math.perm: _perm,
    primitives.whole_below: lambda _, x: real(floats.whole_below(x.expr)),
    primitives.rough_log: lambda _, x: real(op(O.MATH, x.expr, ir.const("rough_log"))),
    primitives.plain_integer: lambda _, digits: integer(op(O.PARSE, digits.expr)),
}

"""Works out each expression for rows of awkward values, in CPython and in Firebird."""

import math
import random
import struct
from collections import Counter
from decimal import Context, Decimal

from doomc.runtime.engines.base import ProgramError
from tools.fuzz.floats.harness import DifferenceError, loaded

_FUNCTIONS = "sin cos tan asin acos atan sinh cosh tanh exp log log10 sqrt radians degrees fabs"
EXPRESSIONS = {
    "float": (
        *(f"math.{name}(x)" for name in _FUNCTIONS.split()),
        *(f"math.{name}(x, y)" for name in ("atan2", "pow", "log", "fmod", "copysign", "hypot")),
        *("x ** y", "x ** k", "x ** 2", "x ** 0.5", "x ** -3.0", "2 ** x", "n ** -abs(k)", "x % y", "x // y"),
        *("math.hypot(x, y, x / 3)", "math.dist((x, 1), (y, k))", "math.ldexp(x, 9 * k)", "math.log(n)"),
        *("math.fsum((x, y, 1.0, -x, y / 3, x * 2.0**-53))", "math.prod([x, 0.1, 0.7], start=1e-9)"),
        *("round(x, 2)", "round(x, 0)", "round(x, 15)", "round(x, k)", "round(x, 4 * k)", "float(text)"),
    ),
    "int": (
        *(
            "round(x)",
            "math.floor(x)",
            "math.ceil(x)",
            "n ** abs(k)",
            "(k % 7 - 3) ** abs(k)",
            "pow(n, k, m)",
        ),
        *("pow(k, abs(n // 2), m)", "math.isqrt(n)", "math.gcd(n, m)", "math.lcm(n, k)", "math.factorial(k)"),
        *("math.comb(n, k)", "math.comb(m % 70, k)", "math.perm(n, k)"),
    ),
    "bool": ("math.isclose(x, y)", "math.isclose(x, y, rel_tol=0.01, abs_tol=k)", "x.is_integer()"),
    "tuple[float, int]": ("math.frexp(x)",),
    "tuple[float, float]": ("math.modf(x)",),
    "str": ("str(x)", 'f"{x:e} {x:.0E}"', 'f"{x:g} {x:,.12g} {x:.3} {x:z.17}"', 'f"{x:+_} {x:.30f}"'),
}
"""By the type of their results."""
_OVERFLOWS_TRIED = 5
_EXACT = Context(prec=2000)
_EDGES = (
    0.0,
    1.0,
    0.5,
    2.0,
    10.0,
    5e-324,
    2.0**-1022,
    2.0**52,
    2.0**53,
    2.0**63,
    1e22,
    1e23,
    1e15,
    1e16,
    1e-4,
)
_EDGES += (math.pi, math.pi / 2, 709.782712893384, 745.1332191019411, 1.7976931348623157e308)
_SOURCE = """
@routine
def check{number}(first: int, stop: int, overflowing: bool) -> Iterator[tuple[{kind} | None, str]]:
    for row in Sample.between(first, stop):
        x, y, n, m, k, text = row.x, row.y, row.n, row.m, row.k, row.text
        result: {kind} | None = None
        error = ""
        if overflowing or not row.overflows[{number}]:
            try:
                result = {expression}
            except (ValueError, ZeroDivisionError) as caught:
                error = type(caught).__name__
        yield result, error
"""
_TABLE = """
@table
class Sample(Row):
    id: i32
    x: float
    y: float
    n: int
    m: int
    k: i16
    text: Annotated[str, MaxLen(1200)]
    overflows: bytes
"""


def awkward_float(chance):
    match chance.randrange(10):
        case 0:
            size = chance.choice(_EDGES)
        case 1:
            size = math.nextafter(chance.choice(_EDGES[:-1]), chance.choice((0, math.inf)))
        case 2:
            size = struct.unpack("<d", struct.pack("<q", chance.randrange(0x7FF << 52)))[0]
        case 3:
            size = 2.0 ** chance.choice((chance.randrange(-1074, 1024), chance.randrange(-70, 70)))
        case 4:
            size = chance.randrange(10 ** chance.randrange(1, 17)) / 10 ** chance.randrange(23)
        case 5:
            size = chance.randrange(200) / chance.choice((1, 2, 8, 200, 1000))
        case 6:
            size = chance.random() * 10.0 ** chance.choice((chance.randrange(-25, 25), -310))
        case _:
            size = chance.random() * chance.choice((1, 1, 10, 800))
    return chance.choice((size, size, -size))


def _integer(chance):
    size = chance.randrange(2**63) >> chance.randrange(64)
    square = (size >> 32) ** 2 + chance.choice((-1, 0, 1))
    return chance.choice((size, size, -size, square, chance.choice((0, 1, 2**63 - 1, 1 - 2**63))))


def _text(chance):
    x = awkward_float(chance)
    match chance.randrange(6):
        case 0:
            return "".join(chance.choices("0019.._eE+- \N{ARABIC-INDIC DIGIT THREE}x", k=chance.randrange(7)))
        case 1:  # At or beside the point halfway between two floats.
            halfway = _EXACT.divide(_EXACT.add(Decimal(x), Decimal(math.nextafter(x, 0))), 2)
            digits, exponent = f"{halfway:e}".split("e")
            return f"{chance.choice((digits, digits + '0' * 40 + '1', digits[:20]))}e{exponent}"
        case 2:
            return f"{chance.randrange(10 ** chance.randrange(1, 30)):_}E{chance.randrange(-360, 310):+}"
        case 3:
            return chance.choice((f"\t{x:.{chance.randrange(9)}f}\u2003", "iNf", "-nan", "infinit", "\x1c1"))
    return repr(x)


def _sample(chance):
    x = awkward_float(chance)
    y = x * (1 + chance.choice((1e-9, -1e-9, -0.01))) if chance.random() < 0.1 else awkward_float(chance)
    k = chance.choice((chance.randrange(-3, 6), chance.randrange(-70, 70), chance.randrange(-260, 260)))
    y = y if math.isfinite(y) else 1.0
    return {"x": x, "y": y, "n": _integer(chance), "m": _integer(chance), "k": k, "text": _text(chance)}


def _expected(code, kind, sample):
    """The result and the exception's name, or None for an overflow."""
    try:
        result = eval(code, {"math": math}, sample)
    except (ValueError, ZeroDivisionError) as error:
        return None, type(error).__name__
    except OverflowError:
        return None
    if kind == "int":
        return (result, "") if -(2**63) <= result < 2**63 else None
    if kind == "float":
        return (float(result), "") if not isinstance(result, complex) and math.isfinite(result) else None
    return result, ""


def _compare(engine, number, expression, samples, expected):
    done = Counter()
    try:
        results = engine.call(f"check{number}", 0, len(samples), False)
    except ProgramError as error:
        raise DifferenceError(
            f"{expression} raises {error} for {_culprit(engine, number, samples, expected)}"
        ) from None
    for position, (wanted, found) in enumerate(zip(expected, results, strict=True)):
        if wanted is None and done["overflows"] < _OVERFLOWS_TRIED:
            done["overflows"] += 1
            wanted, found = "OverflowError", _alone(engine, number, position)
        elif wanted:
            done["exceptions" if wanted[1] else "results"] += 1
        if wanted and repr(found) != repr(wanted):
            raise DifferenceError(
                f"{expression} with {samples[position]}: CPython has {wanted}, Firebird {found}"
            )
    return done


def _alone(engine, number, position):
    try:
        return engine.call(f"check{number}", position, position + 1, True)
    except ProgramError as error:
        return error.kind


def _culprit(engine, number, samples, expected):
    return next(
        each for n, each in enumerate(samples) if expected[n] and isinstance(_alone(engine, number, n), str)
    )


def run(folder, seed, count, only=""):
    """Gives how many results, exceptions and overflows were compared."""
    chance, done = random.Random(seed), Counter()
    checks = [(kind, each) for kind, group in EXPRESSIONS.items() for each in group if only in each]
    samples = [_sample(chance) for _ in range(count)]
    codes = [(compile(each, each, "eval"), kind) for kind, each in checks]
    expected = [[_expected(code, kind, sample) for sample in samples] for code, kind in codes]
    routines = (_SOURCE.format(number=n, kind=kind, expression=each) for n, (kind, each) in enumerate(checks))
    with loaded(folder, _TABLE + "".join(routines)) as engine:
        masks = (bytes(outcome is None for outcome in row) for row in zip(*expected, strict=True))
        rows = enumerate(zip(samples, masks, strict=True))
        engine.insert("Sample", [sample | {"id": n, "overflows": mask} for n, (sample, mask) in rows])
        for number, (_, expression) in enumerate(checks):
            done += _compare(engine, number, expression, samples, expected[number])
    return done

"""Each operation on decimals, dates and text gives CPython's result, on many awkward values."""

import random
import re
from datetime import date, datetime, timedelta
from decimal import Decimal

import pytest

from doomc.runtime.engines.base import ProgramError
from doomc.runtime.engines.python import PythonEngine

ROUNDS = 40
MODES = ["HALF_EVEN", "HALF_UP", "HALF_DOWN", "UP", "DOWN", "FLOOR", "CEILING"]
LETTERS = "aabBZ  ,,-+_019\t\n\x1c\xa0'.%ßéÉİΣσǅǆﬁᾳ٣²😀\u13a0"


def decimals(rng, scale):
    units = rng.choice(
        [0, rng.randint(-30, 30) * 5, rng.randint(-300, 300) * 25, rng.randint(-(10**9), 10**9)]
    )
    return Decimal(units).scaleb(-scale)


def dates(rng):
    year = rng.choice([rng.randint(1999, 2004), rng.randint(200, 9800)])
    return date(year, 1, 1) + timedelta(
        rng.choice([rng.randint(-4, 4), rng.randint(55, 62), rng.randint(0, 365)])
    )


def lengths(rng):
    return rng.choice([timedelta(1), timedelta(0, 1), timedelta(0, 0, 100)]) * rng.randint(-40_000, 40_000)


def texts(rng, most):
    letters = rng.choice([LETTERS, "ab ,", "AΣ'a ", "019_- ", rng.sample(LETTERS, 2)])
    return "".join(rng.choices(letters, k=rng.randint(0, most)))


def floats(rng):
    return rng.choice(
        [rng.randint(-4000, 4000) / 1000, rng.randint(-64, 64) / 16, rng.uniform(-1e9, 1e9), -0.0]
    )


VARIABLES = {
    "a": ("Annotated[Decimal, Numeric(14, 3)]", lambda rng: decimals(rng, 3)),
    "b": ("Annotated[Decimal, Numeric(12, 1)]", lambda rng: decimals(rng, 1)),
    "n": ("i32", lambda rng: rng.randint(-3, 14)),
    "big": ("int", lambda rng: rng.randint(-(10 ** rng.randint(0, 15)), 10 ** rng.randint(0, 15))),
    "x": ("float", floats),
    "d": ("date", dates),
    "e": ("date", dates),
    "t": ("datetime", lambda rng: datetime.fromordinal(dates(rng).toordinal()) + lengths(rng)),
    "u": ("datetime", lambda rng: datetime(2000, 1, 1) + lengths(rng)),
    "k": ("timedelta", lengths),
    "s": ("str", lambda rng: texts(rng, 7)),
    "p": ("str", lambda rng: texts(rng, 2)),
}
# Each expression is shown as text. A computed zero has no sign in Firebird, hence the z.
DECIMALS = [
    *(f"f'{{a.quantize(Decimal(\"0.1\"), decimal.ROUND_{mode}):z}}'" for mode in MODES),
    *(f"f'{{(a / b).quantize(Decimal(\"0.01\"), rounding=decimal.ROUND_{mode}):z}}'" for mode in MODES),
    "f'{a + b} {a - n} {-a} {abs(b)} {a * b:z} {a * n:z} {b ** 2:.2f}'",
    "f'{a // b:z} {a % b:z.3f} {b / 8:.4f} {a / 100:.5f}'",
    "f'{a % b:z.3f}'",
    "f'{round(a)} {round(a, 2):z} {round(b, 3)} {int(a)} {math.floor(a)} {math.ceil(a)} {bool(a)}'",
    "f'{round(b / n * 100, 1):z} {int(b / n)} {a / n > b} {b == a / n} {-a / n:z.1%}'",
    "f'{a < b} {a == b} {a >= n} {min(a, b):.3f} {max(a, 0):.3f} {a if n else b:.3f} {a in (b, 0)}'",
    "f'{a:,.2f}|{a:+.0f}|{a:*^14.1f}|{a:012.4f}|{a:=12}|{b:f}|{a:.1%}|{a: ,}|{Decimal(n)}'",
    "f'{float(a):.6f} {sum((a, a, b)):.3f}'",
]
NUMBERS = [
    "f'{big:,}|{big:+d}|{big:>20_}|{big:08d}|{big:#x}|{big:X}|{big:_b}|{big:#012o}|{n:^5}|{n:.2f}|{n > 3:3}'",
    "f'{x:.2f}|{x:,.1f}|{x:+09.0f}|{x:.1%}|{x:f}|{x:z.1f}|{round(x)}|{round(x, 2):.5f}'",
    "'{} {:>4} {name!s:.2}|'.format(n, n, name=s) + format(n, '03')",
]
DATES = [
    "f'{d} {d + k} {d - k} {k + d} {(d - e).days} {d + timedelta(weeks=n)} {d < e} {max(d, e)}'",
    "f'{t} {t + k} {t - k} {t.isoformat()} {t.date()} {t - timedelta(days=n, hours=n)} {t >= u}'",
    "f'{d.weekday()} {d.isoweekday()} {d.toordinal()} {d.isocalendar().week} {t.isocalendar()[0]}'",
    "f'{t.year} {t.month} {t.day} {t.hour} {t.minute} {t.second} {t.microsecond}'",
    "f'{t:%Y-%m-%d %H:%M:%S.%f %y %j %I%p %a %A %b %B %V %%} ' + d.strftime('%d/%m/%Y %H')",
    "str(date(d.year, n, e.day))",
    "str(d.replace(year=e.year))",
    "f'{t.replace(hour=2 * n, microsecond=0)} {datetime(2024, 2, n + 16, n)} {date.fromordinal(n)}'",
    "f'{(t - u).days} {(t - u).seconds} {(t - u).microseconds} {(t - u).total_seconds():.4f}'",
    "f'{(k * n).days} {(k // n).microseconds} {(-k).seconds} {abs(k).days} {bool(k)} {k > timedelta(1)}'",
    "f'{(d - e) // k} {((d - e) % k).seconds} {k / timedelta(hours=1):.3f}'",
    "f'{calendar.monthrange(d.year, n)[0]} {calendar.monthrange(d.year, n)[1]} {calendar.isleap(d.year)}'",
]
TEXTS = [
    "'|'.join((s.upper(), s.lower(), s.casefold(), s.title(), s.capitalize(), s[::-1]))",
    "f'{s.isalpha()} {s.isalnum()} {s.isdigit()} {s.isdecimal()} {s.isnumeric()} {s.isspace()}'",
    "f'{s.isupper()} {s.islower()} {s.isascii()} {p.isupper()} {p.isdigit()} {p.isalpha()}'",
    'f\'{s.strip()}|{s.lstrip()}|{s.rstrip()}|{s.strip(p)}|{s.lstrip("a")}|{s.rstrip(" ")}|{s.strip(",")}\'',
    "s.replace(p or ' ', '<>') + s.replace(p, '', 1) + s.removeprefix(p) + '|' + s.removesuffix(p)",
    "f'{s.count(p)} {s.find(p, n)} {s.rfind(p)} {s.startswith((p, \"a\"))} {s.endswith(p)}'",
    "f'{s.index(p)} {s.rindex(p)}'",
    'f\'{s.ljust(n)}|{s.rjust(n, "é")}|{s.center(n, "*")}|{s.zfill(n)}|{s:^9}|{s:->8.3}|{s:5}|\'',
    "'|'.join(s.partition(p) + s.rpartition(p))",
    "'|'.join(s.split()) + str(len(s.split()))",
    "'|'.join(reversed(s.split(p))) + '|'.join(s.split(p, n)) + str('a' in s.split(p))",
    "s.split(',')[n % 3 - 1]",
    "str(int(s.replace('٣', '3')))",
]


def outcome(engine, name, arguments):
    try:
        return engine.call(name, *arguments)
    except ProgramError as error:
        return error.kind


@pytest.mark.parametrize("optimise", [pytest.param(False, marks=pytest.mark.slow), True])
@pytest.mark.parametrize(
    "expressions", [DECIMALS, NUMBERS, DATES, TEXTS], ids=["decimals", "numbers", "dates", "texts"]
)
def test_firebird_agrees_with_python(expressions, optimise, load):
    used = [[name for name in VARIABLES if re.search(rf"(?<![\w%]){name}\b", each)] for each in expressions]
    source = "import calendar\n" + "".join(
        f"@routine\ndef f{n}({', '.join(f'{name}: {VARIABLES[name][0]}' for name in names)}) -> str:\n"
        f"    return {expression}\n"
        for n, (expression, names) in enumerate(zip(expressions, used, strict=True))
    )
    firebird = load(source, optimise)
    python, rng = PythonEngine(firebird.program), random.Random(8)
    for n, names in enumerate(used):
        results = set()
        for _ in range(ROUNDS):
            arguments = [VARIABLES[name][1](rng) for name in names]
            results.add(expected := outcome(python, f"f{n}", arguments))
            assert outcome(firebird, f"f{n}", arguments) == expected, (expressions[n], names, arguments)
        assert len(results) > 1, expressions[n]

"""Random expressions of f32s and vectors, each worked out for many rows of operands at once.

numpy has no Vec3, so its side is three arrays, with each operation spelled out as C would have it.
"""

import itertools
import operator
import random
from collections import Counter
from typing import NamedTuple

import numpy as np

from doomc.runtime.engines.python import PythonEngine
from tools.fuzz.floats.harness import DifferenceError, loaded

_ROWS = 1_000
_EXPRESSIONS = 40
"""In a program. Each has a bit of the row's mask."""
_GREATEST = np.finfo(np.float32).max
_SCALARS, _VECTORS = ("a", "b", "c"), ("u", "v")
_FIELDS = (*_SCALARS, *(f"{name}{axis}" for name in _VECTORS for axis in "xyz"))
_OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
_LITERALS = (0.1, 0.7, -1.5, 1e-3, 3.0, 1 / 3, 360 / 65536, 1e-40)


class Term(NamedTuple):
    """`value` is an array, or for a vector a list of three."""

    source: str
    value: object


class Writer:
    """Writes one expression. `fails` marks the rows in which some step is an error or an overflow."""

    def __init__(self, chance, operands):
        self.chance, self.operands = chance, operands
        self.fails = np.zeros(len(operands["a"]), bool)
        self.steps = Counter()

    def rounded(self, numbers):
        single = numbers.astype(np.float32)
        self.fails |= ~(np.abs(single) < _GREATEST)
        return single

    def scalar(self, depth):
        if depth == 0:
            name = self.chance.choice(_SCALARS)
            return Term(name, self.operands[name])
        if depth > 1 and self.chance.random() < 0.25:
            self.steps["vector operations"] += 1
            return self._of_vectors(self.vector(depth - 1), depth)
        self.steps["f32 operations"] += 1
        x = self.scalar(depth - 1)
        symbol, apply = self.chance.choice(list(_OPERATORS.items()))
        match self.chance.randrange(12):
            case 0:
                return Term(f"(-{x.source})", -x.value)
            case 1:
                return Term(f"f32(math.sqrt(abs({x.source})))", np.sqrt(np.abs(x.value)))
            case 2:  # In double, and rounded once.
                number = self.chance.choice(_LITERALS)
                value = self.rounded(apply(x.value.astype(np.float64), number))
                return Term(f"f32({x.source} {symbol} {number!r})", value)
            case 3:
                number = self.chance.choice(_LITERALS)
                value = self.rounded(apply(np.float32(number), x.value))
                return Term(f"(f32({number!r}) {symbol} {x.source})", value)
            case 4:
                value = self.rounded(apply(x.value, self.operands["n"].astype(np.float32)))
                return Term(f"({x.source} {symbol} n)", value)
            case 5:
                y = self.scalar(0)
                return Term(f"max({x.source}, {y.source})", np.where(y.value > x.value, y.value, x.value))
        y = self.scalar(self.chance.randrange(depth))
        return Term(f"({x.source} {symbol} {y.source})", self.rounded(apply(x.value, y.value)))

    def _of_vectors(self, p, depth):
        match self.chance.randrange(3):
            case 0:
                q = self.vector(self.chance.randrange(depth))
                return Term(f"{p.source}.dot({q.source})", self._dot(p.value, q.value))
            case 1:
                return Term(f"{p.source}.length()", np.sqrt(self._dot(p.value, p.value)))
        return Term(f"{p.source}[n % 3]", np.choose(self.operands["n"] % 3, p.value))

    def _dot(self, p, q):
        x, y, z = (self.rounded(each * other) for each, other in zip(p, q, strict=True))
        return self.rounded(self.rounded(x + y) + z)

    def vector(self, depth):
        if depth == 0:
            name = self.chance.choice(_VECTORS)
            return Term(name, [self.operands[name + axis] for axis in "xyz"])
        self.steps["vector operations"] += 1
        p = self.vector(depth - 1)
        match self.chance.randrange(8):
            case 0:
                return Term(f"(-{p.source})", [-each for each in p.value])
            case 1:
                k = self.scalar(self.chance.randrange(depth))
                source = self.chance.choice([f"({p.source} * {k.source})", f"({k.source} * {p.source})"])
                return Term(source, [self.rounded(each * k.value) for each in p.value])
            case 2:
                k = self.scalar(0)
                return Term(f"({p.source} / {k.source})", [self.rounded(each / k.value) for each in p.value])
            case 3:
                number = self.chance.choice(_LITERALS)
                value = [self.rounded(each.astype(np.float64) * number) for each in p.value]
                return Term(f"({p.source} * {number!r})", value)
            case 4:
                length = np.sqrt(self._dot(p.value, p.value))
                inverse = self.rounded(np.float32(1) / np.where(length == 0, np.float32(1), length))
                return Term(f"{p.source}.normalised()", [self.rounded(each * inverse) for each in p.value])
            case 5:
                q = self.vector(self.chance.randrange(depth))
                products = [
                    [self.rounded(p.value[(n + step) % 3] * q.value[(n - step) % 3]) for step in (1, -1)]
                    for n in range(3)
                ]
                return Term(f"{p.source}.cross({q.source})", [self.rounded(x - y) for x, y in products])
        q, symbol = self.vector(self.chance.randrange(depth)), self.chance.choice("+-")
        value = [self.rounded(_OPERATORS[symbol](x, y)) for x, y in zip(p.value, q.value, strict=True)]
        return Term(f"({p.source} {symbol} {q.source})", value)


def _operand(chance):
    """Mostly of a game's size, with zeros, subnormals, neighbours of powers of two, and any bits at all."""
    sign = chance.choice((-1, 1))
    match chance.randrange(10):
        case 0:
            return sign * chance.choice((0.0, 1.0, 2.0**-149, 2.0**-126, 2.0**24, 0.5))
        case 1:
            return sign * chance.randrange(2**23) * 2.0**-149
        case 2:
            return sign * (2**23 + chance.choice((0, 1, 2**23 - 1))) * 2.0 ** chance.randrange(-50, 0)
        case 3:
            return sign * float(np.uint32(chance.randrange(0x7F000000)).view(np.float32))
        case 4:
            return sign * chance.random() * 2.0 ** chance.randrange(-80, -60)
    return chance.uniform(-1, 1) * chance.choice((1, 100, 4096))


def _source(terms):
    fields = "".join(f"    {name}: f32\n" for name in _FIELDS)
    kinds = ["Vec3" if isinstance(term.value, list) else "f32" for term in terms]
    results = "".join(
        f"            {kind}() if row.skipped & {1 << n} else {term.source},\n"
        for n, (kind, term) in enumerate(zip(kinds, terms, strict=True))
    )
    return (
        f"@table\nclass Operands(Row):\n    n: i32\n    skipped: int\n{fields}"
        f"@routine\ndef results() -> Iterator[tuple[{', '.join(kinds)}]]:\n"
        "    for row in Operands.all():\n"
        "        a, b, c, n = row.a, row.b, row.c, row.n\n"
        "        u, v = Vec3(row.ux, row.uy, row.uz), Vec3(row.vx, row.vy, row.vz)\n"
        f"        yield (\n{results}        )\n"
    )


def _compare(engine_name, found, terms, writers, rows):
    for n, (term, writer) in enumerate(zip(terms, writers, strict=True)):
        # In double, so that a result which was never rounded can't pass.
        theirs = np.array([row[n] for row in found], np.float64).reshape(len(rows), -1)
        ours = np.array(term.value, np.float64).reshape(-1, len(rows)).T
        assert np.array(term.value).dtype == np.float32
        differs = (theirs.view(np.uint64) != ours.copy().view(np.uint64)).any(axis=1) & ~writer.fails
        if differs.any():
            at = differs.argmax()
            raise DifferenceError(
                f"{term.source} with {rows[at]}: numpy has {ours[at]!r}, and {engine_name} {theirs[at]!r}"
            )


def _trial(folder, chance, count, *, optimise):
    operands = {name: np.array([_operand(chance) for _ in range(count)], np.float32) for name in _FIELDS}
    operands["n"] = np.array(
        [chance.randrange(-(2**31), 2**31) >> chance.randrange(32) for _ in range(count)]
    )
    writers = [Writer(chance, operands) for _ in range(_EXPRESSIONS)]
    with np.errstate(all="ignore"):
        terms = [
            chance.choice((each.scalar, each.scalar, each.vector))(chance.randint(1, 4)) for each in writers
        ]
    skipped = sum(writer.fails.astype(np.int64) << n for n, writer in enumerate(writers))
    columns = {name: each.tolist() for name, each in (operands | {"skipped": skipped}).items()}
    rows = [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
    with loaded(folder, _source(terms), optimise=optimise) as firebird:
        for name, engine in (("CPython", PythonEngine(firebird.program)), ("Firebird", firebird)):
            engine.insert("Operands", rows)
            _compare(name, engine.call("results"), terms, writers, rows)
    done = Counter()
    for writer in writers:
        done.update({what: steps * int((~writer.fails).sum()) for what, steps in writer.steps.items()})
    return done


def run(folder, seed, operations):
    """Gives how many operations were compared. Every other program is compiled at -O0."""
    chance, done = random.Random(seed), Counter()
    for number in itertools.count():
        if done.total() >= operations:
            break
        done += _trial(folder, chance, min(_ROWS, operations // 200 + 1), optimise=number % 2 == 0)
    return done

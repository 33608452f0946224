from decimal import Decimal

import pytest

from doomc.codegen.frontend.python.program.loading import load_program
from doomc.dsl import Store
from doomc.runtime.differential.cpython.overflows import true_overflow
from doomc.runtime.differential.examples import Call
from doomc.runtime.engines.base import ProgramError
from doomc.runtime.engines.builds import open_engine

SOURCE = """
import enum
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Annotated, NamedTuple

from doomc.dsl import Fixed, MaxLen, Numeric, Row, fixed_mul, i8, i32, routine, state, table, u8

Money = Annotated[Decimal, Numeric(4, 2)]
Huge = Annotated[Decimal, Numeric(38, 2)]

class Point(NamedTuple):
    x: i8

@table
class Box(Row):
    size: i8 = 0
    label: Annotated[str, MaxLen(3)] = ""
    items: Annotated[list[u8], MaxLen(2)] = []

    @property
    def double(self) -> i8:
        return self.size * 2

@state
class Totals:
    count: u8 = 0

def small(n: i8) -> int:
    return n

@routine
def hidden_product(n: int) -> int:
    return n * n % 7

@routine
def result(n: int) -> i8:
    return n

@routine
def parameter(n: int) -> int:
    return small(n)

@routine
def local(n: int) -> int:
    held: "i8 | None" = None
    held = n
    return 1 if held else 0

@routine
def loop_variable(n: int) -> int:
    each: i8 = 0
    for each in range(n, n + 1):
        return each
    return 0

@routine
def item(n: int) -> Iterator[i8]:
    yield n

@routine
def record(n: int) -> int:
    return Point(n).x

@routine
def new_row(text: str) -> None:
    Box(label=text)

@routine
def field(n: int) -> None:
    box = Box()
    box.size += small(1) + n

@routine
def method(n: i8) -> int:
    return Box(size=n).double

@routine
def state_field(n: int) -> None:
    Totals().count = n

@routine
def list_field(n: int) -> None:
    box = Box()
    for _ in range(n):
        box.items.append(1)

@routine
def long_list(n: int) -> int:
    items: Annotated[list[int], MaxLen(40)] = [each for each in range(n)]
    return items[-1]

@routine
def partial_sum(n: int) -> int:
    terms = [n, n, -n]
    return sum(terms)

@routine
def long_text(n: int) -> str:
    return ("ab" * n).upper()[:2]

@routine
def infinite(x: float) -> bool:
    return x * x > 0

@routine
def ratio(n: int) -> float:
    return n / 3

@routine
def shown(x: float) -> str:
    return f"{x:.2f}"

@routine
def squared(x: Huge) -> bool:
    return x * x > 1

@routine
def finer(n: int) -> datetime:
    return datetime(2024, 1, 1) + timedelta(microseconds=n)

@routine
def library(n: int) -> int:
    return fixed_mul(n, 1)

@routine
def missing(n: int | None) -> int:
    return n
"""
OUT_OF_RANGE = ProgramError("OverflowError", "numeric value is out of range")


@pytest.fixture(scope="module")
def engine(tmp_path_factory):
    path = tmp_path_factory.mktemp("overflows") / "growing.py"
    path.write_text(SOURCE)
    with open_engine(load_program(path), "firebird", optimise=False) as engine:
        yield engine


def error_of(engine, routine, argument):
    with pytest.raises(ProgramError) as raised:
        engine.call(routine, argument)
    return raised.value


@pytest.mark.parametrize(
    ("routine", "fits", "outgrows"),
    [
        ("hidden_product", 3_037_000_499, 2**62),
        ("result", 127, 128),
        ("parameter", -128, -129),
        ("local", 127, 128),
        ("loop_variable", 127, 128),
        ("item", 127, 128),
        ("record", 127, 128),
        ("new_row", "abc", "abcd"),
        ("field", 126, 127),
        ("method", 63, 64),
        ("state_field", 255, 256),
        ("list_field", 2, 3),
        ("long_list", 40, 41),
        ("partial_sum", 2**62 - 1, 2**62),
        ("long_text", 4095, 4096),
        ("infinite", 1e150, 1e160),
        ("ratio", 2**53, 2**53 + 1),
        ("shown", 1e13, 1e14),
        ("squared", Decimal(10**11), Decimal(10**20)),
        ("finer", 100, 101),
        ("library", 2**31 - 1, 2**31),
    ],
)
def test_an_overflow_is_true_only_where_cpython_holds_a_value_outside_its_type(
    engine, routine, fits, outgrows
):
    engine.call(routine, fits)
    assert true_overflow(OUT_OF_RANGE, engine.program, Store(), Call(routine, (fits,))) is None
    assert true_overflow(
        error_of(engine, routine, outgrows), engine.program, Store(), Call(routine, (outgrows,))
    )


def test_none_is_no_overflow(engine):
    error = error_of(engine, "missing", None)
    assert true_overflow(error, engine.program, Store(), Call("missing", (None,))) is None


@pytest.mark.parametrize(
    "message",
    [
        "None is not str",
        "arithmetic exception, numeric overflow, or string truncation Cannot transliterate character",
        'conversion error from string "overflow"',
    ],
)
def test_another_error_is_not_excused_by_a_value_that_did_outgrow_its_type(engine, message):
    assert (
        true_overflow(ProgramError("OverflowError", message), engine.program, Store(), Call("result", (128,)))
        is None
    )


def test_the_store_and_the_functions_are_left_as_they_were(engine):
    function = engine.program.modules[0].small
    current, store, code = Store.current, Store(), function.__code__
    assert true_overflow(OUT_OF_RANGE, engine.program, store, Call("field", (127,))) == "128 as i8"
    assert (Store.current, function.__code__) == (current, code)
    with store:
        assert engine.program.tables["Box"].all() == []

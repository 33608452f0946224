"""What `connect` sends to Firebird is the value that it was given, or nothing."""

import enum
import importlib.util
import sys
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

import pytest

from doomc.codegen.frontend.python.program.loading import load_program
from doomc.dsl import Store
from doomc.runtime.api import connect
from doomc.runtime.engines.python import PythonEngine

TYPES = {
    "flag": "bool",
    "small": "i8",
    "real": "float",
    "money": "Annotated[Decimal, Numeric(6, 2)]",
    "text": "Annotated[str, MaxLen(3)]",
    "data": "Annotated[bytes, MaxLen(2)]",
    "levels": "Annotated[list[u8], MaxLen(2)]",
    "day": "date",
    "moment": "datetime",
    "length": "timedelta",
    "colour": "Colour",
    "rights": "Rights",
    "box": "Box",
    "point": "Point",
    "size": "Size",
    "step": "Callable[[int], int]",
}
SOURCE = """
import dataclasses, enum
from collections.abc import Callable, Iterator
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Annotated, NamedTuple
from doomc.dsl import MaxLen, Numeric, Row, i8, routine, table, u8

Colour = enum.Enum("Colour", {"RED": 1, "BLUE": 3})
Rights = enum.IntFlag("Rights", ["READ", "WRITE"])

class Point(NamedTuple):
    x: int
    y: int

@dataclasses.dataclass(frozen=True)
class Size:
    width: int

@table
class Box(Row):
    pass

@table
class Crate(Row):
    pass

def double(n: int) -> int:
    return 2 * n

def shout(text: str) -> str:
    return text

@routine
def ordered(first: int, /, second: str, *, third: bool = False) -> str:
    return f"{first} {second} {third}"

@routine
def unchanged(x: float) -> float:
    return x

@routine
def fill(count: int) -> Iterator[Box]:
    for _ in range(count):
        yield Box()
    raise ValueError("full")
""" + "".join(
    f"@routine\ndef same_{name}(it: {kind}) -> {kind}:\n    return it{'.copy()' * (name == 'levels')}\n"
    for name, kind in TYPES.items()
)


class Fruit(enum.IntEnum):
    APPLE = 1


class Place(NamedTuple):
    y: int
    x: int


class Nanoseconds(datetime):
    def __eq__(self, other):
        return False


def double(n: int) -> int:
    return 3 * n


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    path = tmp_path_factory.mktemp("arguments") / "echoes.py"
    path.write_text(SOURCE)
    spec = importlib.util.spec_from_file_location("echoes", path)
    module = sys.modules["echoes"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    yield module
    del sys.modules["echoes"]


@pytest.fixture(scope="module")
def db(source):
    with Store(), connect(source) as db:
        yield db


def test_values_come_back_as_they_went(db, source):
    values = {
        "flag": False,
        "small": -128,
        "real": 2**53,
        "money": Decimal("1.5"),
        "text": "é  ",
        "data": b"\0\0",
        "levels": [255, 0],
        "day": date.min,
        "moment": datetime(2024, 1, 1, microsecond=100),
        "length": -timedelta(microseconds=1),
        "colour": source.Colour.BLUE,
        "rights": source.Rights(3),
        "box": 7,
        "point": source.Point(1, 2),
        "size": source.Size(3),
        "step": source.double,
    }
    assert {name: db.call(f"same_{name}", value) for name, value in values.items()} == values
    assert (db.same_colour(3), db.same_point((1, 2))) == (source.Colour.BLUE, source.Point(1, 2))


@pytest.mark.parametrize(
    ("name", "value", "error"),
    [
        ("flag", "1", TypeError),
        ("small", "1.5", TypeError),
        ("small", "128", OverflowError),
        ("real", "2**53 + 1", OverflowError),
        ("real", "float('nan')", OverflowError),
        ("money", "0.1", TypeError),
        ("money", "Decimal('1.005')", OverflowError),
        ("money", "Decimal('Infinity')", OverflowError),
        ("text", "'abc '", OverflowError),
        ("text", "'\\udc80'", OverflowError),
        ("data", "b'ab\\0'", OverflowError),
        ("levels", "[1, 2, 0]", OverflowError),
        ("levels", "[256]", OverflowError),
        ("day", "datetime(2024, 1, 1, 12)", TypeError),
        ("moment", "datetime(2024, 1, 1, tzinfo=UTC)", OverflowError),
        ("moment", "Nanoseconds(2024, 1, 1)", OverflowError),
        ("length", "timedelta.max", OverflowError),
        ("colour", "2", ValueError),
        ("colour", "True", TypeError),
        ("colour", "Fruit.APPLE", TypeError),
        ("rights", "4", OverflowError),
        ("box", "1.5", TypeError),
        ("box", "'1'", TypeError),
        ("box", "True", TypeError),
        ("box", "Crate()", TypeError),
        ("point", "Place(1, 2)", TypeError),
        ("point", "(1,)", TypeError),
        ("size", "Size(1.5)", TypeError),
        ("step", "shout", TypeError),
        ("step", "namesake", TypeError),
    ],
)
def test_what_would_change_on_the_way_is_refused(db, source, name, value, error):
    names = globals() | vars(source) | {"UTC": UTC, "namesake": double}
    with pytest.raises(error):
        db.call(f"same_{name}", eval(value, names))


def test_each_kind_of_parameter_keeps_its_place(db, source):
    assert db.ordered(1, "b", third=True) == "1 b True"
    assert db.execute("SELECT ordered(1, 'b') FROM rdb$database") == [("1 b False",)]
    assert PythonEngine(load_program(Path(source.__file__))).call("ordered", 1, "b", True) == "1 b True"


def test_a_narrower_number_is_converted_in_cpython_too(db, source):
    assert db.ordered(True, "b") == source.ordered(True, "b") == "1 b False"
    assert repr(db.unchanged(1)) == repr(source.unchanged(1)) == "1.0"


def test_a_generator_that_raises_changes_nothing(db):
    with pytest.raises(ValueError, match="full"):
        db.fill(2)
    assert db.execute("SELECT id FROM box") == []

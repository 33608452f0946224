"""Packed records, from both engines to plain records and to numpy."""

import numpy as np
import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from doomc.codegen import manifest
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.codegen.manifest import Manifest
from doomc.dsl import Packed
from doomc.runtime.api import connect
from doomc.runtime.columns import Columns, columns
from doomc.runtime.differential.strategies import Values
from doomc.runtime.engines.builds import open_engine
from doomc.runtime.engines.typed import TypedEngine

SOURCE = """
import enum
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Annotated, NamedTuple

from doomc.dsl import *

class Part(enum.Enum):
    UPPER = -1
    LOWER = 5

class Colour(enum.StrEnum):
    RED = "red"
    GRÜN = "grün"

@table
class Seg(Row):
    pass

class Place(NamedTuple):
    x: Fixed
    y: i16 | None

class Wall(NamedTuple):
    part: Part
    seg: Seg
    masked: bool
    place: Place | None
    tops: Annotated[bytes, MaxLen(320)]
    bottoms: Annotated[bytes, MaxLen(320)]

class Odd(NamedTuple):
    wide: int
    maybe: int | None
    far: Annotated[int, Range(10**18, 10**18 + 5)]
    angle: Angle
    colour: Colour
    name: Annotated[str, MaxLen(9)] | None
    price: Annotated[Decimal, Numeric(18, 2)]
    day: date
    moment: datetime | None
    length: timedelta
    pair: tuple[bool | None, u8]
    wall: Wall

@routine
def twice(first: Odd, second: Odd) -> Packed[Odd]:
    return Packed([first, second])

@routine
def walls(count: u8) -> Packed[Wall]:
    seg = Seg()
    return Packed(
        Wall(Part.LOWER if n else Part.UPPER, seg, n == 1, Place(-n, 7 if n == 2 else None) if n else None,
             b"t" * n, b"1")
        for n in range(count)
    )
"""


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    path = tmp_path_factory.mktemp("packed") / "scenery.py"
    path.write_text(SOURCE, encoding="utf-8")
    return path


@pytest.fixture(scope="module")
def program(source):
    return load_program(source)


@pytest.fixture(scope="module")
def engines(program):
    with open_engine(program, "python") as python, open_engine(program, "firebird") as firebird:
        yield python, firebird


def test_both_engines_give_the_same_bytes_which_decode_to_the_records(engines):
    python, firebird = engines
    routine = Manifest.from_json(firebird.manifest.to_json()).routines["twice"]
    records = Values(firebird.manifest).of(routine.result.inner, {"Seg": [1, -(2**31), 2**31 - 1]})

    @seed(16)
    @settings(max_examples=60, deadline=None, database=None)
    @given(st.tuples(records, records))
    def check(pair):
        data = firebird.call("twice", *pair)
        assert data == python.call("twice", *pair)
        assert manifest.unpack(routine.result.layout, data) == list(pair)
        found = Columns(routine.result.layout, data)
        wide, maybe, far, angle, colour, name, price, day, moment, length, flags, _ = zip(*pair, strict=True)
        expected = {"wide": wide, "maybe": maybe, "far": far, "angle": angle, "day": day, "moment": moment}
        expected |= {
            "length": length,
            "price": [each * 100 for each in price],
            "pair.1": [a for a, _ in flags],
        }
        assert {field: found[field].tolist() for field in expected} == {
            k: list(v) for k, v in expected.items()
        }
        assert found["colour"].tobytes().decode() == "".join(colour)
        assert found["name"].tobytes().decode() == "".join(filter(None, name))
        assert found.lengths("name").tolist() == [
            None if each is None else len(each.encode()) for each in name
        ]

    check()


def test_a_typed_engine_gives_columns(program, engines):
    for engine in engines:
        walls = columns(TypedEngine(engine).call(program.routines["walls"], 3))
        assert len(walls) == 3
        assert walls.names == ["part", "seg", "masked", "place.x", "place.y", "tops", "bottoms"]
        assert walls["part"].tolist() == [-1, 5, 5]
        assert walls["masked"].dtype == np.bool_
        assert walls["place.x"].tolist() == [None, -1, -2]
        assert walls["place.y"].tolist() == [None, None, 7]
        assert (walls["tops"].tobytes(), walls["bottoms"].tobytes()) == (b"ttt", b"111")
        assert walls.lengths("tops").tolist() == [0, 1, 2]


def test_no_records_give_empty_columns(program, engines):
    walls = columns(TypedEngine(engines[1]).call(program.routines["walls"], 0))
    assert (len(walls), walls["seg"].tolist(), walls["tops"].tolist()) == (0, [], [])


def test_a_connection_gives_plain_records_and_their_bytes(source):
    with connect(source) as db:
        walls = db.walls(3)
    assert (len(walls), walls[2].part.name, walls[2].seg, walls[2].place.y) == (3, "LOWER", 1, 7)
    record = type(walls[0])
    assert columns(bytes(walls), record)["seg"].tolist() == [1, 1, 1]
    assert columns(Packed(walls[1:]), record)["place.x"].tolist() == [-1, -2]


@pytest.mark.parametrize(
    "spoil", [lambda data: data[:-1], lambda data: data + b"1", lambda data: b"x" + data[1:]]
)
def test_other_bytes_are_refused(engines, spoil):
    layout = engines[0].manifest.routines["walls"].result.layout
    data = spoil(engines[0].call("walls", 3))
    with pytest.raises(ValueError, match="not packed records of Wall"):
        Columns(layout, data)
    with pytest.raises(ValueError, match="not packed records of Wall"):
        manifest.unpack(layout, data)

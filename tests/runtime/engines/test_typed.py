"""The typed layer gives the program's own values, alike from either engine."""

import pytest

from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.engines.builds import open_engine
from doomc.runtime.engines.typed import TypedEngine, field_name, new_row, request

SOURCE = """
from collections.abc import Iterator
from enum import Enum
from typing import Annotated, NamedTuple

from doomc.dsl import MaxLen, Row, i32, routine, state, table

class Size(Enum):
    SMALL = 1
    LARGE = 2

@table(indexes=["name"])
class Shelf(Row):
    id: i32
    name: Annotated[str, MaxLen(8)]

@table
class Box(Row):
    shelf: Shelf | None
    size: Size = Size.SMALL

@state
class Depot:
    usual: Size = Size.SMALL
    moves: i32 = 0

    @property
    def is_busy(self) -> bool:
        return self.moves > 0

class Label(NamedTuple):
    box: i32
    size: Size

@routine(name="put_box")
def put(shelf: Shelf, size: Size = Size.SMALL, moves: i32 = 1) -> Label:
    Depot().moves += moves
    return Label(Box(shelf=shelf, size=size).id, size)

@routine
def labels() -> Iterator[Label]:
    for box in Box.all():
        yield Label(box.id, box.size)
"""


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    path = tmp_path_factory.mktemp("typed") / "depot.py"
    path.write_text(SOURCE)
    return load_program(path)


@pytest.fixture
def depot(program):
    return program.modules[0]


@pytest.fixture(params=["python", "firebird"])
def engine(request, program, depot):
    with open_engine(program, request.param) as opened:
        typed = TypedEngine(opened)
        typed.insert([new_row(depot.Shelf, id=1, name="top"), new_row(depot.Shelf, id=2, name="low")])
        yield typed


def test_calls_take_and_give_rows_records_and_enums(engine, depot):
    [low] = engine.rows(depot.Shelf, (lambda shelf: shelf.name, "low"))
    label = engine.call(depot.put, low, depot.Size.LARGE)
    assert (type(label), label.box, label.size) == (depot.Label, 1, depot.Size.LARGE)
    assert list(engine.ask(request(depot.labels))) == [label]
    assert engine.call(depot.put, low, moves=5).size is depot.Size.SMALL
    assert [each.box for each in engine.call(depot.labels)] == [1, 2]
    assert engine.state(depot.Depot).moves == 6


def test_rows_are_inserted_changed_and_deleted(engine, depot):
    top, low = engine.rows(depot.Shelf)
    engine.insert(new_row(depot.Box, shelf=shelf) for shelf in (top, low, None))
    with engine.updating(depot.Box, 2) as box:
        box.size = depot.Size.LARGE
    engine.delete(depot.Box, (lambda box: box.shelf, top))
    boxes = [(box.id, box.shelf and box.shelf.id, box.size) for box in engine.rows(depot.Box)]
    assert boxes == [(2, 2, depot.Size.LARGE), (3, None, depot.Size.SMALL)]


def test_a_state_is_a_copy_that_has_its_properties(engine, depot):
    before = engine.state(depot.Depot)
    with engine.updating_state(depot.Depot) as changes:
        changes.moves = 3
    after = engine.state(depot.Depot)
    assert (before.is_busy, after.is_busy, after.usual) == (False, True, depot.Size.SMALL)


def test_a_field_is_named_by_reading_it(depot):
    assert field_name(depot.Box, lambda box: box.size) == "size"

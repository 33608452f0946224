"""Views that SQL can update, through @on_update."""

import pytest

from doomc.codegen.compiler import compile_program
from doomc.codegen.diagnostics import CompileError
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.deploy import deploy
from doomc.runtime.firebird import DatabaseError

SHELF = """
from collections.abc import Iterator
from typing import NamedTuple

from doomc.dsl import Row, i32, on_update, routine, table, view

@table
class Box(Row):
    grams: i32

class Shown(NamedTuple):
    id: i32
    kilos: int

@routine
def stock(grams: i32) -> None:
    Box(grams=grams)

@view
def boxes() -> Iterator[Shown]:
    for box in Box.all():
        yield Shown(box.id, box.grams // 1000)
"""
HANDLER = """
@on_update(boxes)
def weigh(old: Shown, new: Shown) -> None:
    if new.kilos < 0:
        raise ValueError("a box has no negative weight")
    Box.get(old.id).grams += 1000 * (new.kilos - old.kilos)
"""


def compiled(tmp_path, source, optimise=True):
    (tmp_path / "shelf.py").write_text(source)
    return compile_program(load_program(tmp_path / "shelf.py"), optimise)


@pytest.fixture(params=[False, True], ids=["-O0", "optimised"])
def shelf(request, tmp_path, database):
    deploy(database, compiled(tmp_path, SHELF + HANDLER, request.param))
    for grams in (5250, 1100, 9000):
        database.execute("EXECUTE PROCEDURE stock(?)", (grams,))
    database.commit()
    return database


def grams(database):
    return [each for (each,) in database.execute("SELECT grams FROM box ORDER BY id")]


def test_an_update_calls_the_function_for_each_row_it_matches(shelf):
    shelf.execute("UPDATE boxes SET kilos = kilos * 2 WHERE kilos < 9")
    assert grams(shelf) == [10250, 2100, 9000]


def test_an_update_that_raises_on_one_row_changes_none(shelf):
    with pytest.raises(DatabaseError, match="no negative weight"):
        shelf.execute("UPDATE boxes SET kilos = kilos - 2")
    assert grams(shelf) == [5250, 1100, 9000]


def test_without_the_function_the_view_is_read_only_again(shelf, tmp_path):
    deploy(shelf, compiled(tmp_path, SHELF))
    with pytest.raises(DatabaseError, match="read-only"):
        shelf.execute("UPDATE boxes SET kilos = 1")


@pytest.mark.parametrize(
    "heading", ["(old: Shown) -> None", "(old: Shown, new: int) -> None", "(old: Shown, new: Shown) -> int"]
)
def test_a_function_of_another_shape_is_refused(tmp_path, heading):
    with pytest.raises(CompileError, match="takes two of its rows, and returns nothing"):
        compiled(tmp_path, f"{SHELF}\n@on_update(boxes)\ndef weigh{heading}:\n    raise ValueError('no')\n")


def test_only_a_view_can_be_updated(tmp_path):
    with pytest.raises(CompileError, match="marked @view"):
        compiled(tmp_path, SHELF + HANDLER.replace("on_update(boxes)", "on_update(stock)"))

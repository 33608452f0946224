"""Tables that several connections insert into at once."""

import pytest

from doomc.codegen.compiler import compile_program
from doomc.codegen.diagnostics import CompileError
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.deploy import deploy
from doomc.runtime.engines.builds import CompiledEngine
from doomc.runtime.engines.python import PythonEngine
from doomc.runtime.firebird import Database

INBOX = """
from doomc.dsl import Row, i32, routine, table

@table
class Letter(Row):
    grams: i32

@routine
def post(grams: i32) -> int:
    return Letter(grams=grams).id * 1000 + Letter(grams=grams + 1).grams

@routine
def collect() -> int:
    total = sum(letter.grams for letter in Letter.all())
    Letter.clear()
    return total
"""


def loaded(tmp_path, source=INBOX):
    (tmp_path / "inbox.py").write_text(source)
    return load_program(tmp_path / "inbox.py")


@pytest.fixture(params=[False, True], ids=["-O0", "optimised"])
def inbox(request, tmp_path, database):
    program = loaded(tmp_path)
    build = compile_program(program, request.param)
    deploy(database, build)
    return CompiledEngine(program, build, database)


def test_ids_are_those_of_the_reference(inbox):
    for engine in (inbox, PythonEngine(inbox.program)):
        assert [engine.call("post", 5), engine.call("collect"), engine.call("post", 7)] == [1006, 11, 3008]
        assert engine.last_id("Letter") == 4
        engine.set_last_id("Letter", 40)
        assert engine.call("post", 1) == 41002


def test_an_open_transaction_holds_up_nobody(inbox):
    with Database.open(inbox.database.location) as other:
        other.execute("SELECT post(100) FROM rdb$database")
        inbox.database.begin(wait=False)
        assert [inbox.call("post", 5), inbox.call("collect")] == [3006, 11]
        inbox.commit()
        other.commit()
    assert inbox.call("collect") == 201


@pytest.mark.parametrize(
    ("old", "new"),
    [("concurrent=True", "concurrent=True, scratch=True"), ("    grams: i32\n", "    id: i32\n")],
)
def test_it_numbers_and_keeps_its_rows(tmp_path, old, new):
    with pytest.raises(CompileError, match="is concurrent"):
        loaded(tmp_path, INBOX.replace("@table", "@table(concurrent=True)").replace(old, new))


def test_dense_ids_leave_no_gap(tmp_path, database):
    program = loaded(tmp_path, INBOX.replace("@table", "@table(concurrent=False)"))
    build = compile_program(program)
    deploy(database, build)
    engine = CompiledEngine(program, build, database)
    assert engine.call("post", 5) == 1006
    database.rollback()
    assert engine.call("post", 7) == 1008

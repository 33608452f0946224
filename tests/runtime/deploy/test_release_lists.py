"""Lists that doomc 0.1.0 stored read the same, and are still written with the same bytes."""

import lzma
from pathlib import Path

from doomc.codegen.compiler import compile_program
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.deploy import deploy
from doomc.runtime.engines.firebird import FirebirdEngine
from doomc.runtime.engines.python import PythonEngine
from doomc.runtime.firebird import Database

KEPT = Path(__file__).with_name("release_0_1_0")


def stored(database):
    return database.execute("SELECT * FROM shelf ORDER BY id"), database.execute("SELECT * FROM log")


def test_they_survive_a_load_and_mean_what_they_did(tmp_path):
    path = tmp_path / "lists.fdb"
    path.write_bytes(lzma.decompress((KEPT / "lists.fdb.xz").read_bytes()))
    program = load_program(KEPT / "shelf.py")
    build, python = compile_program(program), PythonEngine(program)
    python.call("stock")
    python.insert("Shelf", [{"id": 7}])
    with Database.open(path, durable=False) as database:
        before = stored(database)
        old_result, old_rows = database.one_row("SELECT rearrange(1) FROM rdb$database")[0], stored(database)
        database.rollback()

        deploy(database, build)
        firebird = FirebirdEngine(build, database)
        assert stored(database) == before
        assert firebird.rows("Shelf") == python.rows("Shelf")
        assert firebird.state("Log") == python.state("Log")

        assert firebird.call("rearrange", 1) == python.call("rearrange", 1) == old_result
        assert stored(database) == old_rows != before
        assert firebird.rows("Shelf") == python.rows("Shelf")

        database.execute("DELETE FROM shelf")
        firebird.set_last_id("Shelf", 0)
        firebird.call("stock")
        assert stored(database)[0] == before[0][:1]

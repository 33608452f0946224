"""`doomc reflect` on schemas that are not the simplest."""

import lzma
from pathlib import Path

from doomc.cli.main import run
from doomc.runtime.firebird import Database

COUNT = "\n\nfrom doomc.dsl import routine\n\n@routine\ndef n() -> int:\n    return len(T.all())\n"


def make(path, script):
    with Database.open(path, create=True, durable=False) as database:
        for statement in script.split("^"):
            database.execute(statement)
            database.commit()
    return str(path)


def test_a_file_of_firebird_4_is_reflected_and_loaded_into(tmp_path, capsys):
    db, source = tmp_path / "old.fdb", tmp_path / "old.py"
    db.write_bytes(lzma.decompress(Path(__file__).with_name("firebird4.fdb.xz").read_bytes()))
    assert run(["reflect", "--db", str(db)]) == 0
    source.write_text(capsys.readouterr().out + COUNT)
    assert run(["load", str(source), "--db", str(db)]) == 0


def test_a_trigger_numbers_rows_whatever_its_other_events(tmp_path, capsys):
    events = [
        "BEFORE UPDATE OR INSERT",
        "BEFORE DELETE OR UPDATE OR INSERT",
        "BEFORE INSERT",
        "BEFORE UPDATE",
    ]
    tables = (
        f"CREATE TABLE t{n} (id INT PRIMARY KEY)^ CREATE TRIGGER b{n} FOR t{n} {each} AS BEGIN "
        "NEW.id = COALESCE(NEW.id, NEXT VALUE FOR g); END"
        for n, each in enumerate(events)
    )
    assert run(["reflect", "--db", make(tmp_path / "t.fdb", "^".join(["CREATE SEQUENCE g", *tables]))]) == 0
    fields = [line for line in capsys.readouterr().out.splitlines() if line.startswith("    id")]
    assert fields == [*["    id: i32 = column(generated=True)"] * 3, "    id: i32"]


def test_what_cannot_be_known_is_asked_for(tmp_path, capsys):
    script = """CREATE TABLE t (id INT NOT NULL, name VARCHAR(9) CHARACTER SET NONE)^
        CREATE UNIQUE INDEX some_ids ON t (id) WHERE id > 0^ CREATE VIEW v AS SELECT id FROM t"""
    db, source = make(tmp_path / "t.fdb", script), tmp_path / "classes.py"
    assert run(["reflect", "--db", db, "t", "v", "-o", str(source)]) == 0
    warnings = capsys.readouterr().err
    assert "CHARACTER SET NONE (NAME)" in warnings and "V is a view" in warnings
    assert 'key="position"' in source.read_text(), "a partial index is no key"
    assert run(["load", str(source), "--db", db]) == 1
    assert "name the fields of one, as key=" in capsys.readouterr().err
    assert run(["reflect", "--db", db, "--encoding", "klingon"]) == 2
    assert run(["reflect", "--db", db, "--encoding", "win1252"]) == 0
    assert 'encoding="WIN1252"' in capsys.readouterr().out

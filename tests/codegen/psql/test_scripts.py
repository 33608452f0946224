"""The scripts that `doomc build` writes: how they are laid out, and that isql loads them."""

import re
import shlex
import shutil
import subprocess
from collections import Counter
from pathlib import Path

import pytest

from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.engines.builds import cached_build
from tests.cli.conftest import doomc  # noqa: F401
from tests.runtime.deploy.test_commands import answer
from tools import ROOT

pytestmark = pytest.mark.slow

# ruff: noqa: F811

STATE = """\
from doomc.dsl import state
SQUARES = tuple(n * n for n in range(5000))
@state
class Totals:
    calls: int = 0
totals = Totals()
"""
MODULE = '''\
from doomc.dsl import routine
from {dots}state import SQUARES, totals
def twice_{name}(n: int) -> int:
    """Z_Twice_{name}: small enough to be inlined."""
    return 2 * n
@routine(name="Z_{name}")
def run_{name}(n: int) -> int:
    """Counts, and goes on in the other module."""
    from_table = SQUARES[n]
{steps}    return from_table if n == 0 else twice_{name}(from_table) + run_{other}(n - 1)
{imports}
'''


def write_package(folder, steps):
    """Two modules whose routines call each other, so that they share a core."""
    (folder / "inner").mkdir(parents=True)
    (folder / "__init__.py").touch()
    (folder / "inner" / "__init__.py").touch()
    (folder / "state.py").write_text(STATE)
    lines = "".join(f"    if totals.calls > {n}:\n        totals.calls -= n\n" for n in range(steps))
    modules = [
        ("first.py", ".", "first", "second", "from .inner.second import run_second"),
        ("inner/second.py", "..", "second", "first", "from .. import first"),
    ]
    for path, dots, name, other, imports in modules:
        text = MODULE.format(dots=dots, name=name, other=other, steps=lines, imports=imports)
        (folder / path).write_text(text.replace("+ run_first", "+ first.run_first"))
    return folder


def scripts(folder):
    return {path.relative_to(folder).as_posix(): path.read_text() for path in Path(folder).rglob("*.sql")}


def test_each_script_of_an_ordinary_program_loads_alone(doomc, isql, tmp_path):
    assert doomc("build", write_package(tmp_path / "shop", 40), "-o", "sql").status == 0
    files = scripts("sql")
    assert sorted(files) == ["1_schema.sql", "2_constants.sql", "3_core.sql", "4_routines.sql", "5_state.sql"]
    assert "The body is the function Z_first of shop$core, in 3_core.sql." in files["4_routines.sql"]
    db = tmp_path / "shop.fdb"
    isql(None, f"CREATE DATABASE '{db}';")
    for name in sorted(files):
        isql(db, files[name])
    assert "28" in isql(db, "SELECT Z_first(3) FROM rdb$database;").split()


def test_a_large_program_has_a_file_for_each_module_and_loads_as_its_index_says(
    doomc, firebird_5, server, tmp_path
):
    source = write_package(tmp_path / "shop", 1300)
    doomc("build", write_package(tmp_path / "small" / "shop", 40), "-o", "sql")
    built = doomc("build", source, "-o", "sql", "-O0")
    files = scripts("sql")
    assert sorted(files) == [
        "0_index.sql",
        "1_schema/tables.sql",
        "2_support/functions.sql",
        "2_support/squares.sql",
        "3_core/1_declarations.sql",
        "3_core/2_functions/doomc.sql",
        "3_core/2_functions/first.sql",
        "3_core/2_functions/inner/second.sql",
        "3_core/3_entries.sql",
        "4_routines/first.sql",
        "4_routines/inner/second.sql",
        "5_finish/rows.sql",
    ]
    assert doomc("build", source, "-o", "sql", "-O0", "--check").status == 0
    body = "3_core/2_functions/inner/second.sql"
    assert (
        f"The body is the function Z_second of shop$core, in {body}." in files["4_routines/inner/second.sql"]
    )
    assert "does not load alone" in files[body]
    assert re.search(
        rf"^-- inner/second.py:7 run_second, Z_second \| Counts.* {body}", files["0_index.sql"], re.M
    )

    db = server.location(tmp_path / "shop.fdb")
    firebird_5.isql(None, f"CREATE DATABASE '{db}';")
    command = re.search(r"find .*", files["0_index.sql"])[0]
    assert command in built.out
    command = command.replace("isql", shlex.join(firebird_5.isql_command())).replace("DATABASE", db)
    subprocess.run(["bash", "-o", "pipefail", "-c", command], cwd="sql", check=True, capture_output=True)
    assert answer(doomc, db, "Z_first(3)") == "28"
    assert doomc("load", source, "-O0", "--db", db).out.startswith("note what the scripts have created")

    first = source / "first.py"
    first.write_text("# One more line.\n" + first.read_text())
    doomc("build", source, "-o", "sql", "-O0")
    assert [name for name, text in scripts("sql").items() if text != files[name]] == ["0_index.sql"]


@pytest.fixture(scope="module")
def doom_scripts():
    return cached_build(load_program(ROOT / "game" / "doom")).files()


def test_doom_has_no_enormous_file_line_or_folder(doom_scripts):
    assert sum(map(len, doom_scripts.values())) < 2_500_000
    assert max(map(len, doom_scripts.values())) < 200_000
    assert max(len(line) for text in doom_scripts.values() for line in text.splitlines()) < 4_000
    assert max(Counter(Path(name).parent for name in doom_scripts).values()) <= 22


def test_each_of_doom_s_tables_is_written_once(doom_scripts):
    everything = "".join(doom_scripts.values())
    sines, random_numbers, state_name = "    25    75   125   175", "00086ddcdef1956b", "S_LIGHTDONE"
    starts = [f"'{sines}", f"'{random_numbers}", state_name]
    assert [everything.count(each) for each in starts] == [1, 1, 1]


def test_a_vanilla_name_leads_to_the_python_and_to_the_sql(doom_scripts):
    body = "3_core/2_functions/monsters/chase.sql"
    assert re.search(r"^DECLARE FUNCTION P_Move .* AS$", doom_scripts[body], re.M)
    assert f"P_Move of doom$core, in {body}" in doom_scripts["4_routines/monsters/chase.sql"]
    for name in ("P_Move", "P_TryWalk"):  # The second is inlined.
        found = re.search(rf"^-- (\S+):(\d+) (\w+).*\b{name}\b.* {body}", doom_scripts["0_index.sql"], re.M)
        lines = (ROOT / "game" / "doom" / found[1]).read_text().splitlines()
        assert lines[int(found[2]) - 1].startswith(f"def {found[3]}(")


@pytest.mark.long
def test_a_copy_of_doom_in_another_folder_gives_the_same_scripts(doomc, doom_scripts, tmp_path):
    assert doomc("build", shutil.copytree(ROOT / "game" / "doom", tmp_path / "my-game")).status == 0
    assert scripts("out_sql/my-game") == doom_scripts

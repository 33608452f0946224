"""Two programs never share a name by accident."""

from pathlib import Path

import pytest

from tests.cli.conftest import doomc  # noqa: F401
from tests.runtime.deploy.test_commands import answer

pytestmark = pytest.mark.slow

# ruff: noqa: F811


def written(path, *routines):
    path = Path(path)
    path.parent.mkdir(exist_ok=True)
    bodies = (f"@routine\ndef {name}(n: int) -> int:\n    return (1, 2)[n]\n" for name in routines)
    path.write_text("".join(["from doomc.dsl import routine\n", *bodies]))
    return path


@pytest.mark.parametrize(
    "names",
    [
        ("склад", "касса"),
        ("a-b", "a_b"),
        ("a b", "a.b"),
        ("x" * 70 + "1", "x" * 70 + "2"),
        ("it's", 'it"s'),
        ("倉庫", "_"),
    ],
    ids=lambda names: names[0][:8],
)
def test_programs_whose_names_differ_are_two(doomc, names):
    for name, routine in zip(names, ("stock", "till"), strict=True):
        assert doomc("load", written(f"{name}.py", routine), "--db", "t.fdb").status == 0
    assert answer(doomc, "t.fdb", "stock(0) + till(1)") == "3"
    assert "IndexError" in doomc("sql", "--db", "t.fdb", "stock(5)").err
    assert doomc("unload", f"{names[0]}.py", "--db", "t.fdb").status == 0
    assert answer(doomc, "t.fdb", "till(1)") == "2"


def test_another_project_with_the_same_file_name_is_not_an_update(doomc):
    doomc("load", written("a/main.py", "stock", "count_all", "shared"), "--db", "t.fdb")
    stranger = written("b/main.py", "till", "shared")
    for command in ("load", "unload"):
        assert doomc(command, stranger, "--db", "t.fdb").refused("another program called main is there")
    assert answer(doomc, "t.fdb", "stock(0)") == "1"
    assert "drop function stock" in doomc("load", stranger, "--db", "t.fdb", "--replace").out


def test_a_version_in_the_same_place_or_with_much_in_common_is_an_update(doomc):
    for path, *routines in (("a/main.py", "f"), ("a/main.py", "g", "h"), ("b/main.py", "g", "i")):
        assert doomc("load", written(path, *routines), "--db", "t.fdb").status == 0

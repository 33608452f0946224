"""Which part may import which."""

import ast
import subprocess
import sys

import pytest

from tools import ROOT

MAY_IMPORT = {
    "dsl": set(),
    "codegen": {"dsl"},
    "game": {"dsl"},
    # The runtime reaches the game only through a program, so that an edited copy can be played.
    "runtime": {"dsl", "codegen"},
    "cli": {"dsl", "codegen", "runtime"},
}


def imports(path):
    """The full name of all that a file imports, and whether it was written out."""
    package = ["doomc", *path.relative_to(ROOT).parts[:-1]]
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from ((alias.name.split("."), True) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) - node.level + 1] if node.level else []
            module = node.module.split(".") if node.module else []
            yield from (([*base, *module, alias.name], not node.level) for alias in node.names)


@pytest.mark.parametrize("part", MAY_IMPORT)
def test_a_part_imports_only_those_beneath_it(part):
    files = sorted((ROOT / part).rglob("*.py"))
    assert files
    allowed = MAY_IMPORT[part] | {part}
    wrong = [
        f"{path.relative_to(ROOT)}: {'.'.join(name)}"
        for path in files
        for name, _ in imports(path)
        if name[0] in (*MAY_IMPORT, "tests") or (name[0] == "doomc" and not set(name[1:2]) & allowed)
    ]
    assert wrong == []


def test_doom_imports_itself_relatively():
    wrong = [
        f"{path.relative_to(ROOT)}: {'.'.join(name)}"
        for path in (ROOT / "game" / "doom").rglob("*.py")
        for name, absolute in imports(path)
        if (name[:2] == ["doomc", "game"] if absolute else name[:3] != ["doomc", "game", "doom"])
    ]
    assert wrong == []


def test_help_loads_nothing_heavy():
    code = "import sys; from doomc.cli.main import run; run(['--help']); print(*sys.modules, file=sys.stderr)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert "replay" in done.stdout
    assert not {"numpy", "pygame", "PIL", "sqlglot", "hypothesis", "firebird.driver"} & set(
        done.stderr.split()
    )

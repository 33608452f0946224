"""Put deliberate miscompilations into a copy of the compiler, one at a time, and see that the tests fail.

    python -m tests.compiler.sabotage [--programs N]

Only tests that run a program count: a changed listing of IR proves nothing about results.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]


class Sabotage(NamedTuple):
    fault: str
    file: str
    right: str
    wrong: str


SABOTAGES = (
    Sabotage(
        "a copy outlives a change to its source",
        "fold_constants.py",
        "if name in changed or (isinstance(held, ir.Var) and held.name in changed):",
        "if name in changed:",
    ),
    Sabotage(
        "a negative dividend is divided toward zero",
        "simplify.py",
        "if x.type.low >= 0 and y.type.low >= 0:",
        "if y.type.low >= 0:",
    ),
    Sabotage(
        "an unused value is dropped though it may raise",
        "remove_dead_code.py",
        "if not is_read(target) and not ir.can_raise(value):",
        "if not is_read(target):",
    ),
    Sabotage(
        "a write through one reference is not seen through another",
        "reuse_row_reads.py",
        "self._spoil(Effects(columns_written={(table.name, column) for column in cached}), facts)",
        "pass",
    ),
    Sabotage(
        "a query misses the changes to the row that is held",
        "hold_current_rows.py",
        "in holder.changed.items() if name in queried]",
        "in holder.changed.items() if False]",
    ),
)
_SUITE = [
    *("-m", "pytest", "-q", "-x", "--tb=no", "-p", "no:cacheprovider"),
    *("-k", "(stated_results and optimised) or random_programs"),
    *("tests/compiler/test_cases.py", "tests/compiler/test_random_programs.py"),
]


def sabotaged(sabotage):
    text = (ROOT / "codegen" / "passes" / sabotage.file).read_text(encoding="utf-8")
    assert text.count(sabotage.right) == 1, f"{sabotage.file} no longer has: {sabotage.right}"
    return text.replace(sabotage.right, sabotage.wrong)


def _python(folder, *arguments):
    environment = os.environ | {"PYTHONPATH": str(folder), "XDG_CACHE_HOME": str(folder / "cache")}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True).stdout


def try_out(sabotage, folder, programs):
    """Whether the tests caught it."""
    package = folder / "doomc"
    shutil.copytree(ROOT / "codegen", package / "codegen", ignore=shutil.ignore_patterns("__pycache__"))
    (package / "__init__.py").touch()
    for name in ("dsl", "runtime", "game", "cli"):
        (package / name).symlink_to(ROOT / name)
    (package / "codegen" / "passes" / sabotage.file).write_text(sabotaged(sabotage), encoding="utf-8")
    failed = re.search(r"^FAILED \S+::(\w+(?:\[.*?\])?)", _python(folder, *_SUITE), re.M)
    print(f"{sabotage.file}: {sabotage.fault}\n  {f'caught by {failed[1]}' if failed else 'NOT CAUGHT'}")
    if programs:
        options = ("--programs", programs, "--failures", 1, "--cases", folder / "case.txt", "--no-shrink")
        found = re.search(
            r"^=== .*?(program \d+)", _python(folder, "-m", "tests.compiler.fuzz", *options), re.M
        )
        print(f"  make fuzz: {found[1] if found else f'not within {programs} programs'}", flush=True)
    return failed is not None


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--programs", type=int, default=0, help="also see how soon random programs find each")
    programs, caught = parser.parse_args().programs, []
    for sabotage in SABOTAGES:
        with tempfile.TemporaryDirectory(prefix="doomc-sabotage-") as folder:
            caught.append(try_out(sabotage, Path(folder), programs))
    return 0 if all(caught) else 1


if __name__ == "__main__":
    sys.exit(main())

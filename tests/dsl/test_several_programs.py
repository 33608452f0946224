"""Programs that are imported into one process don't disturb one another."""

import sys

from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.engines.python import PythonEngine

SOURCE = """
from doomc.dsl import ExistingRow, existing_table, i32, routine

@existing_table("PART", key="number")
class Part(ExistingRow):
    number: i32

@routine
def add_and_delete() -> int:
    Part(number=1).delete()
    return sum(1 for _ in Part.all())
"""


def test_a_delete_ignores_the_tables_of_a_program_that_was_forgotten(tmp_path):
    for name in ("former", "latter"):
        (tmp_path / f"{name}.py").write_text(SOURCE)
    del sys.modules[load_program(tmp_path / "former.py").modules[0].__name__]
    assert PythonEngine(load_program(tmp_path / "latter.py")).call("add_and_delete") == 0

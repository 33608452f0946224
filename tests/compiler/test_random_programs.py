"""Random programs give the same results and rows in CPython, at -O0 and optimised.

DOOMC_PROGRAMS and DOOMC_SEED choose a longer or another run.
"""

import contextlib
import os

from hypothesis import HealthCheck, given, note, seed, settings
from hypothesis import strategies as st

from doomc.codegen.pipeline import compile_program
from doomc.codegen.program import load_program
from doomc.runtime.deploy import deploy
from doomc.runtime.engine import ProgramError, Snapshot
from doomc.runtime.firebird import Database
from doomc.runtime.firebird_engine import FirebirdEngine
from doomc.runtime.python_engine import PythonEngine
from tests.compiler.programs import EDGES, ROWS, Writer

START = Snapshot(
    {
        "A": [
            {"id": n, "x": n * 3 - 5, "y": 9 - n * n, "tag": n % 2, "other": (n + 1) % ROWS or None}
            for n in range(1, ROWS + 1)
        ]
    },
    {"Kept": {"n": 0, "focus": None}},
    {"A": ROWS},
)
CALLS = [(f"f{n % 2}", number, n % ROWS + 1, 1) for n, number in enumerate(EDGES)]


def outcomes(engine):
    """Of two errors in one statement either may come first, so only an overflow is told apart."""
    found = []
    for call in CALLS:
        engine.restore(START)
        try:
            found.append((call, engine.call(*call), engine.snapshot()))
        except ProgramError as error:
            found.append((call, "overflows" if error.kind == "OverflowError" else "raises"))
    return found


def test_random_programs_mean_the_same_everywhere(tmp_path):
    with contextlib.ExitStack() as stack:
        databases = {
            optimise: stack.enter_context(
                Database.open(tmp_path / f"{optimise}.fdb", create=True, durable=False)
            )
            for optimise in (False, True)
        }

        @seed(int(os.environ.get("DOOMC_SEED", "1")))
        @settings(
            max_examples=int(os.environ.get("DOOMC_PROGRAMS", "20")),
            deadline=None,
            database=None,
            suppress_health_check=list(HealthCheck),
        )
        @given(st.randoms(use_true_random=True))
        def check(random):
            source = Writer(random).program()
            note(source)
            (tmp_path / "random.py").write_text(source)
            program = load_program(tmp_path / "random.py")
            expected = outcomes(PythonEngine(program))
            for optimise, database in databases.items():
                build = compile_program(program, optimise, observe=lambda *_: None)
                deploy(database, build)
                for found, wanted in zip(
                    outcomes(FirebirdEngine(program, build, database)), expected, strict=True
                ):
                    assert found == wanted, f"optimise={optimise}"

        check()

"""DOOM on generated worlds and random input, in real Firebird."""

import pytest

from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.differential.compare import DifferenceError
from doomc.runtime.differential.cpython.reference import CPythonReference
from doomc.runtime.differential.harness import Harness
from doomc.runtime.differential.report import verdict_lines
from doomc.runtime.doom.desyncs.inspector import random_recording
from doomc.runtime.doom.files import load_game
from doomc.runtime.doom.game import DoomGame
from doomc.runtime.doom.worlds import small_map
from doomc.runtime.doom.worlds.suite import doom_suite
from doomc.runtime.engines.builds import open_engine
from doomc.runtime.host.desyncs.engines import EngineComparison
from tools import ROOT

pytestmark = pytest.mark.slow

DOOM = ROOT / "game/doom"
CORE = ("P_Move", "A_Chase", "P_CheckPosition")


@pytest.fixture(scope="module")
def program():
    return load_program(DOOM)


@pytest.fixture(scope="module")
def suite(program):
    return doom_suite(program)


@pytest.mark.long
def test_every_routine_agrees_and_the_worlds_reach_the_branches(program, suite):
    with (
        open_engine(program, "firebird", optimise=False) as plain,
        open_engine(program, "firebird") as optimised,
    ):
        harness = Harness(
            CPythonReference(program), {"Firebird -O0": plain, "Firebird": optimised}, suite.backdrop
        )
        for subject in suite.subjects:
            verdict = harness.check(
                subject, count=subject.count if subject.name in CORE else subject.count // 3
            )
            assert verdict.passed, "\n".join(verdict_lines(verdict, harness.reference.branches))
        harness.check_backdrop()
    assert harness.reference.branches.of(CORE).missed == ()
    assert harness.reference.branches.of(suite.groups["action functions"]).share >= 0.9


@pytest.mark.parametrize(
    ("name", "old", "new", "named"),
    [
        (
            "fixed_div",
            "2147483647",
            "2147483646",
            "fixed_div(0, 0): Python has 2147483647, Firebird has 2147483646",
        ),
        ("P_Move", "47000", "47001", "Mobj["),
    ],
)
def test_corrupting_the_sql_in_the_database_is_detected(program, suite, name, old, new, named):
    with open_engine(program, "firebird") as engine:
        holders = [
            each
            for each in engine.build.objects
            if each.kind in ("function", "procedure") and old in each.sql
        ]
        for routine in [each for each in holders if each.name == name] or holders:
            engine.database.execute(routine.sql.replace(old, new))
        engine.commit()
        harness = Harness(CPythonReference(program), {"Firebird": engine}, suite.backdrop)
        verdict = harness.check(next(subject for subject in suite.subjects if subject.name == name))
    assert len(verdict.example.calls) == 1
    assert named in str(verdict.difference)


def test_random_input_on_a_real_map(program, freedoom2):
    with open_engine(program, "firebird") as engine:
        files = load_game(freedoom2)
        recording = random_recording(files, 1, 1, skill=4, seed=0, tics=70)
        assert list(EngineComparison(DoomGame(program, files), engine, "Firebird").play(recording)) == list(
            range(71)
        )


def test_lockstep_names_the_tic_row_and_field(program):
    with open_engine(program, "firebird") as engine:
        files = small_map.game_files()
        tics = EngineComparison(DoomGame(program, files), engine, "Firebird").play(
            random_recording(files, 1, 1, skill=4, seed=0, tics=20)
        )
        assert [next(tics) for _ in range(3)] == [0, 1, 2]
        engine.update("Sector", 2, light_level=7)
        with pytest.raises(
            DifferenceError, match=r"tic 3: Sector\[2\].light_level: Python has 160, Firebird has 7"
        ) as raised:
            next(tics)
    draws, *_, writes = raised.value.explanation()
    assert draws.startswith("In Python, this tic draws")
    assert writes == "In Python, this tic leaves Sector[2].light_level alone"

"""Every tic of some demos against vanilla DOOM. Changing a rule of the game is meant to fail these."""

import csv
from pathlib import Path

import pytest

from doomc.codegen.frontend.python.program.loading import load_program
from doomc.game import doom
from doomc.runtime.doom.demos.statdump import statdump
from doomc.runtime.doom.demos.trace import Tracer
from doomc.runtime.doom.files import load_game
from doomc.runtime.doom.game import doom_session
from doomc.runtime.doom.interface import DoomEngine
from doomc.runtime.engines.builds import open_engine
from tools.conformance.collect import DATA
from tools.conformance.digests import tic_digests

CASES = {case["name"]: case for case in csv.DictReader((DATA / "cases.csv").read_text().splitlines())}


@pytest.fixture(scope="module")
def program():
    return load_program(Path(doom.__file__))


@pytest.fixture(scope="module", params=[pytest.param("python", marks=pytest.mark.slow), "firebird"])
def engine(program, request):
    """One engine plays all the cases, so each also shows that nothing is left over from the last."""
    with open_engine(program, request.param) as opened:
        yield DoomEngine(program, opened)


def start(engine, case):
    given = {column: [DATA / name for name in case[column].split()] for column in ("pwad", "deh")}
    files = load_game(case["iwad"], given["pwad"], given["deh"])
    demo = files.demo(DATA / case["demo"] if case["demo"].endswith(".lmp") else case["demo"])
    return doom_session(engine.program, files, engine.untyped).play_demo(demo)


def marks_of(name):
    return [pytest.mark.slow, pytest.mark.long] if name.startswith("iwad-") else []


@pytest.mark.parametrize("name", [pytest.param(name, marks=marks_of(name)) for name in CASES])
def test_vanilla_state_after_every_tic(engine, name, freedoom_0_12_1):
    tics = start(engine, CASES[name])
    tracer = Tracer(engine)
    ours = tic_digests(line for tic in tics for line in tracer.record(tic).splitlines())
    expected = (DATA / f"digests/{name}.digests").read_text().split()
    for tic, (digest, wanted) in enumerate(zip(ours, expected, strict=True)):
        assert digest == wanted, f"tic {tic} differs; `python -m tools.conformance {name}` names the fields"


def test_vanilla_scores_are_dumped(engine, freedoom_0_12_1):
    for _ in start(engine, CASES["flow-exit"]):
        pass
    assert statdump(engine).splitlines()[1:11] == [
        "MAP01",
        "=" * 43,
        "",
        "Time: 0:02 (par: 0:30)",
        "",
        "Player 1 (Green):",
        "\tKills: 1 / 2 (50%)",
        "\tItems: 2 / 3 (66%)",
        "\tSecrets: 1 / 1 (100%)",
        "",
    ]

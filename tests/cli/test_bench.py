"""doomc bench. What it times is not asserted."""

import json

import pytest

from doomc.cli.games.options import load_doom
from doomc.cli.main import run
from doomc.runtime.doom.benchmark.arena import Crowd
from doomc.runtime.doom.benchmark.workloads import time_crowd
from doomc.runtime.engines.python import PythonEngine
from doomc.runtime.profiling.timings import Spread, Timings, open_lookup_timer


def test_figures():
    assert Spread.of(range(200, 0, -1)) == (100.5, 199, 200)


@pytest.mark.slow
@pytest.mark.long
def test_bench_samples_all_eight_demos(freedoom1, freedoom2, capsys):
    assert run(["bench", "--quick", "--tics", "2", "--every", "1", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert list(report["runs"]) == ["optimised"]
    runs = report["runs"]["optimised"]
    assert {part: each["samples"] for part, each in runs.items()} == {
        "tic": 16,
        "frame query": 16,
        "painter": 16,
    }
    quickest, slowest = report["lookup_range_us"]
    lookup = runs["tic"]["ms"]["mean"] * 1000 / runs["tic"]["L"]["mean"]
    assert 0 < quickest * 0.999 < lookup < slowest * 1.001
    assert quickest <= report["lookup_us"] <= slowest


def test_in_a_crowd_every_monster_is_awake(freedoom2):
    program = load_doom(None)
    engine = PythonEngine(program)
    with open_lookup_timer() as lookups:
        time_crowd(program, engine, freedoom2, Crowd(20, 300), timings := Timings(lookups), tics=5)
    assert timings.figures()["tic: 20 monsters, 300 decorations"].samples == 5
    things = [thing for thing in engine.rows("Mobj") if thing["id"]]
    assert len(things) > 320
    assert all(monster["target"] is not None for monster in things[1:21])

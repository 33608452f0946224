"""doomc explain, profile and bench. What they time is not asserted."""

import json
import re

import pytest

from doomc.cli.main import run
from doomc.cli.options import load_doom
from doomc.runtime.doom.benchmark.arena import Crowd
from doomc.runtime.doom.benchmark.workloads import time_crowd
from doomc.runtime.engines.python import PythonEngine
from doomc.runtime.profiling.timings import Spread, Timings, open_lookup_timer

SOURCE = """
@table(indexes=["size"])
class Box(Row):
    size: i32
def double(n: i32) -> i32:
    return i32(n * 2)
@routine
def pack(count: i32) -> int:
    for n in range(count):
        Box(size=double(n))
    return len(Box.where(size=count))
"""


@pytest.fixture
def output(write_program, capsys):
    def command(*words, status=0):
        assert run([*words, "--source", str(write_program(SOURCE))]) == status
        captured = capsys.readouterr()
        return captured.err if status else captured.out

    return command


def test_explain_shows_source_sql_inlining_homes_and_plans(output):
    text = output("explain", "pack")
    for part in (
        "def pack(",
        "== Inlined into it\ndouble",
        "parameters: count_",
        "INSERT INTO box",
        'Index "BOX$SIZE"',
    ):
        assert part in text
    assert "== It is inlined into\npack" in output("explain", "double")


def test_explain_shows_the_ir_after_a_pass(output):
    assert "call double(" in output("explain", "pack", "--after", "frontend")
    assert "call" not in output("explain", "pack", "--after", "inline_calls")
    assert "call double" in output("explain", "pack", "--after", "optimiser", "--without", "inline_calls")


def test_a_long_function_called_in_one_loop_is_inlined_unless_its_caller_is_called_often(tmp_path, capsys):
    steps = "".join(f"    x = (x * x + {n}) % 1009\n" for n in range(150))
    (tmp_path / "long.py").write_text(
        "from doomc.dsl import i32, routine\n"
        + "".join(f"def {name}(x: i32) -> i32:\n{steps}    return x\n" for name in ("stir", "shake"))
        + f"def twice(x: i32) -> i32:\n{steps}    return shake(x)\n"
        "@routine\ndef mix(x: i32) -> i32:\n"
        "    for _ in range(9):\n        x = twice(twice(stir(x)))\n    return x\n"
    )
    calls = set()
    for name in ("mix", "twice"):
        assert run(["explain", name, "--source", str(tmp_path / "long.py"), "--after", "optimiser"]) == 0
        calls.update(re.findall(r"call (\w+)", capsys.readouterr().out))
    assert calls == {"twice", "shake"}


def test_explain_refuses_unknown_names(output):
    assert "try pack" in output("explain", "pak", status=2)
    assert "no pass magic" in output("explain", "pack", "--after", "magic", status=2)


def test_profile_counts_python_lines_and_rows(output):
    text = output("profile", "--sql", "SELECT pack(40) FROM rdb$database")
    assert re.search(r"shop.py:11 +Box\(size=double\(n\)\)", text)
    assert re.search(r"\nbox +1 +40\n", text)


def test_figures():
    assert Spread.of(range(200, 0, -1)) == (100.5, 199, 200)


@pytest.mark.slow
def test_bench_samples_all_eight_demos(freedoom1, freedoom2, capsys):
    assert run(["bench", "--tics", "2", "--no-baselines", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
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

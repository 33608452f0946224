"""doomc explain."""

import re

import pytest

from doomc.cli.main import run
from doomc.codegen.pipeline import STAGES
from tests.codegen.conftest import write_program  # noqa: F401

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
def output(write_program, capsys):  # noqa: F811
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


def test_explain_shows_any_step(output):
    for step in STAGES:
        assert re.match(r"def (pack|\$main)\(count\):", output("explain", "pack", "--after", step)), step


def test_explain_says_when_a_pass_did_not_run(output):
    for options in (["-O0"], ["--without", "simplify_jumps"]):
        assert output("explain", "pack", "--after", "simplify_jumps", *options).startswith(
            "simplify_jumps did not"
        )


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
    assert "cut_repeats can't be left out" in output("explain", "pack", "--without", "cut_repeats", status=2)

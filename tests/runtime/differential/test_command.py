import shutil
from pathlib import Path

import pytest

from doomc.cli.main import run

pytestmark = pytest.mark.slow

BANK = Path(__file__).with_name("bank.py")


@pytest.fixture
def diff(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    shutil.copy(BANK, tmp_path)
    return lambda *words: (run(["diff", *map(str, words)]), *capsys.readouterr())


def test_agreement_is_status_0_with_coverage(diff, tmp_path):
    status, out, _ = diff("bank.py", "--function", "DEPOSIT", "--function", "half", "--seed", 3)
    assert status == 0
    assert "Coverage of the routines tried: 4 of 4 branches (100%)" in out
    assert out.endswith("agree on 2 of 6 routines, with seed 3.\n")
    assert not (tmp_path / ".hypothesis").exists()


@pytest.mark.long
def test_an_unchecked_routine_is_status_1(diff):
    status, out, err = diff("bank.py", "--function", "outgrow", "--examples", 5)
    assert (status, out.split()[0]) == (1, "UNCHECKED")
    assert "not shown equal, with seed 0: outgrow" in err


@pytest.mark.long
def test_a_demo(diff, freedoom2):
    assert diff("--demo", "DEMO1", "--iwad", freedoom2, "--tics", 10)[:2] == (0, "ok DEMO1: 10 tics equal\n")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("bank.py --function depsit", "did you mean deposit?"),
        ("bank.py --function fee", "only a @routine"),
        ("bank.py --demo DEMO1", "is not a game"),
        ("--iwad doom2.wad", "go with --demo"),
        ("--demo DEMO1 --warp 3", "goes with --demo random"),
        ("--demo DEMO1 --function tic", "don't go with --demo"),
    ],
)
def test_bad_usage_is_status_2(diff, words, cause):
    status, _, err = diff(*words.split())
    assert status == 2
    assert cause in err


def test_an_error_that_is_no_overflow_is_a_difference(diff, tmp_path):
    (tmp_path / "careless.py").write_text(
        "from doomc.dsl import routine\n@routine\ndef name(given: str | None) -> str:\n    return given\n"
    )
    status, out, _ = diff("careless.py")
    assert status == 1
    assert "name(None): Python has None, Firebird -O0 has raised OverflowError: None is not str" in out


def test_the_lines_that_never_ran_are_named(diff, tmp_path):
    (tmp_path / "rare").mkdir()
    (tmp_path / "rare" / "helpers.py").write_text(
        "def bonus(n: int) -> int:\n    if n * 7 == 3:\n        return 9  # pragma: no cover\n    return 0\n"
        "def unused() -> int:\n    return 1\n"
    )
    (tmp_path / "rare" / "__init__.py").write_text(
        "from doomc.dsl import i8, routine\nfrom .helpers import bonus\n"
        "@routine\ndef pay(n: i8) -> i8:\n"
        "    if n > 0:\n        n += 200\n        return n\n    return bonus(n)\n"
    )
    status, out, _ = diff("rare")
    assert status == 0
    assert out.startswith("partly pay: ")
    # Lines 6 and 7 always overflow, so what they compute was never compared.
    assert out.splitlines()[-4:] == [
        "These lines never ran, so they were not compared:",
        "  rare/__init__.py:6-7",
        "  rare/helpers.py:3",
        "Python and Firebird agree on 1 of 1 routines, with seed 0, except that 3 lines never ran.",
    ]


def test_recursion_beyond_firebirds_limit_is_dropped(diff, tmp_path):
    (tmp_path / "deep.py").write_text(
        "from doomc.dsl import routine\ndef down(n: int) -> int:\n    return down(n - 1) + 1 if n else 0\n"
        "@routine\ndef depth(far: bool) -> int:\n    return down(1100 if far else 900)\n"
    )
    assert diff("deep.py")[1].startswith("ok depth: ")

import shutil
from pathlib import Path

import pytest

from doomc.cli.main import run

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


def test_an_unchecked_routine_is_status_1(diff):
    status, out, err = diff("bank.py", "--function", "outgrow", "--examples", 5)
    assert (status, out.split()[0]) == (1, "UNCHECKED")
    assert "not shown equal, with seed 0: outgrow" in err


@pytest.mark.slow
def test_a_demo(diff, freedoom2):
    assert diff("--demo", "DEMO1", "--iwad", freedoom2, "--tics", 10)[:2] == (0, "ok DEMO1: 10 tics equal\n")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("bank.py --function depsit", "did you mean deposit?"),
        ("bank.py --function fee", "only a @routine"),
        ("bank.py --demo DEMO1", "is not DOOM"),
        ("--iwad doom2.wad", "go with --demo"),
        ("--demo DEMO1 --warp 3", "goes with --demo random"),
        ("--demo DEMO1 --function tic", "don't go with --demo"),
    ],
)
def test_bad_usage_is_status_2(diff, words, cause):
    status, _, err = diff(*words.split())
    assert status == 2
    assert cause in err

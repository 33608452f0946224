from pathlib import Path

import attrs
import pytest

from doomc.codegen.frontend.python.manifests import manifest_of
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.differential.compare import DifferenceError
from doomc.runtime.differential.cpython.reference import CPythonReference
from doomc.runtime.differential.harness import Harness
from doomc.runtime.differential.report import verdict_lines
from doomc.runtime.differential.strategies import suite_for
from doomc.runtime.engines.base import Snapshot
from doomc.runtime.engines.builds import open_engine

pytestmark = pytest.mark.slow

BANK = Path(__file__).with_name("bank.py")


@pytest.fixture(scope="module")
def program():
    return load_program(BANK)


@pytest.fixture(scope="module")
def harness(program):
    with (
        open_engine(program, "firebird", optimise=False) as plain,
        open_engine(program, "firebird") as optimised,
    ):
        yield Harness(CPythonReference(program), {"Firebird -O0": plain, "Firebird": optimised})


def check(harness, program, name, seed=0, **changes):
    subject = next(subject for subject in suite_for(manifest_of(program)).subjects if subject.name == name)
    verdict = harness.check(attrs.evolve(subject, **changes), seed, 60)
    return verdict, "\n".join(verdict_lines(verdict, harness.reference.branches))


def check_against_edit(program, folder, old, new, name):
    """Firebird runs the source with one change, as if the compiler had made it."""
    assert old in BANK.read_text()
    (folder / "bank.py").write_text(BANK.read_text().replace(old, new))
    with open_engine(load_program(folder / "bank.py"), "firebird") as engine:
        return check(Harness(CPythonReference(program), {"Firebird": engine}), program, name)


def test_equal_engines_pass_with_their_coverage(harness, program):
    verdict, text = check(harness, program, "deposit")
    assert verdict.passed
    assert verdict.raised
    assert text.endswith("4 of 4 branches (100%)")
    assert check(harness, program, "open_account")[0].passed


def test_a_seed_repeats(harness, program):
    assert check(harness, program, "deposit", seed=5)[1] == check(harness, program, "deposit", seed=5)[1]


@pytest.mark.parametrize(("name", "tally"), [("outgrow", "260 overflowed"), ("refuse", "260 raised")])
@pytest.mark.long
def test_a_routine_that_never_returns_is_not_passed(harness, program, name, tally):
    verdict, text = check(harness, program, name)
    assert not verdict.passed
    assert text.startswith(f"UNCHECKED {name}")
    assert tally in text


def test_an_overflow_is_a_difference_where_none_is_allowed(harness, program):
    assert (
        "Firebird -O0 has raised OverflowError" in check(harness, program, "outgrow", may_overflow=False)[1]
    )


def test_endless_examples_are_dropped(harness, program):
    verdict, _ = check(harness, program, "count_to", seconds=0.02)
    assert verdict.passed
    assert verdict.dropped


@pytest.mark.parametrize(
    ("old", "new", "name", "expected"),
    [
        ("amount // 2", "abs(amount) // 2", "half", "half(-1): Python has -1, Firebird has 0"),
        ("return 7", "return 8", "deposit", "Account[1].balance: Python has 94, Firebird has 93"),
        ("moves + 1", "moves + 2", "deposit", "Ledger.moves: Python has 1, Firebird has 2"),
        ('ValueError("a', 'KeyError("a', "deposit", "Firebird has raised KeyError"),
        (
            "    return Account(",
            "    Account().delete()\n    return Account(",
            "open_account",
            "Firebird has 2",
        ),
    ],
)
def test_a_difference_is_shrunk_and_named(program, tmp_path, old, new, name, expected):
    verdict, text = check_against_edit(program, tmp_path, old, new, name)
    assert len(verdict.example.calls) == 1
    assert expected in text


def test_a_changed_backdrop_is_found(program):
    with open_engine(program, "firebird") as engine:
        backdrop = Snapshot({"Account": [{"id": 1, "balance": 5, "heir": None}]}, {}, {})
        harness = Harness(CPythonReference(program), {"Firebird": engine}, backdrop)
        harness.check_backdrop()
        engine.delete("Account")
        with pytest.raises(DifferenceError, match=r"Account\[1\]: only Python has this row"):
            harness.check_backdrop()

"""What the manifest of a Python program says, as objects and as JSON."""

import json
import subprocess
import sys
from datetime import date, datetime, timedelta
from decimal import Decimal
from pathlib import Path

import pytest

from doomc.codegen.frontend.python.manifests import manifest_of
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.codegen.manifest import Manifest, checked, decode, encode
from doomc.runtime.engines.builds import open_engine
from tools import ROOT

SHELTER = Path(__file__).with_name("shelter.py")
DEFAULTS = {
    "size": "s",
    "habits": 4,
    "fee": Decimal("1.50"),
    "tag": b"\x00\xff",
    "born": datetime(2020, 2, 29, 12),
    "walk": timedelta(minutes=1),
    "visits": [(date(2024, 1, 2), 30)],
    "last": None,
    "trick": "sit",
    "vet": None,
    "meals": [0, 0, 0],
    "rank": 0,
}


@pytest.fixture(scope="module", params=["as made", "from JSON"])
def manifest(request):
    made = manifest_of(load_program(SHELTER))
    return made if request.param == "as made" else Manifest.from_json(json.loads(json.dumps(made.to_json())))


def test_it_describes_the_tables(manifest):
    dog, vet = manifest.tables["Dog"], manifest.tables["Vet"]
    assert {name: each.numbering for name, each in manifest.tables.items()} == {
        "Dog": "sequence",
        "Ticket": "counter",
        "Vet": "given",
    }
    assert dog.defaults() == DEFAULTS
    assert dog.derived == {"rank"}
    assert dog.columns_of("last") == ["last_present", "last_day", "last_minutes"]
    assert dog.references(optional=True) == {"vet": "Vet"}
    assert (vet.binding.name, vet.binding.columns["number"].names) == ("VETS", ("VET_NO",))
    assert vet.id_of({"town": "Bath", "number": 2}) == ("Bath", 2)
    assert manifest.states["Tally"].is_scratch and not dog.is_scratch


def test_it_describes_the_routines(manifest):
    assert {name: (each.kind, each.updates) for name, each in manifest.routines.items()} == {
        "listing": ("view", None),
        "listing$update": ("procedure", "listing"),
        "perform": ("function", None),
    }
    assert [each.name for each in manifest.routines["perform"].parameters.values()] == ["Dog", "i32"]
    assert manifest.routines["listing"].result.field_names == ("name",)
    assert manifest.existing_routines["BOOK"].kind == "function"
    assert manifest.exceptions == {"E_CLOSED": "Closed"}


@pytest.mark.parametrize(
    ("field", "value"), [*DEFAULTS.items(), ("last", (date(2024, 5, 6), -1)), ("vet", ("Bath", 2))]
)
def test_plain_data_passes_its_check_and_its_codec(manifest, field, value):
    kind = manifest.tables["Dog"].fields[field]
    assert checked(kind, value, field) == value
    parts = encode(kind, value)
    assert len(parts) == len(kind.parts)
    assert decode(kind, iter(parts), manifest.function_names) == value


@pytest.mark.parametrize(
    ("field", "value", "error", "message"),
    [
        ("name", "Bartholomew", OverflowError, "name is out of range"),
        ("name", None, TypeError, "name must be str, not NoneType"),
        ("size", "m", ValueError, "'m' is not a valid Size"),
        ("habits", 2, ValueError, "2 is not a valid Habit"),
        ("fee", Decimal("0.001"), OverflowError, r"does not fit Numeric\(6, 2\)"),
        (
            "visits",
            [(date(2024, 1, 2), 2**15)],
            OverflowError,
            "an item of an item of visits is out of range",
        ),
        ("last", (date(2024, 1, 2),), TypeError, "last must have 2 items, not 1"),
        ("trick", "rename", TypeError, "trick must be Callable"),
        ("vet", "Bath", TypeError, "vet must be Vet, not str"),
    ],
)
def test_other_data_is_refused(manifest, field, value, error, message):
    with pytest.raises(error, match=message):
        checked(manifest.tables["Dog"].fields[field], value, field)


@pytest.mark.parametrize(
    "change",
    [{"format": 2}, {"tables": []}, {"name": 1}, {"colour": "red"}, {"routines": {"f": {"name": "f"}}}],
)
def test_other_json_is_refused(manifest, change):
    with pytest.raises(ValueError, match="this is not"):
        Manifest.from_json(manifest.to_json() | change)


def test_both_engines_have_the_same_and_follow_it():
    program, row = load_program(SHELTER), {"name": "Rex", "arrived": datetime(2024, 1, 1)}
    with open_engine(program, "python") as python, open_engine(program, "firebird") as firebird:
        assert python.manifest.to_json() == firebird.manifest.to_json()
        for engine in (python, firebird):
            engine.insert("Dog", [row])
            assert engine.rows("Dog") == [{"id": 1, **row, **DEFAULTS}]
            assert engine.call("perform", 1, 2) == 3


def test_dooms_is_made_without_the_compiler():
    code = f"""
import sys, pathlib
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.engines.python import PythonEngine
engine = PythonEngine(load_program(pathlib.Path({str(ROOT / "game" / "doom")!r})))
print(engine.manifest.routines["tic"].kind, [each for each in sys.modules if "lowering" in each])
"""
    assert (
        subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "function []\n"
    )

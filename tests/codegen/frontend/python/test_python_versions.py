"""What differs between versions of Python. CI runs this on each of them."""

import random
import sys
from datetime import date
from decimal import Decimal

import pytest

from doomc.codegen.compiler import compile_program
from doomc.codegen.diagnostics import CompileError
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.codegen.psql import quirks
from doomc.dsl import Store
from doomc.runtime.api import DeployError, connect
from doomc.runtime.deploy import deploy
from doomc.runtime.firebird import Database

# The newest spelling that this Python has for an alias, and for a class that is defined further down.
ALIAS = "type " if sys.version_info >= (3, 12) else ""
LAZY = "" if sys.version_info >= (3, 14) else "from __future__ import annotations"
SOURCE = f"""{LAZY}
from datetime import date
from decimal import Decimal
from typing import Annotated, TypeVar

from doomc.dsl import MaxLen, Numeric, Row, i32, routine, table

T = TypeVar("T")
{ALIAS}Money = Annotated[Decimal, Numeric(12, 2)]
{ALIAS}Items = list[i32]
{ALIAS}Maybe = i32 | None
{"type Pair[T]" if ALIAS else "Pair"} = tuple[T, T]
step = 100

@routine
def shelf_of(box: Box, price: Money, late: Late) -> str:
    return f"{{box.shelf is None}} {{price}} {{late}}"

Late = Annotated[Decimal, Numeric(12, 1)]

@table
class Box(Row):
    shelf: Shelf | None = None
    others: list[Shelf] = []
    price: Money | None = None
    items: Annotated[Items, MaxLen(4)] = []

@table
class Shelf(Row):
    id: i32

@table
class Reading(Row):
    value: float

@routine
def aliases(pair: Pair[i32], maybe: Maybe | None) -> str:
    box = Box(price=Decimal(pair[0]))
    box.items = [pair[1], maybe or 0]
    return f"{{shelf_of(box, Decimal(1), Decimal(2))}} {{box.price}} {{box.items[0]}}"

@routine
def shadowed(n: i32) -> int:
    return len([step for step in range(n)]) + step

@routine
def read(value: float) -> None:
    Reading(value=value)

@routine
def sums(start: float, whole: i32) -> tuple[float, float, float, float]:
    return (
        sum((each.value for each in Reading.all()), start),
        sum(each.value for each in Reading.all()),
        sum((each.value for each in Reading.all()), whole),
        sum((each.id for each in Reading.all()), start),
    )

@routine
def year(day: date) -> str:
    return f"{{day:%Y}}."

@routine
def cases(text: str) -> tuple[str, str, str, str]:
    return text.upper(), text.lower(), text.title(), text.casefold()
"""


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    path = tmp_path_factory.mktemp("versions") / "versions.py"
    path.write_text(SOURCE)
    return load_program(path)


@pytest.fixture(scope="module")
def connection(program):
    with connect(program.root) as db:
        yield db


@pytest.fixture
def same(program, connection):
    def call(routine, *arguments):
        result = connection.call(routine, *arguments)
        assert result == program.routines[routine](*arguments)
        return result

    with Store():
        yield call
    connection.rollback()


def test_aliases_and_later_classes(same):
    assert same("aliases", (3, 4), None) == "True 1.00 2.0 3.00 4"


def test_a_list_field_is_refilled_whatever_its_annotation_calls_it(program):
    with Store():
        box = program.tables["Box"](price=Decimal(1))
        items, others = box.items, box.others
        box.items, box.others = [1], []
        assert box.items is items
        assert box.others is others


def test_the_variable_of_a_comprehension_is_not_a_local(same):
    assert same("shadowed", 3) == 103


def test_floats_are_summed_as_this_python_sums_them(same):
    rng = random.Random(0)
    for _ in range(40):
        same("read", rng.uniform(-1, 1) * 10 ** rng.randrange(18))
        same("sums", rng.uniform(-1, 1) * 10 ** rng.randrange(18), rng.randrange(1000))


@pytest.mark.parametrize("day", [date(1, 1, 1), date(999, 1, 1), date(2024, 1, 1)])
def test_early_years(same, day):
    same("year", day)


def test_each_character_has_the_cases_of_this_pythons_unicode(same):
    planes = (chr(code) for code in range(0x20000) if not 0xD800 <= code < 0xE000)
    cased = [each for each in planes if each.upper() != each or each.lower() != each]
    # Unicode 16 gave these their other case.
    text = "".join(cased) + "\u019b\u0264\u1c89\u1c8a\ua7cb\ua7dc\U00010d50\U00010d70"
    for start in range(0, len(text), 500):
        same("cases", text[start : start + 500])


def test_a_database_that_another_python_loaded_is_accepted(program, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setitem(quirks.QUIRKS, "pads_years", not quirks.QUIRKS["pads_years"])
        with Database.open(tmp_path / "other.fdb", create=True, durable=False) as database:
            deploy(database, compile_program(program))
    with connect(program.root, tmp_path / "other.fdb") as db:
        assert {db.year(date.min), f"{date.min:%Y}."} == {"1.", "0001."}
    (tmp_path / "versions.py").write_text(SOURCE.replace("step = 100", "step = 101"))
    with pytest.raises(DeployError):
        connect(tmp_path / "versions.py", tmp_path / "other.fdb")


def test_an_alias_that_contains_itself_is_refused(tmp_path):
    alias = "type Tree = list[Tree]" if ALIAS else "Tree = list['Tree']"
    source = f"from doomc.dsl import routine\n{alias}\n@routine\ndef size(tree: Tree) -> int:\n    return 0\n"
    (tmp_path / "tree.py").write_text(source)
    with pytest.raises(CompileError, match="Tree"):
        compile_program(load_program(tmp_path / "tree.py"))

"""The code of the language's pages gives the results that they state, and what they call refused is."""

import re

import pytest

from doomc.codegen.compiler import compile_program
from doomc.codegen.diagnostics import CompileError
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.engines.python import PythonEngine
from tests.codegen.conftest import load, write_program
from tests.codegen.test_cases import outcome
from tools import ROOT

__all__ = ["load", "write_program"]

DOCS = ROOT / "docs" / "compiler"
LANGUAGE = "language.md values.md tables.md"
"""The examples of these pages are one program."""


def blocks(pages, language):
    text = "".join((DOCS / page).read_text(encoding="utf-8") for page in pages.split())
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.M | re.S)


@pytest.mark.parametrize(
    "page",
    [
        LANGUAGE,
        "floats.md",
        "blobs.md",
        "time-zones.md",
        "lists.md",
        "dicts.md",
        "functions.md",
        "objects.md",
        "packed.md",
        "hooks.md",
        "constraints.md",
        "packages.md",
        "triggers.md",
        "library.md",
        "queries.md",
        "indexes.md",
        "existing.md",
        "sessions.md",
        "raw-sql.md",
        "transactions.md",
        "named-exceptions.md",
    ],
)
def test_both_engines_give_the_stated_results(page, load, database):
    for statement in "".join(blocks(page, "sql")).split(";\n")[:-1]:
        database.execute(statement)
        database.commit()
    firebird = load("\n".join(blocks(page, "python")))
    python = PythonEngine(firebird.program)
    runs = [line.split(" -> ") for block in blocks(page, "text") for line in block.splitlines()]
    assert {call.partition("(")[0] for call, _ in runs} == firebird.program.routines.keys()
    for call, expected in runs:
        assert (outcome(python, call), outcome(firebird, call)) == (expected, expected), call
    firebird.commit()  # To see what autonomous transactions have written.
    assert firebird.snapshot() == python.snapshot()


def test_the_calls_with_lists_give_the_stated_text(load, database):
    load("\n".join(blocks("passing-lists.md", "python")))
    page = (DOCS / "passing-lists.md").read_text(encoding="utf-8")
    calls = re.findall(r"^\| `([\w$]+\(.*\))` \| `(.*)` \|$", page, re.M)
    assert len(calls) == 3
    for call, expected in calls:
        assert str(database.execute(f"SELECT {call} FROM rdb$database")[0][0]) == expected


def test_each_query_of_its_page_is_one_statement(write_program):
    build = compile_program(load_program(write_program("\n".join(blocks("queries.md", "python")))))
    for name in ("large_sales", "best_shops", "monthly", "raise_prices"):
        sql = next(each.sql for each in build.objects if each.name == name)
        assert len(re.findall(r"^ *(FOR SELECT|SELECT|UPDATE) ", sql, re.M)) == 1, sql


def test_what_the_table_lists_is_refused_with_its_code(write_program):
    section = (DOCS / "refusals.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(.*?)` \| ([a-z]+) \|", section, re.M)
    assert len(rows) > 20
    heading = (
        "@routine\ndef f{}(n: int, x: float, price: Money, items: list[int], day: date) -> None:\n    {}\n"
    )
    source = "\n".join(
        [*blocks(LANGUAGE, "python"), *(heading.format(n, row[0]) for n, row in enumerate(rows))]
    )
    with pytest.raises(CompileError) as raised:
        compile_program(load_program(write_program(source)))
    assert [(each.span.text().strip(), each.code) for each in raised.value.diagnostics] == rows

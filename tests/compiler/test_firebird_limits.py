"""Programs that would break Firebird's limits if they were translated plainly, and its errors."""

import os
import random
import subprocess
import sys

import pytest

from doomc.codegen.diagnostics import CompileError
from doomc.codegen.psql.keywords import RESERVED, RESERVED_FOR_FUNCTIONS
from doomc.runtime.engine import ProgramError
from tests.compiler.fuzz.programs import Writer


def test_the_keywords_are_those_of_firebird(database):
    keywords = dict(database.execute("SELECT TRIM(rdb$keyword_name), rdb$keyword_reserved FROM rdb$keywords"))
    words = {word for word in keywords if word.replace("_", "").isalnum()}
    assert {word for word in words if keywords[word]} <= RESERVED
    assert words <= RESERVED_FOR_FUNCTIONS


@pytest.mark.parametrize("optimise", [False, True])
def test_more_than_256_table_accesses_in_one_function(load, optimise):
    steps = "".join(f"    Cell.get({n % 3 + 1}).n += Cell.get(k).n % 7\n" for n in range(150))
    engine = load(
        f"@table\nclass Cell(Row):\n    n: i32 = 1\n"
        f"@routine\ndef f(k: i32) -> int:\n{steps}    return Cell.get(1).n\n",
        optimise,
    )
    engine.insert("Cell", [{}, {}, {}, {"n": 9}])
    assert engine.call("f", 4) == 101


def test_a_cycle_of_more_than_a_hundred_functions(load):
    cycle = "".join(
        f"def f{n}(a: int, b: int) -> int:\n    return f{(n + 1) % 150}(a - 1, b + {n}) if a else b\n"
        for n in range(150)
    )
    engine = load(cycle + "@routine\ndef run(a: int) -> int:\n    return f0(a, 0)\n", optimise=False)
    assert engine.call("run", 200) == sum(n % 150 for n in range(200))


def test_too_many_parameters_are_refused(load):
    names = ", ".join(f"a{n}: int" for n in range(256))
    with pytest.raises(CompileError, match="more than 255 parameters"):
        load(f"@routine\ndef f({names}) -> int:\n    return a0\n")


def test_runaway_recursion_is_an_error(load):
    engine = load("@routine\ndef f(n: int) -> int:\n    return f(n + 1) + 1\n")
    with pytest.raises(ProgramError) as raised:
        engine.call("f", 0)
    assert raised.value.kind == "RecursionError"


def test_an_error_names_its_message_and_its_python_lines(load):
    source = """
    def inner(n: int) -> int:
        if n > 3:
            raise ValueError(f"{n} isn't small")
        return n
    @routine
    def outer(n: int) -> int:
        return inner(n) + 1
    """
    with pytest.raises(ProgramError) as raised:
        load(source, optimise=False).call("outer", 9)
    assert raised.value.message == "9 isn't small"
    places = [line.rpartition("/")[2] for line in str(raised.value).splitlines()[1:]]
    assert places == ["shop.py:5, in inner", "shop.py:9, in outer"]


def test_routines_that_share_a_core_keep_their_own_signatures(load):
    steps = "".join(f"    tally.n = i32(tally.n * 3 + {n})\n" for n in range(420))
    shared = f"@state\nclass Tally:\n    n: i32 = 0\ntally = Tally()\ndef mix() -> None:\n{steps}"
    engine = load(
        shared
        + "@routine\ndef a(s: str, n: u8 = 4) -> str:\n    mix()\n    return s * n\n"
        + "@routine\ndef b(x: bool) -> tuple[bool, int]:\n    mix()\n    return not x, tally.n\n"
        + "@routine\ndef c(n: int) -> Iterator[int]:\n    mix()\n    yield from range(n)\n"
        + "@routine\ndef d() -> Iterator[tuple[str, bool]]:\n    mix()\n    yield 'x', True\n"
    )
    assert {"shop$core", "shop$generators"} <= {each.name for each in engine.build.objects}
    assert engine.call("a", "ab") == "abababab"
    assert engine.call("b", True) == (False, engine.state("Tally")["n"])
    assert engine.call("c", 3) == [0, 1, 2]
    assert engine.call("d") == [("x", True)]


def test_bulk_rows_arrive_as_they_were_sent(load):
    engine = load(
        "@table\nclass T(Row):\n    n: int | None\n    flag: bool | None\n"
        "    text: Annotated[str, MaxLen(4)] | None\n    data: Annotated[bytes, MaxLen(3)]\n"
    )
    values = [
        (None, None, None, b""),
        (-(2**63), True, "é' ", b"\0 \0"),
        (2**63 - 1, False, "", b"\xff"),
    ] * 900
    rows = [{"id": n, "n": a, "flag": b, "text": c, "data": d} for n, (a, b, c, d) in enumerate(values, 1)]
    engine.insert("T", rows)
    assert engine.rows("T") == rows
    assert engine.last_id("T") == len(rows)


def test_the_sql_does_not_depend_on_hashing(write_program, tmp_path):
    source = write_program(
        max((Writer(random.Random(n).randbytes(999)).sample().source for n in range(30)), key=len)
    )
    for seed in "12":
        command = [sys.executable, "-m", "doomc.cli", "build", source, "-o", tmp_path / f"out{seed}"]
        subprocess.run(
            command,
            env=os.environ | {"PYTHONHASHSEED": seed, "XDG_CACHE_HOME": str(tmp_path / f"cache{seed}")},
            check=True,
        )
    first, second = (
        [path.read_text() for path in sorted((tmp_path / f"out{seed}").rglob("*.sql"))] for seed in "12"
    )
    assert first and first == second

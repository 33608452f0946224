"""Programs that would break Firebird's limits if they were translated plainly, and its errors."""

import os
import random
import subprocess
import sys

import pytest

from doomc.codegen.compiler import compile_program
from doomc.codegen.diagnostics import CompileError
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.codegen.psql.keywords import RESERVED, RESERVED_FOR_FUNCTIONS
from doomc.runtime.deploy import deploy
from doomc.runtime.engines.base import ProgramError
from doomc.runtime.engines.firebird import FirebirdEngine
from doomc.runtime.engines.python import PythonEngine
from doomc.runtime.firebird import Database
from tools.fuzz.programs.programs import Writer

pytestmark = pytest.mark.slow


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


@pytest.mark.parametrize("optimise", [False, True])
def test_totals_count_twice_towards_the_256_table_accesses(load, optimise):
    steps = "    k = (k + sum(cell.n for cell in Cell.where(n=k))) % 99\n" * 140
    engine = load(
        f"@table\nclass Cell(Row):\n    n: i32 = 1\n"
        f"@routine\ndef f(k: i32) -> int:\n    Cell()\n    Cell(n=2)\n{steps}    return k\n",
        optimise,
    )
    assert engine.call("f", 1) == 4


def test_a_row_that_is_too_wide_is_one_error_with_its_cure(write_program):
    source = "@table\nclass T(Row):\n" + numbered("    s#: str = ''\n", 70) + f"{HEAD}\n return T().id\n"
    with pytest.raises(CompileError, match="past Firebird's 64 KB") as raised:
        compile_program(load_program(write_program(source)))
    assert ["MaxLen" in each.hint for each in raised.value.diagnostics] == [True]


def test_a_long_chain_of_calls_in_a_loop_is_not_inlined_past_the_limit_on_nesting(load):
    chain = "".join(
        f"def f{n}(a: i32) -> None:\n    while a > 0:\n        while a > 1:\n"
        f"            f{n + 1}(a)\n            a -= 9\n        a -= 9\n"
        for n in range(260)
    )
    engine = load(
        f"@table\nclass Mark(Row):\n    n: i32\n{chain}def f260(a: i32) -> None:\n    Mark(n=a)\n"
        "@routine\ndef f(a: i32) -> None:\n    f0(a)\n"
    )
    engine.call("f", 5)
    assert [row["n"] for row in engine.rows("Mark")] == [5]


def test_a_cycle_of_more_than_a_hundred_functions(load):
    cycle = "".join(
        f"def f{n}(a: int, b: int) -> int:\n    return f{(n + 1) % 150}(a - 1, b + {n}) if a else b\n"
        for n in range(150)
    )
    engine = load(cycle + "@routine\ndef run(a: int) -> int:\n    return f0(a, 0)\n", optimise=False)
    assert engine.call("run", 200) == sum(n % 150 for n in range(200))


def numbered(template, count, separator=""):
    return separator.join(template.replace("#", str(n)) for n in range(count))


def nested(template, depth, innermost):
    for n in range(depth):
        innermost = template.replace("#", str(n)).replace("@", innermost)
    return innermost


TABLE = "@table\nclass T(Row):\n    n: int = 3\n"
HEAD = "@routine\ndef f(a: int) -> int:"
TOO_MUCH = {
    "more than 255 parameters": f"@routine\ndef f({numbered('a#: int,', 256)}) -> None:  # here\n pass",
    "more than 250 loops": f"{TABLE}{HEAD}  # here\n" + " for t in T.all(): a += 1\n" * 251 + " return a",
    "more than 255 keys": f"{TABLE}{HEAD}\n return min(T.all(), key=lambda t: "
    f"({numbered('t.n + #,', 256)})).n  # here",
    "more than 15 columns": f"@table(indexes=[({numbered(repr('a#') + ',', 16)})])\nclass T(Row):  # here\n"
    + numbered(" a#: int\n", 16),
    "more indexes than": f"@table(indexes=[{numbered(repr('a#') + ',', 300)}])\nclass T(Row):  # here\n"
    + numbered(" a#: int\n", 300),
    "50 MB": f"def g({numbered('s#: str,', 40)}) -> None: pass\n{HEAD}  # here\n s = ''\n"
    + f" g({'s,' * 40})\n" * 40
    + " return a",
    "10 MB": f"C = 'é' * 8000\n{HEAD}  # here\n s = str(a)\n"
    + " if a == s.find(C): a += 1\n" * 350
    + " return a",
    "this statement is nested too deeply": f"{HEAD}\n return {numbered('a', 2900, ' + ')}  # here",
    "this expression is too large": f"{HEAD}\n return len(f'{'{a}' * 3600}')  # here",
}


@pytest.mark.parametrize(
    "message", [pytest.param(each, marks=[pytest.mark.slow] * (each == "10 MB")) for each in TOO_MUCH]
)
def test_what_is_too_much_for_firebird_is_refused_at_its_line(message, write_program):
    with pytest.raises(CompileError, match=message) as raised:
        compile_program(load_program(write_program(TOO_MUCH[message])), optimise=False)
    assert [each.span.text()[-6:] for each in raised.value.diagnostics] == ["# here"]


def test_more_reads_of_constant_tables_than_a_routine_has_contexts(load):
    tables = "".join(f"C{n} = tuple(range({n}, {n} + 100))\n" for n in range(20))
    tests = "".join(f" if C{n % 20}[a] > {n % 20}: a = C0[a]; total += 1\n" for n in range(300))
    engine = load(f"{tables}{HEAD}\n total = 0\n{tests} return total", optimise=False)
    assert [engine.call("f", a) for a in (0, 7)] == [0, 300]


def test_blocks_nested_too_deeply_are_refused(write_program):
    tests = "".join(f"{' ' * n}if a > {n}:\n" for n in range(1, 91)) + " " * 91
    source = "".join(f"def g{n}(a: int) -> Iterator[int]:\n{tests}yield from g{n + 1}(a)\n" for n in range(6))
    source += f"def g6(a: int) -> Iterator[int]:\n yield a\n{HEAD}\n return sum(g0(a))\n"
    with pytest.raises(CompileError, match="nested too deeply for Firebird"):
        compile_program(load_program(write_program(source)), optimise=False)


LARGE = {
    "a long chain of elifs": " if a == 0: a = 1\n" + numbered(" elif a == #: a = # * 7\n", 600) + " return a",
    "nested loops": "".join(f"{' ' * n}for i{n} in range(a - 2):\n" for n in range(1, 20))
    + f"{' ' * 20}a += i1\n return a",
    # Plainly translated, these would take 2**40 steps and 5**20 characters.
    "bit operations that may not be reached": f" return {nested('((@ ^ #) - 1)', 40, 'a')} if a else 0",
    "divisions that may not be reached": f" return {nested('(@ // (a - # - 4) + 99)', 20, 'a')} if a else 0",
    "bit operations in a query": f" T()\n return sum({nested('((@ ^ #) - 1)', 40, 't.n')} for t in T.all())",
}


@pytest.mark.parametrize("name", LARGE)
def test_what_is_only_large_is_handled(name, load):
    engine = load(f"{TABLE}{HEAD}\n{LARGE[name]}\n")
    assert engine.call("f", 3) == PythonEngine(engine.program).call("f", 3)


def test_a_write_of_more_parts_than_a_call_can_take(load):
    source = (
        f"@routine\ndef f(a: int) -> Blob:\n b = Buffer()\n b.write({'a,' * 600})\n return b.getvalue()\n"
    )
    assert load(source).call("f", 7) == b"7" * 600


@pytest.mark.parametrize("name", ["rdb", "9数", "x" * 80])
def test_a_program_may_have_any_name(name, write_program, database):
    path = write_program(f"{TABLE}{HEAD}\n return (T().n, 1)[a]\n")
    program = load_program(path.rename(path.with_stem(name)))
    build = compile_program(program)
    deploy(database, build)
    assert FirebirdEngine(build, database).call("f", -2) == 3


def ring(size):
    step = "def f{}(n: int) -> int:\n    return f{}(n - 1) + 1 if n else 0\n"
    functions = "".join(step.format(n, (n + 1) % size) for n in range(size))
    return functions + "@routine\ndef run(n: int) -> int:\n    return f0(n)\n"


@pytest.mark.parametrize(("size", "optimise"), [(2, False), (3, False), (7, False), (300, False), (40, True)])
def test_runaway_mutual_recursion_leaves_a_server_running(size, optimise, server, write_program, tmp_path):
    """A server's threads have far less stack than our own."""
    program = load_program(write_program(ring(size)))
    build = compile_program(program, optimise)
    with Database.open(server.location(tmp_path / "ring.fdb"), create=True) as database:
        deploy(database, build)
        engine = FirebirdEngine(build, database)
        with pytest.raises(ProgramError) as raised:
            engine.call("run", -1)
        assert raised.value.kind == "RecursionError"
        assert engine.call("run", 1_900) == 1_900


def test_a_long_chain_of_routines_loads_on_a_fresh_attachment(load, database):
    """Firebird can't load more than 101 stored routines that call each other in turn."""
    chain = "".join(f"@routine\ndef r{n}(a: int) -> int:\n    return r{n + 1}(a) + 1\n" for n in range(110))
    load(chain + "@routine\ndef r110(a: int) -> int:\n    return a\n")
    database.close()
    with Database.open(database.location) as fresh:
        assert fresh.execute("SELECT r0(1) FROM rdb$database") == [(111,)]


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

"""Which storage an array gets, and that temporary storage is shared safely and used again."""

import re

import pytest

from doomc.codegen.compiler import compile_program
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.codegen.ir.printer import show_function
from doomc.runtime.deploy import deploy
from doomc.runtime.engines.base import ProgramError
from doomc.runtime.firebird import Database
from tests.cli.test_opening import set_read_only

CHOICES = {
    "variables": "xs = [x, 0.5, x]; xs[n] = 1.5; return int(xs[1])",
    "string": "xs = [0] * 100; xs[n] = 1; return xs[1]",
    "string, by its MaxLen": "xs: Annotated[list[int], MaxLen(1500)] = []; xs.append(n); return xs[n]",
    "chunks": "xs = [0] * n; xs[n // 2] = 1; return xs[1]",
    "chunks, though known to fit a string": "xs = [0] * 1500; xs[n] = 1; return xs[1]",
    "chunks, after a move": "a = [0] * n; b = a; a = [1] * n; b.append(2); return a[n // 2] + b[n]",
    "chunks, changed by a helper that is inlined": "xs = [0] * n; grow(xs); return xs[n]",
    "chunks, read by a helper": "xs = [0] * n; xs[0] = 1; return total(xs, n)",
    "constant, read by a helper": "return total(LONG, n)",
    "chunks, for a copy of a constant": "xs = LONG.copy(); xs.append(n); return xs[n]",
    "rows, for floats": "xs = [x] * n; return int(xs[1])",
    "rows, when nested": "xs = [[0], [n]]; return xs[n][0]",
    "rows, with two names": "a = [0] * n; b = a if x else [1]; b.append(2); return len(a)",
    "rows, changed by a helper": "xs = [0]; fill(xs, n); return xs[n]",
}
HELPERS = """
LONG = list(range(200))
def grow(xs: list[int]) -> None:
    xs.append(1)
def total(xs: list[int], n: int) -> int:
    return xs[n - 1] + total(xs, n - 1) if n else 0
def fill(xs: list[int], n: int) -> None:
    if n:
        xs.append(n)
        fill(xs, n - 1)
"""


@pytest.mark.parametrize("expected", CHOICES)
def test_an_array_gets_the_storage_that_suits_it(expected, write_program):
    source = f"{HELPERS}@routine\ndef f(n: int, x: float) -> int:\n    {CHOICES[expected]}\n"
    shown = []

    def observe(step, function):
        if step == "choose_storage":
            shown.append(show_function(function))

    compile_program(load_program(write_program(source)), observe=observe)
    text = "\n".join(shown)
    found = {
        "variables": "xs$at0" in text,
        "string": "patch(" in text or "concat(" in text,
        "constant": "heap$constant" in text,
        "chunks": "shop$arrays$chunks" in text,
        "rows": re.search(r"shop\$arrays\$(int|float)", text),
    }
    best = [name for name, is_used in found.items() if is_used]
    assert ([name for name in best if name != "string"] or best) == [expected.partition(",")[0]]


SOURCE = """
def depth(n: int) -> float:
    own = [[n / 2] * 3]
    return (depth(n - 1) if n else 0.0) + own[0][2]
@routine
def nested(n: int) -> float:
    return depth(n)
@routine
def churn(n: int) -> int:
    kept = [["a"] * 4 for _ in range(3)]
    for i in range(n):
        kept[i % 3] = [str(i)] * 4
        long = [i] * 500
        long.append(len(kept[0]))
    return sum(int(row[3]) for row in kept)
@routine
def counting(start: int) -> Iterator[int]:
    seen = [[start]]
    for _ in range(3):
        seen.append([seen[-1][0] + 1])
        yield sum(row[0] for row in seen)
@routine
def fails(n: int) -> float:
    return ([0.5] * n)[n]
"""


@pytest.fixture(params=[False, True], ids=["-O0", "optimised"])
def engine(request, load):
    return load(SOURCE, request.param)


def handles(database):
    return database.one_row("SELECT COUNT(*) - 1 FROM shop$arrays")[0]


def test_a_call_frees_its_arrays_for_the_next(engine, database):
    assert engine.call("nested", 20) == 105
    used = handles(database)
    with pytest.raises(ProgramError, match="IndexError"):
        engine.call("fails", 3)
    assert [engine.call("nested", 20) for _ in range(3)] == [105] * 3
    assert handles(database) == used >= 42


def test_a_loop_that_drops_arrays_needs_no_more_rows_for_more_rounds(engine, database):
    assert engine.call("churn", 300) == 297 + 298 + 299
    used = handles(database)
    assert engine.call("churn", 1200) == 1197 + 1198 + 1199
    assert handles(database) <= 1.5 * used < 1200


def test_generators_that_are_open_at_once_keep_their_own_arrays(engine, database):
    rows = database.execute(
        "SELECT a.result, b.result, nested(2) FROM counting(0) a CROSS JOIN LATERAL "
        "(SELECT FIRST 2 result FROM counting(a.result * 10)) b"
    )
    assert rows == [(a, b, 1.5) for a in (1, 3, 6) for b in (20 * a + 1, 30 * a + 3)]


def test_arrays_work_in_a_read_only_transaction(engine, database):
    database.begin(read_only=True)
    assert engine.call("churn", 5) == 2 + 3 + 4
    assert engine.call("counting", 1) == [3, 6, 10]


def test_arrays_work_in_a_read_only_database(write_program, tmp_path):
    build, path = compile_program(load_program(write_program(SOURCE))), tmp_path / "kept.fdb"
    with Database.open(path, create=True, durable=False) as database:
        deploy(database, build)
    set_read_only(path)
    before = path.read_bytes()
    with Database.open(path) as database:
        assert database.one_row("SELECT churn(300), nested(2) FROM rdb$database") == (894, 1.5)
    assert path.read_bytes() == before


def test_an_abandoned_generator_leaves_rows_only_until_the_commit(engine, database):
    assert database.execute("SELECT FIRST 1 result FROM counting(4)") == [(9,)]
    assert engine.call("counting", 1) == [3, 6, 10]
    database.commit()
    assert database.one_row("SELECT COUNT(*) FROM shop$arrays$int") == (0,)


def test_a_load_adds_and_drops_the_temporary_tables(load, database):
    def tables():
        rows = database.execute("SELECT TRIM(rdb$relation_name) FROM rdb$relations")
        return sorted(name for (name,) in rows if name.startswith("SHOP$ARRAYS"))

    source = "@routine\ndef f(n: int) -> int:\n    return len({} * n)\n"
    assert load(source.format("[0.5]")).call("f", 3) == 3
    assert tables() == ["SHOP$ARRAYS", "SHOP$ARRAYS$FLOAT"]
    assert load(source.format("[b'']")).call("f", 4) == 4
    assert tables() == ["SHOP$ARRAYS", "SHOP$ARRAYS$BYTES"]
    assert load(source.format("'a'")).call("f", 5) == 5
    assert tables() == []

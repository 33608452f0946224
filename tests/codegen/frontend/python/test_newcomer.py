"""What a newcomer might write, right or wrong, is refused at its line or means what it does in Python.

attempts.txt has the statements, with ` ;; ` between them and `\\n` for a new line.
"""

from pathlib import Path

import pytest

from doomc.codegen.compiler import compile_program
from doomc.codegen.diagnostics import CompileError
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.engines.base import ProgramError
from doomc.runtime.engines.python import PythonEngine
from tools.fuzz.casefile import assert_is_helpful

ATTEMPTS = Path(__file__).with_name("attempts.txt").read_text().strip().replace("\n", " ;; ").split(" ;; ")
DECLARATIONS = """
import decimal, datetime, random, re, os, itertools, functools, dataclasses
@table(indexes=["n"])
class T(Row):
    n: i32 = 0
    name: str = ""
    other: T | None = None
    items: list[i32] = []
    def m(self) -> int: return self.n
    @classmethod
    def make(cls) -> T: return cls()
    @staticmethod
    def s(a: int) -> int: return a
@state
class S:
    n: int = 0
st = S()
class P(NamedTuple):
    x: int
    y: int = 0
@attrs.frozen
class Q:
    x: int
    z: int = attrs.Factory(int)
@dataclasses.dataclass(frozen=True)
class DC:
    x: int
class C(enum.Enum):
    R = 1
    G = 2
class SE(enum.Enum):
    R = "r"
class Plain:
    k = 3
    def m(self) -> int: return 1
class Err(Exception):
    def __init__(self, a: int, b: int) -> None: pass
plain = Plain()
L = [1, 2, 3]
D = {"a": 1}
E = ()
ED = {}
MIX = (1, "a")
NEST = ((1, 2), (3,))
SET = {1, 2}
DL = {1: [1, 2]}
R = range(10**12)
BA = bytearray(3)
LL = [[1], [2]]
part = functools.partial(max, 1)
def g(a: int, b: int = 2) -> int: return a + b
def v() -> None: pass
def gen(a: int) -> Iterator[int]:
    yield a
def lst(a: list[int] = [1]) -> int: return len(a)
def kw(a: int, /, *, b: int) -> int: return a - b
SAME = (5, 5)
NEST2 = ((1, 2), (3, 4))
"""


def program_of(attempts):
    """A function for each attempt, and a routine that calls the one it is asked for."""
    source, routine = DECLARATIONS, "@routine\ndef attempt(n: int) -> int:\n"
    for n, attempt in attempts.items():
        lines = ["s, t, p = 'ab', T(), P(1, 2)", "xs = [1, a]", *attempt.split("\\n"), "return a"]
        source += f"def attempt{n}(a: int) -> int:\n" + "".join(f"    {line}\n" for line in lines)
        routine += f"    if n == {n}: return attempt{n}(3)\n"
    return source + routine + "    return 0\n"


def outcome(engine, n):
    try:
        return engine.call("attempt", n)
    except ProgramError as error:
        return error.kind


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore::SyntaxWarning")
def test_each_attempt_is_refused_or_agrees_with_python(write_program, load):
    attempts = dict(enumerate(ATTEMPTS))
    # One error can hide another, so those that are refused are taken out until the rest compile.
    while True:
        try:
            compile_program(load_program(write_program(program_of(attempts))), optimise=False)
            break
        except CompileError as error:
            assert [each for each in error.diagnostics if not each.span.function.startswith("attempt")] == []
            for each in error.diagnostics:
                assert_is_helpful(each)
            for name in {each.span.function for each in error.diagnostics}:
                del attempts[int(name.removeprefix("attempt"))]
    assert 100 < len(attempts) < len(ATTEMPTS) - 100
    firebird = load(program_of(attempts))
    for n, attempt in attempts.items():
        assert outcome(firebird, n) == outcome(PythonEngine(firebird.program), n), attempt
        firebird.database.rollback()
        firebird.set_last_id("T", 0)

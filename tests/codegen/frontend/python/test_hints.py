"""Every refusal has a hint of its own, and the code that a hint shows compiles."""

import ast
import inspect
import re

import pytest

from doomc.codegen.compiler import compile_program
from doomc.codegen.diagnostics import Diagnostic, Span
from doomc.codegen.frontend.python.core.refusals import RefusalError, unsupported
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.codegen.frontend.python.program.resolving import UnsupportedTypeError
from tools import ROOT
from tools.fuzz.casefile import assert_is_helpful

pytestmark = pytest.mark.slow

HINT_POSITIONS = {"RefusalError": 2, "unsupported": 1, "UnsupportedTypeError": 1, "Diagnostic": 3, "Fault": 1}
SUGGESTIONS = ROOT / "codegen/frontend/python/program/suggestions.py"
PARAMETERS = (
    "n: int, x: float, text: str, data: bytes, items: list[int], price: Decimal, day: date, moment: datetime"
)


def strings_in(node):
    return [
        each.value
        for each in ast.walk(node)
        if isinstance(each, ast.Constant) and isinstance(each.value, str)
    ]


def written_hints():
    """Those that are written out in the compiler's source, whether or not a case provokes them."""
    for path in sorted((ROOT / "codegen").rglob("*.py")):
        tree = ast.parse(path.read_text())
        for node in ast.walk(tree):
            match node:
                case ast.Call(ast.Name(name) | ast.Attribute(_, name), args) if name in HINT_POSITIONS:
                    hints = args[HINT_POSITIONS[name] :][:1]
                case ast.Assign([ast.Name("hint")], value):
                    hints = [value]
                case _:
                    continue
            yield from (each.value for each in hints if isinstance(each, ast.Constant))
        if path == SUGGESTIONS:
            yield from (each for each in strings_in(ast.Module(tree.body[1:], [])) if "`" in each)


@pytest.mark.parametrize("make", [RefusalError, unsupported, UnsupportedTypeError, Diagnostic])
def test_there_is_no_default_hint(make):
    assert inspect.signature(make).parameters["hint"].default is inspect.Parameter.empty


def test_no_hint_only_points_elsewhere():
    hints = list(written_hints())
    assert len(hints) > 200
    for hint in hints:
        assert_is_helpful(Diagnostic(Span(__file__, 1), "test", "?", hint))


def is_whole_expression(code):
    """Not a keyword, a statement, or a sketch with `...` in it."""
    try:
        tree = ast.parse(code, mode="eval").body
    except SyntaxError:
        return False
    return "..." not in code and not isinstance(tree, ast.Name | ast.List)


def test_the_expressions_that_hints_show_compile(write_program):
    shown = {code for hint in written_hints() for code in re.findall("`([^`]+)`", hint)}
    expressions = sorted(filter(is_whole_expression, shown))
    assert len(expressions) > 50
    source = "import base64, calendar, csv, hashlib, json, posixpath, textwrap\n"
    source += "import re, statistics, string, time, uuid\n"
    source += "from datetime import UTC, timezone\nfrom zoneinfo import ZoneInfo\n"
    for number, code in enumerate(expressions):
        source += f"@routine\ndef hint{number}({PARAMETERS}) -> None:\n    result = {code}\n"
    compile_program(load_program(write_program(source)), optimise=False)

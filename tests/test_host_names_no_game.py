"""The host reaches a game only through its interface module, and never by a name in a string.

The names come from the loaded games. One that can't be English, such as `host_status`, may be in no string.
One that can, such as `tic`, may not be where a name is looked up, or where SQL has a table or a routine.
"""

import ast
import re
from typing import NamedTuple

import pytest

from doomc.codegen.frontend.python.program.layout import table_name
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.host.interface import declares_game
from tools import ROOT

pytestmark = pytest.mark.slow

GAMES = [root for folder in ("game", "examples") for root in (ROOT / folder).iterdir() if declares_game(root)]
HOST_FILES = sorted(path for folder in ("runtime", "cli") for path in (ROOT / folder).rglob("*.py"))

NOT_ENGLISH = re.compile(r"[_.$]|[a-z][A-Z]")
WORD = re.compile(r"[\w$]+(?:\.\w+)*")
SQL = re.compile(r"\b(SELECT|UPDATE|INSERT|DELETE|EXECUTE|BEGIN|FROM|JOIN)\b")
RELATION_IN_SQL = re.compile(
    r"""(?:\b(?:FROM|JOIN|UPDATE|INTO|PROCEDURE|TABLE|VIEW) +"?|_name (?:= |IN \()')([\w$]+)"""
)
CALL_IN_SQL = re.compile(r"([\w$]+)\(")
TAKES_A_NAME = {
    *("call", "call_together", "Call", "rows", "insert", "update", "delete", "state", "set_state"),
    *("last_id", "set_last_id", "snapshot", "module", "import_module", "NewRow", "Key"),
}
KEYED_BY_NAME = {"routines", "tables", "states", "parts", "last_ids"}
REACHES_A_PROGRAM = re.compile(r"\b(engines|codegen|interface|saves)\b")


class Names(NamedTuple):
    classes: set[str]
    routines: set[str]
    """In lower case, as are the routines and tables `in_sql`."""
    in_sql: set[str]
    all: set[str]


@pytest.fixture(scope="module")
def names():
    classes, routines, modules, tables = set(), set(), set(), set()
    for program in map(load_program, GAMES):
        classes |= {*program.tables, *program.states}
        tables |= {table_name(cls) for cls in (program.tables | program.states).values()}
        routines |= set(program.routines)
        modules |= {
            module.__name__.removeprefix(f"{program.modules[0].__name__}.") for module in program.modules[1:]
        }
    called = {name.lower() for name in routines}
    return Names(classes, called, called | tables, classes | tables | routines | modules)


def strings_in(tree):
    """With an f-string as one piece, and without docstrings."""
    if isinstance(tree, ast.Expr) and isinstance(tree.value, ast.Constant):
        return
    if isinstance(tree, ast.Constant) and isinstance(tree.value, str):
        yield tree.lineno, tree.value
    elif isinstance(tree, ast.JoinedStr):
        yield (
            tree.lineno,
            "".join(each.value if isinstance(each, ast.Constant) else "{}" for each in tree.values),
        )
        for each in tree.values:
            if isinstance(each, ast.FormattedValue):
                yield from strings_in(each.value)
    else:
        for child in ast.iter_child_nodes(tree):
            yield from strings_in(child)


def last_name(node):
    return getattr(node, "attr", None) or getattr(node, "id", None)


def lookups_in(tree):
    """The expressions that are used as the name of something in a program."""
    for node in ast.walk(tree):
        match node:
            case ast.Call(func=func, args=args) if last_name(func) in TAKES_A_NAME:
                yield from args if last_name(func) in ("call_together", "Key") else args[:1]
            case (
                ast.Call(func=ast.Attribute(value=owner), args=[key, *_])
                | ast.Subscript(value=owner, slice=key)
            ):
                if last_name(owner) in KEYED_BY_NAME:
                    yield key
            case ast.Compare(left=key, comparators=[owner]):
                if any(last_name(each) in KEYED_BY_NAME for each in ast.walk(owner)):
                    yield key


def sources_of(expression, tree, seen=frozenset()):
    """The strings that it may be or hold, through whatever the file assigns to its variables."""
    match expression:
        case ast.Constant(value=str(text)):
            yield expression.lineno, text
        case ast.Name(id=name) if name not in seen:
            for node in ast.walk(tree):
                targets = getattr(node, "targets", None) or [getattr(node, "target", None)]
                if any(isinstance(each, ast.Name) and each.id == name for each in targets):
                    value = getattr(node, "value", None) or getattr(node, "iter", None)
                    yield from sources_of(value, tree, seen | {name})
        case ast.Tuple(elts=parts) | ast.List(elts=parts) | ast.Set(elts=parts):
            for part in parts:
                yield from sources_of(part, tree, seen)
        case ast.IfExp(body=first, orelse=second):
            yield from sources_of(first, tree, seen)
            yield from sources_of(second, tree, seen)
        case ast.Starred(value=inner):
            yield from sources_of(inner, tree, seen)


def imports_in(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{each.name}" for each in node.names)


def games_names_in(source, names):
    tree = ast.parse(source)
    reaches_a_program = any(map(REACHES_A_PROGRAM.search, imports_in(tree)))
    found = set()
    for line, text in strings_in(tree):
        words = {part for word in WORD.findall(text) for part in (word, *word.split("."))}
        found |= {(line, word) for word in words & names.all if NOT_ENGLISH.search(word)}
        found |= {
            (line, word) for word in words if "_" in word and word.isupper() and word.lower() in names.in_sql
        }
        if reaches_a_program and text in names.classes:
            found.add((line, text))
        if SQL.search(text):
            found |= {(line, word) for word in RELATION_IN_SQL.findall(text) if word.lower() in names.in_sql}
            found |= {(line, word) for word in CALL_IN_SQL.findall(text) if word.lower() in names.routines}
    for lookup in lookups_in(tree):
        used = sources_of(lookup, tree)
        found |= {(line, text) for line, text in used if text in names.all or text.lower() in names.in_sql}
    return sorted(found)


def test_no_string_of_the_host_names_a_module_table_state_or_routine_of_a_game(names):
    found = [
        f"{path.relative_to(ROOT)}:{line}: {name}"
        for path in HOST_FILES
        for line, name in games_names_in(path.read_text(), names)
    ]
    assert found == [], "\n".join(
        ["add each to the game's interface module, and take it from there:", *found]
    )


def test_the_host_imports_only_a_games_interface():
    imported = {name for path in HOST_FILES for name in imports_in(ast.parse(path.read_text()))}
    of_games = {name for name in imported if name.startswith("doomc.game.")}
    assert of_games
    assert {name for name in of_games if name.split(".")[3:4] != ["interface"]} == set()


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ('engine.call("tic", 0)', "tic"),
        ('engine.call_together(("command", 1), other)', "command"),
        ('ROUTINE = "spawn" if many else "other"\nengine.call(ROUTINE)', "spawn"),
        ('for table in ("Chunk", "Other"):\n    engine.delete(table)', "Chunk"),
        ('program.module("schema").Phase', "schema"),
        ('path = "names.mt"', "names.mt"),
        ('program.tables["Mobj"]', "Mobj"),
        ('{"tic"} <= program.routines.keys()', "tic"),
        ('from doomc.runtime.engines.base import Engine\nREQUIRED = {"Level"}', "Level"),
        ('say(f"{x}: call host_status first")', "host_status"),
        ('SIGNS = {"HOST_BEGIN_LOAD"}', "HOST_BEGIN_LOAD"),
        ('query = f"SELECT {column} FROM mobjs"', "mobjs"),
        ('query = "SELECT tic() FROM rdb$database"', "tic"),
        ("query = \"SELECT 1 FROM rdb$relations WHERE rdb$relation_name = 'GAME'\"", "GAME"),
    ],
)
def test_each_way_of_naming_is_found(names, source, name):
    assert [found for _, found in games_names_in(source, names)] == [name]


def test_english_is_not_taken_for_a_name(names):
    source = '"""Calls host_status."""\nsay("the players wait for the next tic")\ntimings.time("tic", work)'
    assert games_names_in(source, names) == []

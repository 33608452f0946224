"""Questions to ask of a tic: a statement of SQL, or a function in a file."""

from __future__ import annotations

import ast
import re
from pathlib import Path
from typing import NamedTuple, Protocol

from doomc.runtime.engines.firebird import FirebirdEngine
from doomc.runtime.errors import BadRequestError
from doomc.runtime.firebird import DatabaseError
from doomc.runtime.firebird.database import Result

_FUNCTION = re.compile(r"(?P<file>[^\n]+?\.py)(?::(?P<name>\w*)(?P<arguments>\(.*\))?)?")
_STATEMENT = re.compile(r"(?i)\s*(select|with|execute)\s")


class Question(Protocol):
    def prepare(self, engine: FirebirdEngine) -> None:
        """Called once for each database, before it is asked anything."""

    def ask(self, engine: FirebirdEngine) -> Result:
        """Whatever this changes is undone afterwards."""


class SqlQuestion:
    def __init__(self, statement: str) -> None:
        self._statement = statement.strip().removesuffix(";")

    def prepare(self, engine: FirebirdEngine) -> None:
        """A statement needs nothing."""

    def ask(self, engine: FirebirdEngine) -> Result:
        columns, rows = engine.database.query(self._statement)
        if not columns:
            raise DatabaseError("a query must return rows: a recording can't be changed", sqlstate="42000")
        return Result([name.lower() if name.isupper() else name for name in columns], rows)


class FunctionCall(NamedTuple):
    path: Path
    name: str
    arguments: list[object]


def parse_function_call(text: str) -> FunctionCall | None:
    """FILE.py:FUNCTION, with any arguments in brackets. None if the text is SQL. Raises `BadRequestError`."""
    found = _FUNCTION.fullmatch(text.strip())
    if found is None or _STATEMENT.match(text):
        return None
    if not found["name"]:
        raise BadRequestError(f"name the function to run: {found['file']}:FUNCTION")
    try:
        arguments = ast.literal_eval(f"[{(found['arguments'] or '()')[1:-1]}]")
    except (ValueError, SyntaxError, TypeError):
        raise BadRequestError(f"{text}: the arguments must be literals, such as (3, 'north')") from None
    return FunctionCall(Path(found["file"]), found["name"], arguments)

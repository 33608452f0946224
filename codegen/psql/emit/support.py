"""The stored objects that a program's routines share: its exception, small functions and long constants."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Mapping
from typing import NamedTuple

from sqlglot import exp

from doomc.codegen import ir
from doomc.codegen.build import Interface

from .. import ddl, nodes, pages
from ..dialect import to_sql
from ..literals import long_literal
from ..naming import empty_table_name, public, sql_type

LONGEST_INLINE = 400
"""Longer bytes are written once, in a stored function."""
_MESSAGE = ir.Scalar(ir.Kind.STR, 0, 255)


class PageView(NamedTuple):
    note: str
    name: str
    sql: str


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:8]


class Support:
    """Names the support objects, and collects the definitions of those that are used."""

    def __init__(self, program: str) -> None:
        self.program = program
        self.exception = self.name("error")
        self.functions: dict[str, str] = {}
        self.procedures: dict[str, tuple[str, Interface]] = {}
        self.pages: dict[ir.Const, PageView] = {}
        self.math_functions: set[str] = set()
        """Those of the C library that the SQL relies on."""
        self.named_exceptions: dict[str, str] = {}
        """By kind, the exceptions that are raised in place of the program's one."""
        self.needed: set[tuple[str, str]] = set()
        """The kind and name of each sequence and named exception that the SQL uses."""

    def name(self, what: str) -> str:
        return public(f"{self.program}${what}")

    def function(self, what: str, parameters: Mapping[str, str], result: str, body: Callable[[], str]) -> str:
        """Define a stored function at its first use, and give its name. `body` writes all after its AS."""
        name = self.name(what)
        if name not in self.functions:
            heading = ddl.create_function(name, ddl.parameters(parameters), result)
            self.functions[name] = f"{to_sql(heading)}\nAS\n{body()}"
        return name

    def procedure(
        self, what: str, parameters: Mapping[str, str], outputs: Mapping[str, str], body: str
    ) -> str:
        """As `function`, for a selectable procedure."""
        name = self.name(what)
        heading = ddl.create_procedure(name, ddl.parameters(parameters), ddl.parameters(outputs))
        interface = Interface(len(parameters), len(parameters), list(map(str.upper, outputs)))
        self.procedures[name] = (f"{to_sql(heading)}\nAS\n{body}", interface)
        return name

    def _short_function(self, what: str, parameters: Mapping[str, str], result: str, *statements: str) -> str:
        lines = ["BEGIN", *(f"  {each}" for each in statements), "END"]
        return self.function(what, parameters, result, lambda: "\n".join(lines))

    def overflow(self) -> str:
        """A boolean function that raises an overflow, for use inside an expression."""
        failure = f"EXCEPTION {self.exception} 'OverflowError: a value outgrew its type';"
        return self._short_function("overflow", {}, "BOOLEAN", failure)

    def overflow_with_message(self) -> str:
        failure = f"EXCEPTION {self.exception} 'OverflowError: ' || message;"
        return self._short_function("outgrown", {"message": sql_type(_MESSAGE)}, "BOOLEAN", failure)

    def index(self) -> str:
        """Called for an index outside 0 <= i < length: it counts from the end, or raises."""
        return self._short_function(
            "index",
            {"wanted": "BIGINT", "items": "BIGINT"},
            "INTEGER",
            "IF (wanted < 0 AND wanted + items >= 0) THEN RETURN wanted + items;",
            f"EXCEPTION {self.exception} 'IndexError: index out of range';",
        )

    def double_to_integer(self) -> str:
        """Converts a large double with no fraction exactly, half of its bits at a time."""
        high = "TRUNC(x / 4294967296e0)"
        return self._short_function(
            "whole",
            {"x": "DOUBLE PRECISION"},
            "BIGINT",
            f"RETURN CAST({high} AS BIGINT) * 4294967296 + CAST(x - {high} * 4294967296e0 AS BIGINT);",
        )

    def constant(self, value: ir.Const) -> str:
        assert isinstance(value.value, bytes)
        statement = f"RETURN{long_literal(value.value)};"
        return self._short_function(f"data${_digest(value.value)}", {}, sql_type(value.type), statement)

    def page(self, page: ir.Const) -> str:
        """The view that holds a page of a constant table.

        It is named after its contents. A connection keeps what it has read of a view, so none may change.
        """
        assert isinstance(page.value, bytes)
        if page not in self.pages:
            name = self.name(f"{page.note}${_digest(page.value)}")
            # A count of nothing gives one row without reading any. The table is the program's own, because
            # only an administrator may grant a right on a view of rdb$database.
            count = nodes.aliased(nodes.call("COUNT", exp.Star()), "nothing")
            empty = nodes.table(empty_table_name(self.program))
            one_row = nodes.subquery(nodes.select([count], empty, nodes.word("FALSE")))
            query = nodes.select([nodes.aliased(nodes.word(long_literal(page.value)), pages.COLUMN)], one_row)
            self.pages[page] = PageView(page.note, name, to_sql(ddl.create_view(name, query)))
        return self.pages[page].name

"""The cursors through which loops read constant tables. lower/constant_tables.py says what they save.

Each outermost loop has its own, so each is opened at most once in a call, and none has to be closed.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator, Mapping

from doomc.codegen import ir
from doomc.codegen.ir import walk

from .. import nodes, pages
from ..dialect import to_sql
from ..lower.constant_tables import pages_worth_a_cursor
from ..naming import Namer
from .support import Support


def _outermost_loops(body: ir.Body) -> Iterator[ir.Stmt]:
    for stmt in body:
        if isinstance(stmt, ir.Loop | ir.Scan):
            yield stmt
        else:
            for inner in walk.bodies(stmt):
                yield from _outermost_loops(inner)


class Cursors:
    """Those of one function."""

    def __init__(self, function: ir.Function, functions: Mapping[str, ir.Function], support: Support) -> None:
        self._support = support
        names = Namer()
        wanted = (pages_worth_a_cursor(loop, functions) for loop in _outermost_loops(function.body))
        fresh = ir.Names()
        self._of_loops = [{each: names[fresh.fresh(f"{each.note}$page")] for each in read} for read in wanted]
        self._unprinted = deque(self._of_loops)

    def declarations(self) -> Iterator[str]:
        for cursors in self._of_loops:
            for page, name in cursors.items():
                query = nodes.select([nodes.column(pages.COLUMN)], nodes.table(self._support.page(page)))
                yield f"DECLARE {name} CURSOR FOR ({to_sql(query)});"

    def of_next_loop(self) -> dict[ir.Const, str]:
        """The cursor of each page. Ask once for each outermost loop, in the order of the text."""
        return self._unprinted.popleft()

"""Says which isql script each part of a build is written to. The scripts load in the order of their paths.

An ordinary program has a few scripts in one folder, and each can be run by itself:

    1_schema.sql  2_constants.sql  3_core.sql  4_routines.sql  5_state.sql

A large program of several modules has a folder for each stage, and a file for each module's code. A core is
one statement, which isql can't take from several files, so the scripts are concatenated:

    0_index.sql                                   where each function is
    1_schema/tables.sql
    2_support/functions.sql, TABLE.sql            the compiler's functions, and constant tables
    3_core/1_declarations.sql, 2_functions/MODULE.sql, 3_entries.sql
    4_routines/MODULE.sql                         routines and views
    5_finish/rows.sql, triggers.sql
"""

from __future__ import annotations

import re
from pathlib import PurePath, PurePosixPath

from doomc.codegen import ir
from doomc.codegen.diagnostics import Span
from doomc.codegen.ir import walk
from doomc.codegen.ir.names import stem

from ..lower.units import Unit

_FEWEST_STATEMENTS_TO_SPLIT = 5_000
_OWN_FILE_LINES = 400
_OWN_FILE_BYTES = 8_000
_COMPILER = "doomc"
"""Stands for the module of what the compiler adds."""


def _file_name(name: str) -> str:
    return re.sub(r"\W", "_", name.lower())


class ScriptPaths:
    """The paths for an ordinary program."""

    is_split = False

    def __init__(self, module: ir.Module) -> None:
        self._program, self._sources = module.name, module.sources

    @staticmethod
    def of(module: ir.Module) -> ScriptPaths:
        files = {function.span.file for function in module.functions.values() if function.span}
        size = sum(walk.size(function.body) for function in module.functions.values())
        is_large = len(files) > 1 and size >= _FEWEST_STATEMENTS_TO_SPLIT
        return SplitScriptPaths(module) if is_large else ScriptPaths(module)

    def source(self, span: Span) -> str:
        """The name of a source file within the program."""
        return self._sources.get(span.file) or f"library/{PurePath(span.file).name}"

    def _stage(self, unit: Unit) -> str:
        return "3_" + _file_name(unit.entry.name.removeprefix(f"{self._program}$"))

    def schema(self) -> str:
        return "1_schema.sql"

    def support(self) -> str:
        return "2_constants.sql"

    def last_support(self) -> str:
        """Where autonomous functions are, which may use any constant, and which any routine may call."""
        return "2_transactions.sql"

    def page(self, name: str, size: int) -> str:
        """Where the view of a constant table's page is, whose text has this size."""
        return "2_constants.sql"

    def routine(self, unit: Unit, span: Span | None, lines: int) -> str:
        """Where a routine begins."""
        return f"{self._stage(unit)}.sql" if unit.is_private or lines > _OWN_FILE_LINES else "4_routines.sql"

    def sub_routine(self, core: Unit, span: Span | None) -> str:
        return f"{self._stage(core)}.sql"

    def entries(self, core: Unit) -> str:
        """Where a core's own body is, which chooses among its entries."""
        return f"{self._stage(core)}.sql"

    def view(self, span: Span | None) -> str:
        return "4_routines.sql"

    def triggers(self) -> str:
        return "4_routines.sql"

    def state(self) -> str:
        return "5_state.sql"


class SplitScriptPaths(ScriptPaths):
    """The paths for a large program."""

    is_split = True

    def _module(self, span: Span | None) -> str:
        parts = PurePosixPath(self.source(span)).with_suffix("").parts if span else [_COMPILER]
        return "/".join(map(_file_name, parts)) + ".sql"

    def schema(self) -> str:
        return "1_schema/tables.sql"

    def support(self) -> str:
        return "2_support/functions.sql"

    def page(self, name: str, size: int) -> str:
        table = stem(name)
        is_small = size < _OWN_FILE_BYTES and table == name
        return f"2_support/{'small_tables' if is_small else _file_name(table)}.sql"

    def routine(self, unit: Unit, span: Span | None, lines: int) -> str:
        return f"{self._stage(unit)}/1_declarations.sql" if unit.is_private else self.view(span)

    def sub_routine(self, core: Unit, span: Span | None) -> str:
        return f"{self._stage(core)}/2_functions/{self._module(span)}"

    def entries(self, core: Unit) -> str:
        return f"{self._stage(core)}/3_entries.sql"

    def view(self, span: Span | None) -> str:
        return f"4_routines/{self._module(span)}"

    def triggers(self) -> str:
        return "5_finish/triggers.sql"

    def state(self) -> str:
        return "5_finish/rows.sql"

"""The index of a large program's scripts: where each function of the source is in the SQL.

Only the index has line numbers. In a routine they would change its text, and have it loaded again, whenever
a line was added above it.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from doomc.codegen import ir
from doomc.codegen.build import HEADER, LOAD_COMMAND, SqlObject

from .listing import comment
from .scripts import ScriptPaths

_INTRODUCTION = f"""\
{HEADER}
--
-- To load these scripts into an empty database, concatenate them in the order of their paths. In this folder:
--
--   {LOAD_COMMAND}
--
-- 1_schema     Tables and indexes.
-- 2_support    The compiler's own functions, and constant tables.
-- 3_*          Each folder is one private procedure, which holds the functions that routines share.
-- 4_routines   What clients call. A large routine is a stub that calls a private procedure.
-- 5_finish     The one row of each state, and triggers, such as those that make views updatable.
--
-- Each line below is a function of the source: its place, its names, its summary, and where its SQL is.
"""


def index_of(module: ir.Module, paths: ScriptPaths, routines: Iterable[SqlObject]) -> str:
    defined: dict[tuple[str, str], set[str]] = defaultdict(set)
    inlined: dict[tuple[str, str], set[str]] = defaultdict(set)
    for routine in routines:
        for path, lines in routine.parts():
            for span in filter(None, routine.spans[lines]):
                is_heading = span in module.summaries
                (defined if is_heading else inlined)[span.file, span.function].add(path)
    exported = {module.functions[entry.function].span: entry.name for entry in module.entries}
    rows = []
    for span in sorted(module.summaries, key=lambda span: (paths.source(span), span.line)):
        key = (span.file, span.function)
        names = ", ".join(dict.fromkeys([span.function, exported.get(span, span.function)]))
        where = _where(defined[key], inlined[key])
        parts = [f"{paths.source(span)}:{span.line} {names}", module.summaries[span], where]
        rows.append(comment(" | ".join(filter(None, parts))))
    return "\n".join([_INTRODUCTION, *rows, ""])


def _where(defined: set[str], inlined: set[str]) -> str:
    """The first script that has its body. A core's come before those of the stubs that call it."""
    if defined:
        return min(defined)
    if not inlined:
        return "merged into its callers' statements"
    return f"inlined in {min(inlined)}" + (" and elsewhere" if len(inlined) > 1 else "")

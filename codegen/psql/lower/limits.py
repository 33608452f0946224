"""Refuses, at its line of the source, what Firebird would reject and no rewrite can fix."""

from __future__ import annotations

from collections.abc import Iterator

from doomc.codegen import ir
from doomc.codegen.analysis.storage import stored_bytes
from doomc.codegen.diagnostics import CompileError, Diagnostic, Span
from doomc.codegen.ir import walk
from doomc.codegen.passes.environment import Environment

from ..naming import public, stored_name

MAX_PARAMETERS = 255
MAX_VARIABLES = 32_000
MAX_SORT_KEYS = 255
MAX_OPERANDS = 65_000
MAX_EXPRESSION_DEPTH = 3_500
MAX_TEXT_BYTES = 10 << 20
MAX_ROW_BYTES = 65_000
MAX_CALL_BYTES = 48 << 20
"""Each call site has room of its own for its arguments and result, out of 50 MB for a routine."""
MAX_INDEX_COLUMNS = 16
_PAGE_BYTES = 8_192
"""Firebird's default. A key takes at most a quarter of a page, and a table's indexes are listed on one."""


def refusal(span: Span, message: str, hint: str) -> CompileError:
    return CompileError([Diagnostic(span, "limit", message, hint)])


def check_limits(module: ir.Module, _: Environment) -> ir.Module:
    """Check what the front end made, before any pass spends time on it."""
    found = [
        Diagnostic(table.span, "limit", *fault)
        for n, table in enumerate(module.tables)
        if table.span
        for fault in (*_table_faults(table, module.tables[:n]), *_index_faults(table))
    ]
    for entry in module.entries:
        function = module.functions[entry.function]
        if span := function.span:
            found += (Diagnostic(span, "limit", *fault) for fault in _entry_faults(entry, function, module))
    for function in module.functions.values():
        for stmt in walk.statements(function.body):
            if span := stmt.span:
                found += (Diagnostic(span, "limit", *fault) for fault in _statement_faults(stmt))
    if found:
        raise CompileError(found)
    return module


def check_function(function: ir.Function, module: ir.Module, variables: int) -> None:
    """Check a function as it will be printed, with the number of variables that it declares."""
    room = sum(
        stored_bytes(known)
        for stmt in walk.statements(function.body)
        if isinstance(stmt, ir.Call) and (callee := module.functions.get(stmt.function))
        for known in (*(var.type for var in callee.parameters), *callee.results[:1])
    )
    if not function.span:
        return
    if len(function.parameters) > MAX_PARAMETERS:
        raise refusal(function.span, f"more than {MAX_PARAMETERS} parameters", "use a scratch state")
    if variables > MAX_VARIABLES:
        raise refusal(function.span, f"this needs more than {MAX_VARIABLES:,} variables", "split it up")
    if room > MAX_CALL_BYTES:
        message = "the arguments of this function's calls take more than Firebird's 50 MB"
        raise refusal(function.span, message, "give string and list parameters a MaxLen, or split it up")


def check_text(lines: list[str], span: Span | None) -> None:
    if span and sum(len(line.encode()) + 1 for line in lines) > MAX_TEXT_BYTES:
        message = "with all that it calls, this routine is longer than Firebird's 10 MB"
        raise refusal(span, message, "keep large constants in a table")


def _sql_name(name: str) -> str:
    return stored_name(public(name))


def _table_faults(table: ir.Table, earlier: tuple[ir.Table, ...]) -> Iterator[tuple[str, str]]:
    name = _sql_name(table.name)
    if name in ("", "ID"):
        yield "this can't be the name of a table", "rename the class"
    if any(_sql_name(other.name) == name for other in earlier):
        yield f"two tables or states are called {name} in SQL, which ignores case", "rename one"


def _key_bytes(columns: list[ir.Scalar]) -> int:
    sizes = [stored_bytes(each) - 2 if each.kind in (ir.Kind.STR, ir.Kind.BYTES) else 10 for each in columns]
    # A key of several columns has a marker before each four bytes.
    return sizes[0] if len(sizes) == 1 else sum(-(-size // 4) * 5 for size in sizes)


def _index_faults(table: ir.Table) -> Iterator[tuple[str, str]]:
    indexes = (*table.indexes, *table.descending)
    for index in indexes:
        described = f"the index on {', '.join(name for name in index if name != 'id')}"
        if len(index) > MAX_INDEX_COLUMNS:
            yield f"{described} has more than {MAX_INDEX_COLUMNS - 1} columns", "index fewer fields"
        elif (size := _key_bytes([table.columns[name] for name in index])) >= _PAGE_BYTES // 4:
            message = f"{described} needs keys of {size:,} bytes, past Firebird's {_PAGE_BYTES // 4 - 1:,}"
            yield message, "give its strings a smaller MaxLen: a character takes five bytes of a key"
    if sum(12 + 8 * len(index) for index in indexes) > _PAGE_BYTES - 100:
        yield "this table has more indexes than Firebird can list", "index fewer fields"


def _entry_faults(entry: ir.Entry, function: ir.Function, module: ir.Module) -> Iterator[tuple[str, str]]:
    name = entry.name
    if not name.isprintable() or name != name.strip():
        yield f"{name!r} can't be a name in SQL", "leave out control characters and outer spaces"
    if name.lower().startswith((f"{module.name}$", "doomc$", "rdb$")) and not (
        entry.updates or entry.is_autonomous
    ):
        yield f"names such as {name} belong to the compiler or to Firebird", "choose another"
    results = [_sql_name(each) for each in entry.result_names]
    if len(set(results)) < len(results):
        twice = next(each for each in results if results.count(each) > 1)
        yield f"two results are called {twice} in SQL, which ignores case", "rename one field of the record"
    if entry.kind == "view" and (width := sum(map(stored_bytes, function.results))) > MAX_ROW_BYTES:
        message = f"a row of this view may take {width:,} bytes, past Firebird's 64 KB"
        yield message, "give its strings a length: Annotated[str, MaxLen(80)]"


def _statement_faults(stmt: ir.Stmt) -> Iterator[tuple[str, str]]:
    level, depth = list(walk.operands(stmt)), 0
    while level:
        if len(level) > MAX_OPERANDS or depth > MAX_EXPRESSION_DEPTH:
            yield "this expression is too large for Firebird", "split it up, or keep its constants in a table"
            return
        level, depth = [arg for each in level if isinstance(each, ir.Op) for arg in each.args], depth + 1
    if isinstance(stmt, ir.Pick | ir.Scan):
        # A string is sorted by its bytes and then by its length.
        keys = sum(1 + (key.type.kind in (ir.Kind.STR, ir.Kind.BYTES)) for key, _ in stmt.query.order)
        if keys > MAX_SORT_KEYS:
            yield f"this sorts by more than {MAX_SORT_KEYS} keys", "use a shorter key"

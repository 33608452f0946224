"""The PSQL for sequences, context variables, events and named exceptions."""

from __future__ import annotations

from collections.abc import Iterator

from doomc.codegen import ir
from doomc.codegen.build import SqlObject
from doomc.codegen.ir import scalars
from doomc.codegen.manifest import Manifest

from .. import ddl
from ..dialect import to_sql
from ..literals import text_literal
from ..naming import quoted, sql_type
from .support import Support

_TEXT = sql_type(scalars.string(ir.Kind.STR, 0, scalars.MAX_CHARACTERS))
_STACK_STARTS = (
    "sub function '",
    "sub procedure '",
    "function '",
    "procedure '",
    "trigger '",
    "block line: ",
)


def statement(support: Support, stmt: ir.Intrinsic, targets: str, arguments: str) -> str:
    if stmt.name in ("next_value", "current_value"):
        support.needed.add(("sequence", stmt.subject[0]))
        sequence = quoted(stmt.subject[0])
        value = f"NEXT VALUE FOR {sequence}" if stmt.name == "next_value" else f"GEN_ID({sequence}, 0)"
        return f"{targets} = {value};"
    if stmt.name == "post_event":
        # With the brackets, a database for testing can put a function in the keyword's place.
        return f"POST_EVENT ({arguments});"
    variable = ", ".join(map(text_literal, stmt.subject))
    if stmt.name == "get_context":
        return f"{targets} = RDB$GET_CONTEXT({variable});"
    return f"RDB$SET_CONTEXT({variable}, {arguments});"


def caught_message(support: Support) -> str:
    """In a handler of a named exception, its message. Firebird adds two lines before, and a stack after."""

    def body() -> str:
        ends = (f"POSITION(line || {text_literal('At ' + each)}, report)" for each in _STACK_STARTS)
        first_end = ",\n    ".join(f"COALESCE(NULLIF({each}, 0), CHAR_LENGTH(report) + 1)" for each in ends)
        return f"""\
DECLARE line CHAR(1) CHARACTER SET UTF8;
BEGIN
  line = ASCII_CHAR(10);
  report = SUBSTRING(report FROM POSITION(line, report, POSITION(line, report) + 1) + 1);
  RETURN LEFT(report, MINVALUE({first_end}) - 1);
END"""

    return f"{support.function('message', {'report': _TEXT}, _TEXT, body)}(RDB$ERROR(MESSAGE))"


def own_objects(manifest: Manifest) -> Iterator[SqlObject]:
    """The sequences and the named exceptions that a load creates."""
    for name, sequence in manifest.sequences.items():
        if not sequence.is_existing:
            create = ddl.create_sequence(quoted(name), (sequence.start, sequence.increment))
            alter = f"ALTER SEQUENCE {quoted(name)} INCREMENT BY {sequence.increment}"
            yield SqlObject("sequence", quoted(name), to_sql(create), alteration=alter)
    for exception in manifest.named_exceptions.values():
        if not exception.is_existing:
            sql = to_sql(ddl.create_exception(quoted(exception.name), exception.message))
            yield SqlObject("exception", quoted(exception.name), sql, alteration=sql)

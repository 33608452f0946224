"""SQL names and types for things in the IR."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterable

from .. import ir
from ..analysis.storage import storage_class
from ..ir import scalars
from ..ir.tables import routine_parts
from .keywords import RESERVED, RESERVED_FOR_FUNCTIONS

MAX_NAME = 63
CONVERTING = "doomc$converting"
"""A load sets this variable of its transaction while it writes values of the next version's types."""
_PLAIN = re.compile(r"[A-Za-z][A-Za-z0-9_$]*")


def shortened(name: str, room: int = MAX_NAME) -> str:
    """A name that fits, and still differs from others with the same beginning."""
    return (
        name if len(name) <= room else f"{name[: room - 9]}${hashlib.sha256(name.encode()).hexdigest()[:8]}"
    )


def is_private(name: str) -> bool:
    """Whether a stored object is for the compiler's own use."""
    return "$" in name.upper().removesuffix(ir.TWIN_SUFFIX.upper())


def public(name: str, reserved: frozenset[str] = RESERVED) -> str:
    """The SQL identifier for a name in the source. It is quoted only if it has to be."""
    name = shortened(name)
    if _PLAIN.fullmatch(name) and name.upper() not in reserved:
        return name
    # Some letters become two in upper case.
    return '"' + shortened(name.upper()).upper().replace('"', '""') + '"'


def stored_name(name: str) -> str:
    """An SQL identifier as the catalogue stores it: unquoted, or else in upper case."""
    return name[1:-1].replace('""', '"') if name.startswith('"') else name.upper()


def quoted(name: str) -> str:
    """A name from the catalogue as an SQL identifier. It is quoted only if it has to be."""
    if _PLAIN.fullmatch(name) and name == name.upper() and name not in RESERVED_FOR_FUNCTIONS:
        return name.lower()
    return '"' + name.replace('"', '""') + '"'


def quoted_routine(name: str) -> str:
    """The same for an existing routine, which may be in a package."""
    return ".".join(map(quoted, routine_parts(name)))


def table_name(table: ir.Table) -> str:
    if table.binding and table.binding.procedure:
        return quoted_routine(table.binding.name)
    return quoted(table.binding.name) if table.binding else public(table.name)


def source_name(table: ir.Table) -> str:
    """What qualifies a table's columns in a query that gives it no alias."""
    return "results" if table.binding and table.binding.procedure else table_name(table)


def column_name(table: ir.Table, column: str) -> str:
    return (
        quoted(table.binding.columns[column])
        if table.binding and column in table.binding.columns
        else public(column)
    )


def public_routine(name: str) -> str:
    return public(name, RESERVED_FOR_FUNCTIONS)


def update_procedure(name: str, parameters: int) -> str:
    """The procedure that a view's trigger calls."""
    return public_routine(f"{name}${parameters}")


class Namer:
    """Gives variables, labels and sub-routines names that need no quotes and differ in more than case."""

    def __init__(self, taken: Iterable[str] = (), reserved: frozenset[str] = RESERVED) -> None:
        self._taken = {name.strip('"').upper() for name in taken}
        self._reserved = reserved
        self.names: dict[str, str] = {}

    def naming(self, names: Iterable[str]) -> Namer:
        """Name these now, so that they have first choice."""
        self.names.update({name: self[name] for name in names})
        return self

    def __getitem__(self, name: str) -> str:
        if name not in self.names:
            base = re.sub(r"[^A-Za-z0-9_$]", "_", name.replace(".", "$")).lstrip("_$")
            base = shortened(base if base[:1].isalpha() else f"v{base}", MAX_NAME - 6)
            if base.upper() in self._reserved:
                base += "_"
            chosen, count = base, 1
            while chosen.upper() in self._taken:
                count += 1
                chosen = f"{base}_{count}"
            self._taken.add(chosen.upper())
            self.names[name] = chosen
        return self.names[name]


def sql_type(known: ir.Scalar) -> str:
    held = storage_class(known)
    return {
        ir.Kind.INT: "INTEGER" if held.high == scalars.MAX32 else "BIGINT",
        ir.Kind.BOOL: "BOOLEAN",
        ir.Kind.DECIMAL: f"NUMERIC({held.high}, {held.low})",
        ir.Kind.DATE: "DATE",
        ir.Kind.TIMESTAMP: "TIMESTAMP",
        ir.Kind.AWARE: "TIMESTAMP WITH TIME ZONE",
        ir.Kind.TIME: "TIME",
        ir.Kind.DECFLOAT: "DECFLOAT(34)",
        ir.Kind.FLOAT: "FLOAT" if held.high == scalars.SINGLE.high else "DOUBLE PRECISION",
        ir.Kind.STR: f"VARCHAR({held.high}) CHARACTER SET UTF8",
        ir.Kind.BYTES: f"VARBINARY({held.high})",
        ir.Kind.BLOB: "BLOB SUB_TYPE BINARY",
        ir.Kind.TEXT_BLOB: "BLOB SUB_TYPE TEXT CHARACTER SET UTF8",
    }[held.kind]


def sequence_name(table: str) -> str:
    return public(f"{table}$sequence")


def empty_table_name(program: str) -> str:
    """The table that the views of constant tables select from."""
    return public(f"{program}$empty")


def index_name(table: ir.Table, columns: tuple[str, ...]) -> str:
    if columns[-1] == "id":
        return public("$".join([table.name, *(columns[:-1] or ["id"])]))
    is_unique = columns in table.constraints.unique
    return unique_key_name(table, columns) if is_unique else foreign_key_name(table, columns[0])


def descending_index_name(table: ir.Table, columns: tuple[str, ...]) -> str:
    return public("$".join([table.name, *(columns[:-1] or ["id"]), "$descending"]))


def unique_key_name(table: ir.Table, columns: tuple[str, ...]) -> str:
    return public("$".join([table.name, *columns, "$unique"]))


def foreign_key_name(table: ir.Table, column: str) -> str:
    return public(f"{table.name}${column}$$foreign")

"""What a manifest says of a program's tables and routines."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import Any, Literal

import attrs

from ..ir import Scalar
from ..ir.tables import POSITION
from . import json_form
from .codec import decode, encode
from .value_types import ValueType

FORMAT = 1
"""The version of a manifest's JSON."""

Fields = dict[str, Any]
"""A row or a state, as plain data."""
RoutineKind = Literal["function", "procedure", "selectable", "view"]
NOTHING = ValueType("none", "None")


@attrs.frozen
class ExistingColumn:
    """How a field of an existing table is stored. `dsl.column` explains the options."""

    names: tuple[str, ...]
    """As the database has them. A reference to a key of several columns has several."""
    generated: Literal["", "identity", "default", "trigger"] = ""
    """How the database fills it in, where an insert leaves it out."""
    foreign_key: bool = True
    references: tuple[str, ...] = ()
    on_delete: str = "refuse"
    on_update: str = "refuse"
    encoding: str | None = None
    single: bool = False


@attrs.frozen
class Existing:
    """A table or view that the database already has. `dsl.existing_table` explains the options."""

    name: str
    """As the database has it."""
    columns: dict[str, ExistingColumn]
    """By field."""
    key: tuple[str, ...]
    unique: tuple[tuple[str, ...], ...] = ()
    triggers: bool = True
    utf8: bool = False
    is_view: bool = False

    @property
    def position_fields(self) -> list[str]:
        """A table with no key has one field that holds the row's place in the file."""
        return [field for field, column in self.columns.items() if POSITION in column.names]


@attrs.frozen(eq=False)
class Table:
    """A table, or a state, which is stored as a table of one row."""

    name: str
    """As the source and the host know it."""
    sql_name: str
    """That of its table in the IR."""
    fields: dict[str, ValueType]
    """A table of the program's own begins with `id`. A state has none."""
    numbering: Literal["given", "sequence", "counter"] = "given"
    """Where new rows' ids come from. Those of a counter are dense: it is rolled back with the rows."""
    is_scratch: bool = False
    """Whether it starts afresh at each call from the host."""
    derived: frozenset[str] = frozenset()
    """The fields that follow from other data. With `id`, so does which rows there are."""
    existing: Existing | None = None
    former_names: tuple[str, ...] = ()
    """Each `sql_name` that it has had."""
    foreign_keys: tuple[str, ...] = ()
    """The fields that the database keeps from referring to a missing row. An existing table lists none."""
    has_constraints: bool = False
    """Whether one of the program's own tables has a unique key, a foreign key or a check."""
    conversions: dict[str, tuple[str, ...]] = attrs.Factory(dict)
    """By field, the names of the program's own conversions of its stored values, the earliest first."""

    @property
    def numbers_rows(self) -> bool:
        return self.numbering != "given"

    @property
    def binding(self) -> Existing:
        """`existing`, of a table that is known to be one."""
        assert self.existing is not None
        return self.existing

    @property
    def key(self) -> tuple[str, ...]:
        return self.existing.key if self.existing else ("id",)

    @cached_property
    def columns(self) -> dict[str, Scalar]:
        """By their names in the IR, in the order of the fields."""
        return {field + suffix: part for field, kind in self.fields.items() for suffix, part in kind.parts}

    def columns_of(self, field: str) -> list[str]:
        return [field + suffix for suffix, _ in self.fields[field].parts]

    def encode(self, fields: Mapping[str, Any]) -> dict[str, Any]:
        """The value of each column of some fields."""
        return {
            column: part
            for field, value in fields.items()
            for column, part in zip(self.columns_of(field), encode(self.fields[field], value), strict=True)
        }

    def defaults(self) -> Fields:
        """A fresh copy of each constant default."""
        functions = (each for kind in self.fields.values() for each in kind.walk() if each.kind == "function")
        names = {int(code): name for each in functions for name, code in each.members.items()}
        return {
            field: decode(kind, iter(kind.default), names)
            for field, kind in self.fields.items()
            if kind.default is not None
        }

    def id_of(self, row: Mapping[str, Any]) -> Any:
        """A row's key as a reference holds it: the value of its one column, or a tuple of several."""
        values = (row[field] for field in self.key)
        flat = [part for value in values for part in (value if isinstance(value, tuple) else [value])]
        return flat[0] if len(flat) == 1 else tuple(flat)

    def references(self, *, optional: bool) -> dict[str, str]:
        """The fields that refer to a row, and either may or may not be None, each with that row's table."""
        return {
            field: kind.required.name
            for field, kind in self.fields.items()
            if kind.required.kind == "row" and (kind.kind == "optional") == optional
        }


@attrs.frozen(eq=False)
class Routine:
    name: str
    kind: RoutineKind
    parameters: dict[str, ValueType] = attrs.Factory(dict)
    result: ValueType = NOTHING
    """For a generator, the type of each of its rows."""
    updates: str | None = None
    """The view whose trigger calls it, with a row as it was and as it is to be."""
    package: str = ""
    """That of one of the program's own."""

    @property
    def is_generator(self) -> bool:
        return self.kind in ("selectable", "view")


@attrs.frozen
class Sequence:
    start: int = 1
    increment: int = 1
    is_existing: bool = False

    @property
    def before_start(self) -> int:
        """Its value until it is first used. It wraps round at 64 bits."""
        return (self.start - self.increment + 2**63) % 2**64 - 2**63


@attrs.frozen
class NamedException:
    """An exception of SQL's that the program raises in place of its own. `message` is its default."""

    name: str
    message: str
    is_existing: bool = False


@attrs.frozen
class Trigger:
    """One that the program defines, on the table of this name in the source."""

    table: str
    when: str
    events: tuple[str, ...]


@attrs.frozen(eq=False)
class Manifest:
    """Tables and states go by their names in the source, and routines by their names in SQL."""

    name: str
    tables: dict[str, Table] = attrs.Factory(dict)
    states: dict[str, Table] = attrs.Factory(dict)
    routines: dict[str, Routine] = attrs.Factory(dict)
    functions: dict[str, int] = attrs.Factory(dict)
    """The code that is stored for each function that a value can name."""
    existing_routines: dict[str, Routine] = attrs.Factory(dict)
    """Those that the database already has, and those that hold raw SQL, by their names there."""
    exceptions: dict[str, str] = attrs.Factory(dict)
    """The program's name for each exception of SQL's that it knows."""
    checks_rows: bool = True
    """Whether triggers check what plain SQL writes. A game's tics must not pay for that."""
    root: str = ""
    """The path of its source. Deployment tells two programs of one name apart by it."""
    game: str | None = None
    """The name of the game that it declares itself to be, if any. An edited copy has its original's."""
    named_exceptions: dict[str, NamedException] = attrs.Factory(dict)
    """By the program's names for them."""
    sequences: dict[str, Sequence] = attrs.Factory(dict)
    """By their names in the catalogue. Those that number its tables are not listed."""
    context_variables: frozenset[tuple[str, str]] = frozenset()
    """The namespace and name of each."""
    triggers: dict[str, Trigger] = attrs.Factory(dict)
    """By their names in SQL."""

    @cached_property
    def function_names(self) -> dict[int, str]:
        return {code: name for name, code in self.functions.items()}

    @cached_property
    def existing_tables(self) -> dict[str, Table]:
        return {name: table for name, table in self.tables.items() if table.existing}

    def merged(self, other: Manifest) -> Manifest:
        """That of this program linked with another. Where both declare a name, this one's holds."""
        return attrs.evolve(
            self,
            tables=other.tables | self.tables,
            states=other.states | self.states,
            routines=other.routines | self.routines,
            functions=other.functions | self.functions,
            existing_routines=other.existing_routines | self.existing_routines,
            exceptions=other.exceptions | self.exceptions,
            named_exceptions=other.named_exceptions | self.named_exceptions,
            sequences=other.sequences | self.sequences,
            context_variables=other.context_variables | self.context_variables,
        )

    def to_json(self) -> dict[str, Any]:
        return {"format": FORMAT, **json_form.to_json(self, Manifest)}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Manifest:
        """Raises `ValueError` for what `to_json` did not write."""
        if data.get("format") != FORMAT:
            raise ValueError(f"this is not a manifest of format {FORMAT}")
        return json_form.from_json({name: each for name, each in data.items() if name != "format"}, cls)

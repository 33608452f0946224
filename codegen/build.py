"""What the compiler makes: a program's SQL objects, in the order they are created, and their source map."""

from __future__ import annotations

import hashlib
import json
from functools import cached_property

import attrs

from . import ir
from .diagnostics import Span
from .manifest import Manifest

HEADER = "-- Written by `doomc build`. Do not edit: change the Python and build again."


@attrs.frozen
class Interface:
    """How a routine is called: its least and greatest number of arguments, and its results' names."""

    required: int
    parameters: int
    results: list[str] = attrs.field(hash=False)

    def serves(self, old: Interface) -> bool:
        """Whether every call that was written for the old one still fits."""
        takes_as_many = self.required <= old.required and self.parameters >= old.parameters
        return takes_as_many and self.results == old.results


@attrs.frozen
class SqlObject:
    """`kind` is exception, table, sequence, index, function, procedure, view, trigger or row.

    `spans` has one item a line.
    """

    kind: str
    name: str
    sql: str
    file: str
    spans: tuple[Span | None, ...] = ()
    columns: tuple[str, ...] = ()
    interface: Interface | None = None
    table: str = ""
    """That of an index, or of a trigger that numbers rows."""
    sequence: str = ""
    """For such a trigger, the sequence that its table has unless its ids are dense."""

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.sql.encode()).hexdigest()


@attrs.frozen(slots=False)
class Build:
    manifest: Manifest = attrs.field(eq=False)
    objects: tuple[SqlObject, ...]
    existing: tuple[ir.Table, ...] = attrs.field(default=(), eq=False)
    """The existing tables and routines that its SQL uses, with what it does to each. A load checks them."""
    dispatchers: tuple[dict[int, str], ...] = attrs.field(default=(), eq=False)
    """For each type of function value that it calls, the functions that were compiled, by code."""

    @property
    def name(self) -> str:
        return self.manifest.name

    @cached_property
    def digest(self) -> str:
        """The same wherever the source's folder is."""
        manifest = attrs.evolve(self.manifest, root="").to_json()
        return hashlib.sha256(
            json.dumps([[each.digest for each in self.objects], manifest]).encode()
        ).hexdigest()

    def files(self) -> dict[str, str]:
        """Scripts for isql, by file name. They load in the order of their names."""
        groups: dict[str, list[str]] = {}
        for each in self.objects:
            groups.setdefault(each.file, []).append(f"{each.sql}^")
        stages = {"schema": 1, "constants": 2, "routines": 4, "state": 5}
        return {
            f"{stages.get(file, 3)}_{file}.sql": "\n\n".join(
                [f"{HEADER}\nSET TERM ^ ;", *statements, "SET TERM ; ^\nCOMMIT;\n"]
            )
            for file, statements in groups.items()
        }

"""What the compiler makes: a program's SQL objects, in the order they are created, and their source map."""

from __future__ import annotations

import hashlib
import itertools
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

import attrs

from . import ir
from .diagnostics import Diagnostic, Span
from .manifest import Manifest

HEADER = "-- Written by `doomc build`. Do not edit: change the Python and build again."
INDEX = "0_index.sql"
LOAD_COMMAND = "find . -name '*.sql' | LC_ALL=C sort | xargs cat | isql -bail -charset UTF8 DATABASE"
"""For scripts that are in folders, as those of a large program are."""
_LONGEST_COMMENT = 8_000
_PLAIN_TEXT = re.compile(r"[\n -\]_-~]*")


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
class Rule:
    """What a constraint asks of its table's rows, for a load to test them. Names are as SQL spells them."""

    kind: str  # "unique key", "foreign key" or "check"
    columns: tuple[str, ...]
    expression: str = ""
    """A check's condition, or what a unique key compares in place of its columns."""
    target: str = ""
    """The table that a foreign key refers to."""


@attrs.frozen
class SqlObject:
    """`kind` is exception, table, sequence, index, constraint, function, procedure, package, package body,
    view, trigger or row.

    `file` is the path of the script that it begins in, and `spans` has one item a line.
    """

    kind: str
    name: str
    sql: str
    file: str = ""
    spans: tuple[Span | None, ...] = ()
    columns: tuple[str, ...] = ()
    interface: Interface | None = None
    table: str = ""
    """That of an index or a constraint, or of a trigger that numbers rows."""
    sequence: str = ""
    """For such a trigger, the sequence that its table has unless its ids are dense."""
    is_constant: bool = False
    """Whether this is a view that holds a constant. Its name has a digest of that, so it is never altered."""
    later_files: tuple[tuple[int, str], ...] = ()
    """For a statement that goes on in other scripts: the first line, from 0, that each has, and its path."""
    alteration: str = ""
    """For a sequence or an exception, the statement that makes an earlier version into this one."""
    rule: Rule | None = None
    """That of a constraint, or of a unique index."""

    comment: str = ""
    members: tuple[SqlObject, ...] = ()
    """A package's routines."""

    @property
    def comments(self) -> dict[str, str]:
        """Its own and its members', by their objects as COMMENT ON names them. An empty one is none."""
        own = _in_quotes(self.name)
        members = {
            f"{each.kind.upper()} {own}.{_in_quotes(each.name)}": each.comment for each in self.members
        }
        return {
            target: _storable(text)
            for target, text in ({f"{self.kind.upper()} {own}": self.comment} | members).items()
        }

    @property
    def stack_name(self) -> str:
        """What Firebird's errors call it. For a package, that is how its routines' names begin."""
        return self.name.strip('"').upper() + ("." if self.kind == "package body" else "")

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.sql.encode()).hexdigest()

    def parts(self) -> Iterator[tuple[str, slice]]:
        """Each script that it is in, with the lines that are there."""
        starts = [(0, self.file), *self.later_files]
        for (first, path), following in itertools.zip_longest(starts, starts[1:]):
            yield path, slice(first, following[0] if following else None)


@attrs.frozen
class TableScan:
    """A query that reads a whole table, where an index on `column` would seem to fit."""

    note: Diagnostic
    column: str
    is_certain: bool
    """Whether that index is known to exist. The class of an existing table shows only its keys."""


def _in_quotes(name: str) -> str:
    return name if name.startswith('"') else f'"{name.upper()}"'


def _storable(text: str) -> str:
    return text.encode(errors="replace").decode()[:_LONGEST_COMMENT]


def comment_statement(target: str, text: str) -> str:
    """Its literal means the same in any character set, and holds no terminator of isql's."""
    if _PLAIN_TEXT.fullmatch(text):
        literal = "'" + text.replace("'", "''") + "'"
    else:
        literal = f"_utf8 x'{text.encode().hex()}'"
    return f"COMMENT ON {target} IS {literal if text else 'NULL'}"


@attrs.frozen(slots=False)
class Build:
    manifest: Manifest = attrs.field(eq=False)
    objects: tuple[SqlObject, ...]
    existing: tuple[ir.Table, ...] = attrs.field(default=(), eq=False)
    """The existing tables and routines that its SQL uses, with what it does to each. A load checks them."""
    dispatchers: tuple[dict[int, str], ...] = attrs.field(default=(), eq=False)
    """For each type of function value that it calls, the functions that were compiled, by code."""
    index: str = attrs.field(default="", eq=False)
    """For a large program, a script of comments that says where each function is."""
    math_functions: frozenset[str] = attrs.field(default=frozenset(), eq=False)
    """Those of the C library that its SQL calls. A load checks that they give what Python's do."""
    existing_names: frozenset[tuple[str, str]] = attrs.field(default=frozenset(), eq=False)
    """The kind and name of each existing sequence and exception that its SQL uses. A load checks them."""
    scans: tuple[TableScan, ...] = attrs.field(default=(), eq=False)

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
        """Scripts for isql, by path, in the order in which they load. psql/emit/scripts.py describes them."""
        opening, closing = f"{HEADER}\nSET TERM ^ ;\n\n", "SET TERM ; ^\nCOMMIT;\n"
        whole: dict[str, str] = defaultdict(str)
        files = {INDEX: self.index} if self.index else {}
        for each in self.objects:
            if not each.later_files:
                comments = (comment_statement(*pair) for pair in each.comments.items() if pair[1])
                whole[each.file] += "".join(f"{sql}^\n\n" for sql in (each.sql, *comments))
                continue
            lines = f"{each.sql}^".split("\n")
            files |= {path: "\n".join(lines[part]) + "\n" for path, part in each.parts()}
            files[each.file] = opening + files[each.file]
            files[each.later_files[-1][1]] += f"\n{closing}"
        files |= {path: opening + statements + closing for path, statements in whole.items()}
        return dict(sorted(files.items()))

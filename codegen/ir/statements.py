"""Statements, functions and modules. Control is structured, because PSQL has no goto."""

from __future__ import annotations

from collections.abc import Iterable

import attrs

from ..diagnostics import Span
from .expressions import TRUE, Column, Const, Expr, Var
from .scalars import Scalar

POSITION = "RDB$DB_KEY"
"""What a table with no key has instead of one. As a column, it is the number of the row's record."""


@attrs.frozen(eq=False)
class Reference:
    """A foreign key. Its `columns` hold the key of a row of `target`, which has no other columns than that.

    The database has it as the columns `names`, which refer to `referred`. Those are the target's `unique`
    columns, if they are not its key. If it `is_direct`, each of `names` is one of `columns`. It
    `is_looked_up` if what they hold may differ from the key: in case or padding, or altogether.
    """

    columns: tuple[str, ...]
    names: tuple[str, ...]
    target: Table
    referred: tuple[str, ...]
    unique: tuple[str, ...]
    is_direct: bool
    is_looked_up: bool
    on_delete: str
    on_update: str


@attrs.frozen(eq=False)
class Binding:
    """How the database spells a table that the program does not own, and what it promises of it.

    `padded` columns are CHAR, and those with `members` are enums. With `triggers`, a write may change any
    such table, and any write may change this one. The table's `indexes` are its unique keys.
    A `procedure` is a routine, whose results are read as if it were a table.
    """

    name: str
    columns: dict[str, str]
    padded: frozenset[str] = frozenset()
    links: tuple[Reference, ...] = ()
    triggers: bool = False
    procedure: bool = False
    utf8: bool = False
    """Whether its text is all CHAR and VARCHAR in UTF8, compared by code point."""
    is_view: bool = False
    unenforced: tuple[Reference, ...] = ()
    """For a load, the references that are declared to have no foreign key."""
    members: dict[str, tuple[int | str, ...]] = attrs.Factory(dict)
    single: frozenset[str] = frozenset()
    """The floats that are held in single precision."""
    encodings: dict[str, str] = attrs.Factory(dict)
    """The character sets of the columns that the database has in none."""
    signature: Table | None = None
    """That of a selectable procedure, as `Invoke` has it."""
    called_as: str = ""  # "function", "procedure" or "selectable"
    parameters: tuple[str, ...] = ()
    """The columns that are a routine's parameters, and not its results."""
    is_loose: bool = False
    """Whether a test for equality is the database's own, which may ignore case and padding."""
    uses: frozenset[str] = frozenset()
    """For a load, what the program does: "insert", "write" to rows, "delete" and "find" them by key."""
    written: frozenset[str] = frozenset()
    """For a load, the columns that the program gives values."""
    read_early: frozenset[str] = frozenset()
    """For a load, the columns that are read while neighbouring assignments wait for their UPDATE."""

    def stored_names(self, columns: Iterable[str]) -> list[str]:
        """The catalogue's names for some columns, with the whole of each foreign key among them."""
        linked = {name: link.names for link in self.links for name in link.columns}
        return list(
            dict.fromkeys(each for name in columns for each in linked.get(name) or [self.columns[name]])
        )

    @property
    def references(self) -> dict[tuple[str, ...], str]:
        """The table of each foreign key."""
        return {link.columns: link.target.name for link in self.links}


@attrs.frozen(eq=False)
class Table:
    """A table. One of the program's own has the key `id`, and each of its indexes ends in that."""

    name: str
    columns: dict[str, Scalar]
    indexes: tuple[tuple[str, ...], ...] = ()
    scratch: bool = False
    defaults: dict[str, Const] = attrs.Factory(dict)
    key: tuple[str, ...] = ("id",)
    binding: Binding | None = None
    concurrent: bool = False
    span: Span | None = None

    def column(self, name: str, source: int = 0) -> Column:
        return Column(name, self.columns[name], source)


@attrs.frozen(eq=False)
class Global:
    """A global variable. Unless it is scratch, it is kept in a column of a table's row 1."""

    var: Var
    initial: Expr
    home: tuple[Table, str] | None = None


@attrs.frozen
class Query:
    """The rows of a table whose columns have the `equal` values and that meet `condition`.

    `order` pairs each key with whether it descends. Variables are read once, at the start. `source` is the
    number that the table's columns carry. With `group`, there is one row for each value of those
    expressions that meets `having`. `window` is the first position to take, from 0, and the end.
    `arguments` are those of a selectable procedure.
    """

    table: Table
    equal: tuple[tuple[str, Expr], ...] = ()
    condition: Expr = TRUE
    order: tuple[tuple[Expr, bool], ...] = ()
    source: int = 0
    joins: tuple[Join, ...] = ()
    group: tuple[Expr, ...] = ()
    having: Expr = TRUE
    window: tuple[Expr, ...] = ()
    arguments: tuple[Expr, ...] = ()
    of_group: bool = False
    """Only in the front end: these are members of the current group of the query that has this source."""

    @property
    def is_simple(self) -> bool:
        """Whether this reads one table, and gives each row that it finds."""
        return not (self.joins or self.group or self.window)


@attrs.frozen
class Join:
    """Pairs each row so far with those of a query, which may use its columns.

    An `outer` join keeps a row that has no partner. With `outputs`, the partner is one row, as a `Pick`
    would give it, whose columns are called c$0, c$1... Unless a join `is_many`, it neither drops nor
    repeats a row.
    """

    query: Query
    outer: bool = False
    outputs: tuple[Expr, ...] = ()
    is_many: bool = False


@attrs.frozen
class _Statement:
    span: Span | None = attrs.field(default=None, eq=False, kw_only=True)


@attrs.frozen
class Assign(_Statement):
    target: Var
    value: Expr


@attrs.frozen
class Call(_Statement):
    targets: tuple[Var, ...]
    function: str
    args: tuple[Expr, ...]


@attrs.frozen
class Load(_Statement):
    """Read columns of a row. If there is no such row: raise, or with `found`, set that to None.

    A row is named by its key, which is a KEY if it has several columns. `found` takes the first.
    """

    table: Table
    row: Expr
    fields: tuple[tuple[str, Var], ...]
    found: Var | None = None


@attrs.frozen
class Store(_Statement):
    """Write columns of a row. With `if_changed`, the row is known to exist and is often as it was.

    Only in the front end, `neighbour` places it in a run of assignments: see row_updates.py.
    """

    table: Table
    row: Expr
    fields: tuple[tuple[str, Expr], ...]
    if_changed: bool = False
    neighbour: tuple[int, int] | None = attrs.field(default=None, kw_only=True, eq=False)


@attrs.frozen
class Insert(_Statement):
    """`returning` takes columns that the database fills in."""

    table: Table
    fields: tuple[tuple[str, Expr], ...]
    returning: tuple[tuple[str, Var], ...] = ()


@attrs.frozen
class NextId(_Statement):
    """Take an id for a row of a concurrent table. No other transaction is given it, or waits for it."""

    target: Var
    table: Table


@attrs.frozen
class Delete(_Statement):
    """Delete one row or, with no `row`, all."""

    table: Table
    row: Expr | None


@attrs.frozen
class Change(_Statement):
    """Update or delete all the rows of a query, or insert a row into `table` for each, and `count` them."""

    verb: str  # "update", "delete" or "insert"
    table: Table
    query: Query
    fields: tuple[tuple[str, Expr], ...] = ()
    count: Var | None = None
    old: tuple[tuple[str, Var], ...] = ()
    """Takes columns as they were, from an update of one row."""


@attrs.frozen
class Invoke(_Statement):
    """Call a routine that the program does not own. It may read and change all that is stored."""

    targets: tuple[Var, ...]
    routine: str
    args: tuple[Expr, ...]
    is_function: bool
    raises: tuple[tuple[str, str], ...] = ()
    """Its exceptions: each one's name in SQL, and its kind."""
    signature: Table | None = attrs.field(default=None, eq=False)
    """For a load, its parameters and results as they are declared."""


@attrs.frozen
class Attempt(_Statement):
    """Run a statement that the database may refuse, in which case it has no effect.

    `outcome` is then the number, from 1, of the first of the WHEN `conditions` that matches; else 0.
    """

    action: Store | Insert | NextId | Delete | Invoke
    conditions: tuple[str, ...]
    outcome: Var
    message: Var


@attrs.frozen
class Pick(_Statement):
    """Take a query's first row, or aggregate it. With no row, the first output is None."""

    query: Query
    outputs: tuple[tuple[Expr, Var], ...]


@attrs.frozen
class Scan(_Statement):
    """Run the body for each row that a query had at the start. The first outputs are its key."""

    label: str
    query: Query
    outputs: tuple[tuple[Expr, Var], ...]
    body: Body


@attrs.frozen
class If(_Statement):
    condition: Expr
    then: Body
    otherwise: Body = ()


@attrs.frozen
class Loop(_Statement):
    """Repeat the body until it breaks."""

    label: str
    body: Body


@attrs.frozen
class Block(_Statement):
    """Run the body once. It may break."""

    label: str
    body: Body


@attrs.frozen
class Break(_Statement):
    """Leave the enclosing loop, scan or block that has this label."""

    label: str


@attrs.frozen
class Return(_Statement):
    values: tuple[Expr, ...] = ()


@attrs.frozen
class Yield(_Statement):
    """Hand a row to the host."""

    values: tuple[Expr, ...]


@attrs.frozen
class Raise(_Statement):
    """End the whole call from the host, unless a `Try` catches it. `kind` names a Python exception."""

    kind: str
    message: Expr


@attrs.frozen
class Handler:
    """Catches these kinds and those derived from them. Its variables are given the exception's."""

    kinds: tuple[str, ...]
    kind: Var
    message: Var
    body: Body


@attrs.frozen
class Try(_Statement):
    """Python's `try`. The front end ends by turning it into jumps, so no pass sees one.

    A `Raise` with an empty kind, and a handler's `message`, raises that handler's exception again.
    """

    body: Body
    handlers: tuple[Handler, ...]
    otherwise: Body
    final: Body


Stmt = (Assign | Call | Load | Store | Insert | Delete | Change | Invoke | Attempt | Pick | Scan) | (
    NextId | If | Loop | Block | Break | Return | Yield | Raise | Try
)
Body = tuple[Stmt, ...]


@attrs.frozen
class Function:
    """`callbacks` names the parameters that hold functions, and `inlined` the functions merged into it."""

    name: str
    parameters: tuple[Var, ...]
    results: tuple[Scalar, ...]
    body: Body
    callbacks: frozenset[str] = frozenset()
    span: Span | None = attrs.field(default=None, eq=False)
    is_generator: bool = False
    inlined: frozenset[str] = frozenset()
    is_cold: bool = False

    def with_body(self, body: Body) -> Function:
        return attrs.evolve(self, body=body)


@attrs.frozen
class Entry:
    """A function as SQL sees it. `defaults` are those of its last parameters.

    `updates` names a view, if its trigger calls this procedure with a row's old columns and its new.
    """

    name: str
    function: str
    kind: str  # "function", "procedure", "selectable" or "view"
    result_names: tuple[str, ...]
    defaults: tuple[Const, ...] = ()
    summary: str = ""
    updates: str | None = None
    checks: Body = attrs.field(default=(), eq=False)
    """Refuse arguments from SQL that are no values of their types. Calls from the program need none."""

    @property
    def is_generator(self) -> bool:
        return self.kind in ("selectable", "view")


@attrs.frozen(eq=False)
class Module:
    """A whole program.

    A function value is a number. Calling one calls a dispatcher, which takes it as its first
    parameter; `dispatchers` gives each one's choices.
    """

    name: str
    tables: tuple[Table, ...]
    globals: dict[str, Global]
    functions: dict[str, Function]
    entries: tuple[Entry, ...]
    dispatchers: dict[str, dict[int, str]] = attrs.Factory(dict)
    existing: tuple[Table, ...] = ()
    """The tables that it uses but does not own."""

    def with_functions(self, functions: dict[str, Function]) -> Module:
        return attrs.evolve(self, functions=functions)

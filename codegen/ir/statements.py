"""Statements, functions and modules. Control is structured, because PSQL has no goto."""

from __future__ import annotations

import attrs

from ..diagnostics import Span
from .expressions import TRUE, Const, Expr, Var
from .scalars import Scalar


@attrs.frozen(eq=False)
class Table:
    """A table whose first column is `id`. Each index ends in `id` too."""

    name: str
    columns: dict[str, Scalar]
    indexes: tuple[tuple[str, ...], ...] = ()
    scratch: bool = False
    defaults: dict[str, Const] = attrs.Factory(dict)


@attrs.frozen(eq=False)
class Global:
    """A global variable. Unless it is scratch, it is kept in a column of a table's row 1."""

    var: Var
    initial: Expr
    home: tuple[Table, str] | None = None


@attrs.frozen
class Query:
    """The rows of a table whose columns have the `equal` values and that meet `condition`.

    `order` pairs each key with whether it descends. Variables are read once, at the start.
    """

    table: Table
    equal: tuple[tuple[str, Expr], ...] = ()
    condition: Expr = TRUE
    order: tuple[tuple[Expr, bool], ...] = ()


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
    """Read columns of a row. If there is no such row: raise, or with `found`, set that to None."""

    table: Table
    row: Expr
    fields: tuple[tuple[str, Var], ...]
    found: Var | None = None


@attrs.frozen
class Store(_Statement):
    """Write columns of a row. With `if_changed`, the row is known to exist and is often as it was."""

    table: Table
    row: Expr
    fields: tuple[tuple[str, Expr], ...]
    if_changed: bool = False


@attrs.frozen
class Insert(_Statement):
    table: Table
    fields: tuple[tuple[str, Expr], ...]


@attrs.frozen
class Delete(_Statement):
    """Delete one row or, with no `row`, all."""

    table: Table
    row: Expr | None


@attrs.frozen
class Pick(_Statement):
    """Take a query's first row, or aggregate it. With no row, the first output is None."""

    query: Query
    outputs: tuple[tuple[Expr, Var], ...]


@attrs.frozen
class Scan(_Statement):
    """Run the body for each row that a query had at the start. The first output is the id."""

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
    """End the whole call from the host. `kind` names a Python exception."""

    kind: str
    message: Expr


Stmt = (Assign | Call | Load | Store | Insert | Delete | Pick | Scan | If) | (
    Loop | Block | Break | Return | Yield | Raise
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

    def with_functions(self, functions: dict[str, Function]) -> Module:
        return attrs.evolve(self, functions=functions)

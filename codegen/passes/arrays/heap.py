"""The temporary tables that hold arrays, and the functions that hand out their rows.

Each array has a handle, which is the id of its row in `PROGRAM$arrays`. Its items are in a table for each SQL
type, at the handle and a slot. All calls of a transaction share the tables, each with handles of its own.

Firebird keeps a deleted row until the transaction ends. So no row is ever deleted: a freed handle goes on a
list, which starts at row 0, and its next owner writes over what it finds. The tables are all the state
that outlives a call, so they stay consistent when Firebird undoes one.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars
from doomc.codegen.ir.arrays import STORAGE_PREFIX

from .code import COUNT, Code

_SLOT_BITS = 36
HANDLE = scalars.integer(0, 2 ** (63 - _SLOT_BITS) - 2)
KEY = scalars.integer(0, scalars.MAX64 - 1)
AMOUNT = scalars.integer(0, 2**48)
ROOT = ir.ZERO
"""This row's `link` is the first free handle, and its `size` the greatest so far."""

NEWEST = ir.Var(f"{STORAGE_PREFIX}newest", HANDLE.or_null(), is_global=True)
OLDEST = ir.Var(f"{STORAGE_PREFIX}oldest", HANDLE.or_null(), is_global=True)
"""The two ends of the list of this call's handles, which `link` chains from the newest."""
HELD = ir.Var(f"{STORAGE_PREFIX}held", AMOUNT, is_global=True)
"""About how many rows this call is using."""
NO_HANDLE = ir.null(HANDLE)


def headers_name(program: str) -> str:
    return f"{program}$arrays"


def key_of(handle: ir.Expr, slot: ir.Expr) -> ir.Expr:
    first = op(O.SHL, handle, _SLOT_BITS)
    return first if slot == ir.ZERO else op(O.ADD, first, slot)


class Heap:
    """Collects the tables, globals and functions that are used."""

    def __init__(self, program: str) -> None:
        self.program = program
        self.tables: dict[str, ir.Table] = {}
        self.functions: dict[str, ir.Function] = {}
        self.globals: dict[str, ir.Global] = {}
        self._constant_tables: dict[tuple[int, ...], ir.ConstantTable] = {}

    def constant_table(self, values: tuple[int, ...]) -> ir.ConstantTable:
        name = f"{STORAGE_PREFIX}constant{len(self._constant_tables) + 1}"
        made = ir.ConstantTable(name, values, scalars.integer(min(values), max(values)))
        return self._constant_tables.setdefault(values, made)

    def _table(self, name: str, columns: dict[str, ir.Scalar]) -> ir.Table:
        return self.tables.setdefault(name, ir.Table(name, columns, scratch=True, holds_arrays=True))

    @property
    def headers(self) -> ir.Table:
        """`nested` is how many parts of an item are arrays. `seen` and `pending` are the collector's."""
        self.declare((NEWEST, NO_HANDLE), (OLDEST, NO_HANDLE), (HELD, ir.ZERO))
        columns = {"id": HANDLE, "size": HANDLE, "link": HANDLE.or_null(), "nested": COUNT}
        return self._table(
            headers_name(self.program), columns | {"seen": AMOUNT, "pending": HANDLE.or_null()}
        )

    def items(self, what: str, held: ir.Scalar) -> ir.Table:
        return self._table(f"{headers_name(self.program)}${what}", {"id": KEY, "item": held.or_null()})

    @property
    def references(self) -> ir.Table:
        return self.items("nested", HANDLE)

    def declare(self, *variables: tuple[ir.Var, ir.Expr]) -> None:
        self.globals.update((var.name, ir.Global(var, initial)) for var, initial in variables)

    def function(
        self, what: str, parameters: Sequence[ir.Var], build: Callable[[Code], Sequence[ir.Expr] | None]
    ) -> str:
        """Define a function at its first use, and give its name. `build` gives its results."""
        name = STORAGE_PREFIX + what
        if name not in self.functions:
            code = Code(ir.Names(var.name for var in parameters))
            results = tuple(build(code) or ())
            body = (*code.block, *([ir.Return(results)] if results else ()))
            self.functions[name] = ir.Function(name, tuple(parameters), tuple(r.type for r in results), body)
        return name

    def load(self, code: Code, handle: ir.Expr, *columns: str) -> list[ir.Var]:
        """Read some of an array's header."""
        found = [code.names.var(name, self.headers.columns[name]) for name in columns]
        code.emit(ir.Load(self.headers, handle, tuple(zip(columns, found, strict=True))))
        return found

    def store(self, code: Code, handle: ir.Expr, **columns: ir.Expr) -> None:
        code.emit(ir.Store(self.headers, handle, tuple(columns.items())))

    def allocate(self, code: Code, target: ir.Var, size: ir.Expr = ir.ZERO, nested: int = 0) -> None:
        parameters = ir.Var("size", COUNT), ir.Var("nested", COUNT)
        name = self.function("new", parameters, lambda inner: [self._allocate(inner, *parameters)])
        code.emit(ir.Call((target,), name, (size, ir.const(nested))))

    def _allocate(self, code: Code, size: ir.Var, nested: ir.Var) -> ir.Var:
        headers = self.headers
        handle, last, found = (code.names.var(name, HANDLE.or_null()) for name in ("handle", "last", "found"))
        header: dict[str, ir.Expr] = {"size": size, "link": NEWEST, "nested": nested, "seen": ir.ZERO}
        code.emit(ir.Load(headers, ROOT, (("link", handle), ("size", last)), found))
        with code.provided(op(O.IS_NULL, found)):
            code.emit(ir.Insert(headers, tuple((name, ir.ZERO) for name in ("id", "size", "nested", "seen"))))
            code.assign(handle, NO_HANDLE)
            code.assign(last, ir.ZERO)

        def add() -> None:
            code.assign(handle, op(O.NARROW, op(O.ADD, last, 1), 0, HANDLE.high))
            self.store(code, ROOT, size=handle)
            code.emit(ir.Insert(headers, (("id", handle), *header.items())))

        def reuse() -> None:
            self.store(code, ROOT, link=self.load(code, handle, "link")[0])
            self.store(code, handle, **header)

        code.when(op(O.IS_NULL, handle), add, reuse)
        with code.provided(op(O.IS_NULL, NEWEST)):
            code.assign(OLDEST, handle)
        code.assign(NEWEST, handle)
        code.assign(HELD, op(O.ADD, HELD, 1))
        return handle.typed(HANDLE)

    def write(self, code: Code, table: ir.Table, key: ir.Expr, value: ir.Expr, weight: int = 1) -> None:
        """Write a row that may not be there yet. It counts as `weight` rows."""
        row, item = ir.Var("slot", KEY), ir.Var("item", table.columns["item"])

        def build(inner: Code) -> None:
            count = inner.names.var("updated", scalars.INT32)
            inner.emit(ir.Change("update", table, ir.Query(table, (("id", row),)), (("item", item),), count))
            with inner.provided(op(O.EQ, count, 0)):
                inner.emit(ir.Insert(table, (("id", row), ("item", item))))
            inner.assign(HELD, op(O.ADD, HELD, weight))

        name = self.function(f"write_{table.name.rpartition('$')[2]}", (row, item), build)
        code.emit(ir.Call((), name, (key, value)))

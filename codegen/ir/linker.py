"""Joins modules, which may come from different front ends, into one that the pipeline can compile.

- A module's `imports` are resolved against the `exports` of the others.
- Tables, stored globals and exported scratch globals are shared by name. Each module that uses one
  declares it, and the declarations must agree.
- Every other function, global and constant table is private, and is renamed if its name is taken.
- Each dispatcher gains the other modules' function values that fit its signature.

The result is optimised as a whole, so calls are inlined across modules as they are within one.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import attrs

from ..diagnostics import LinkError, Span
from . import walk
from .expressions import ConstantTable, Expr, Lookup, Var
from .function_values import build_dispatcher
from .module import Entry, Function, Global, Module, Prototype
from .names import Names
from .scalars import Kind, Scalar
from .statements import Body, Call, Stmt
from .tables import Table, counters_table_name


def link(modules: Sequence[Module]) -> Module:
    """The result has the first module's name. Raises `LinkError` with every fault found."""
    linker = _Linker(modules)
    linked = linker.link()
    if linker.faults:
        raise LinkError(linker.faults)
    return linked


def require_resolved(module: Module) -> None:
    if module.imports:
        raise LinkError(_unresolved(module, name) for name in module.imports)


def _where(module: Module, span: Span | None) -> str:
    return f"{module.name} ({span.file}:{span.line})" if span else module.name


def _unresolved(module: Module, name: str) -> str:
    return f"{_where(module, module.imports[name].span)} imports {name}, which no module exports"


def _fits(given: Sequence[Scalar], wanted: Sequence[Scalar]) -> bool:
    """The optimiser trusts ranges, so every value that is given must be one that is wanted."""
    return len(given) == len(wanted) and all(
        one.kind is other.kind
        and other.join(one) == other
        and (one.kind is not Kind.DECIMAL or one.low == other.low)
        for one, other in zip(given, wanted, strict=True)
    )


def _satisfies(function: Function, prototype: Prototype) -> bool:
    return (
        not function.is_generator
        and _fits(prototype.parameters, function.prototype.parameters)
        and _fits(function.results, prototype.results)
    )


def _table_difference(first: Table, second: Table) -> str | None:
    for name in first.columns | second.columns:
        ours, theirs = first.columns.get(name), second.columns.get(name)
        if ours != theirs:
            return f"the column {name} is {ours or 'missing'} in one, and {theirs or 'missing'} in the other"
    for aspect in (
        "indexes",
        "defaults",
        "key",
        "scratch",
        "concurrent",
        "skips_equal_writes",
        "descending",
        "constraints",
    ):
        if getattr(first, aspect) != getattr(second, aspect):
            return f"they differ in `{aspect}`"
    return None if _spelling(first) == _spelling(second) else "they are bound to the database differently"


def _spelling(table: Table) -> object:
    """A table's binding, without what it says of one module's use of the table."""
    if table.binding is None:
        return None
    per_module = ("uses", "written", "read_early")
    return attrs.asdict(
        table.binding,
        filter=lambda field, _: field.name not in (*per_module, "span"),
    )


def _with_uses_of(table: Table, other: Table) -> Table:
    ours, theirs = table.binding, other.binding
    if ours is None or theirs is None:
        return table
    both = attrs.evolve(
        ours,
        uses=ours.uses | theirs.uses,
        written=ours.written | theirs.written,
        read_early=ours.read_early | theirs.read_early,
    )
    return attrs.evolve(table, binding=both)


class _Linker:
    def __init__(self, modules: Sequence[Module]) -> None:
        self.modules, self.name = modules, modules[0].name
        self.faults: list[str] = []
        self.tables: dict[tuple[str, bool], tuple[Module, Table]] = {}
        """The one object that stands for each table, since passes compare tables by identity.

        An existing table may have a second, for queries that use the database's own, loose, equality.
        """
        self.counters = Table(counters_table_name(self.name), {})
        self.function_names = Names(name for each in modules for name in (*each.exports, *each.imports))
        self.global_names = Names(name for each in modules for name in each.globals if _is_shared(each, name))
        self.constant_names = Names()

    def link(self) -> Module:
        self._check_imports()
        owned = {self.table(module, each): None for module in self.modules for each in module.tables}
        parts = [_Renamer(self, module).renamed() for module in self.modules]
        functions = {name: function for part in parts for name, function in part.functions.items()}
        self._check_function_codes(parts)
        dispatchers = {}
        for part in parts:
            for name, own in part.dispatchers.items():
                takes = functions[name].prototype
                called = Prototype(takes.parameters[1:], takes.results)
                foreign = {
                    code: value
                    for other in parts
                    for code, value in other.function_values.items()
                    if other is not part and value in functions and _satisfies(functions[value], called)
                }
                dispatchers[name] = own | foreign
                functions[name] = build_dispatcher(name, called, dispatchers[name])
        return Module(
            self.name,
            tuple(sorted(owned, key=lambda table: table.name)),
            self._globals(parts),
            functions,
            self._entries(parts),
            dispatchers,
            self._existing(),
            sources={file: name for each in self.modules for file, name in each.sources.items()},
            summaries={span: text for each in self.modules for span, text in each.summaries.items()},
            recorded_calls={pair: n for each in self.modules for pair, n in each.recorded_calls.items()},
            packages=tuple({each.name: each for part in parts[::-1] for each in part.packages}.values()),
        )

    def table(self, module: Module, table: Table) -> Table:
        if table.name == counters_table_name(module.name):
            self.counters.columns.update(table.columns)
            self.counters.defaults.update(table.defaults)
            return self.counters
        is_loose = table.binding is not None and table.binding.is_loose
        owner, first = self.tables.setdefault((table.name, is_loose), (module, table))
        if difference := _table_difference(first, table):
            places = f"{_where(owner, first.span)} and {_where(module, table.span)}"
            self.faults.append(f"{places} declare the table {table.name} differently: {difference}")
        return first

    def _check_imports(self) -> None:
        defined: dict[str, tuple[Module, Function]] = {}
        for module in self.modules:
            for name in sorted(module.exports - module.globals.keys()):
                function = module.functions.get(name)
                if function is None:
                    self.faults.append(f"{module.name} exports {name}, and does not define it")
                elif name in defined:
                    owner, first = defined[name]
                    places = f"{_where(owner, first.span)} and {_where(module, function.span)}"
                    self.faults.append(f"{places} both define {name}")
                else:
                    defined[name] = (module, function)
        for module in self.modules:
            for name, prototype in module.imports.items():
                if name not in defined:
                    self.faults.append(_unresolved(module, name))
                    continue
                owner, function = defined[name]
                if not _satisfies(function, prototype):
                    actual = "a generator" if function.is_generator else function.prototype
                    self.faults.append(
                        f"{_where(module, prototype.span)} imports {name} as {prototype},"
                        f" but {_where(owner, function.span)} defines it as {actual}"
                    )

    def _check_function_codes(self, parts: Sequence[Module]) -> None:
        """A code may be stored in a row, so two functions that have the same one can't be renamed apart."""
        found: dict[int, tuple[Module, str]] = {}
        for part in parts:
            for choices in (part.function_values, *part.dispatchers.values()):
                for code, name in choices.items():
                    owner, first = found.setdefault(code, (part, name))
                    if first != name:
                        self.faults.append(
                            f"{first} of {owner.name} and {name} of {part.name} are used as values,"
                            " and have the same code: rename one"
                        )

    def _globals(self, parts: Sequence[Module]) -> dict[str, Global]:
        found: dict[str, tuple[Module, Global]] = {}
        for part in parts:
            for name, each in part.globals.items():
                owner, first = found.setdefault(name, (part, each))
                if (first.var.type, first.initial, first.home) != (each.var.type, each.initial, each.home):
                    self.faults.append(
                        f"{owner.name} and {part.name} declare the global {name} differently:"
                        " its type, first value and column must be the same"
                    )
        return {name: each for name, (_, each) in found.items()}

    def _entries(self, parts: Sequence[Module]) -> tuple[Entry, ...]:
        # SQL ignores case. Tables, views and procedures share their names, and functions have their own.
        owners = {
            (table.name.upper(), False): module for module, table in self.tables.values() if not table.binding
        }
        entries = []
        for part in parts:
            for entry in part.entries:
                key = (entry.name.upper(), entry.kind == "function")
                if key in owners:
                    self.faults.append(f"{owners[key].name} and {part.name} both define {entry.name} in SQL")
                owners[key] = part
                entries.append(entry)
        return tuple(sorted(entries, key=lambda entry: entry.name.upper()))

    def _existing(self) -> tuple[Table, ...]:
        found: dict[str, Table] = {}
        for module in self.modules:
            for table in module.existing:
                self.table(module, table)
                found[table.name] = _with_uses_of(found.get(table.name, table), table)
        return tuple(found.values())


def _is_shared(module: Module, name: str) -> bool:
    return module.globals[name].home is not None or name in module.exports


class _Renamer:
    """Gives one module the names and the tables that it has in the linked program."""

    def __init__(self, linker: _Linker, module: Module) -> None:
        self.linker, self.module = linker, module
        self.functions = {
            name: linker.function_names.fresh(name) for name in module.functions if name not in module.exports
        }
        self.globals = {
            name: linker.global_names.fresh(name) for name in module.globals if not _is_shared(module, name)
        }
        self.tables: dict[Table, Table] = {}
        self.constants: dict[ConstantTable, ConstantTable] = {}

    def renamed(self) -> Module:
        module = self.module
        functions = (
            attrs.evolve(each, name=self._function(name), body=self._body(each.body))
            for name, each in module.functions.items()
        )
        variables = (
            Global(
                self._variable(each.var),
                each.initial,
                each.home and self._column(*each.home),
                self._body(each.setup),
            )
            for each in module.globals.values()
        )
        entries = (
            attrs.evolve(each, function=self._function(each.function), checks=self._body(each.checks))
            for each in module.entries
        )
        return attrs.evolve(
            module,
            functions={each.name: each for each in functions},
            globals={each.var.name: each for each in variables},
            entries=tuple(entries),
            dispatchers={
                self._function(name): self._choices(each) for name, each in module.dispatchers.items()
            },
            function_values=self._choices(module.function_values),
        )

    def _function(self, name: str) -> str:
        return self.functions.get(name, name)

    def _choices(self, choices: dict[int, str]) -> dict[int, str]:
        return {code: self._function(name) for code, name in choices.items()}

    def _variable(self, var: Var) -> Var:
        return attrs.evolve(var, name=self.globals.get(var.name, var.name)) if var.is_global else var

    def _table(self, table: Table) -> Table:
        if table.binding and table.binding.procedure:
            return table  # It stands for the results of one call.
        if table not in self.tables:
            self.tables[table] = self.linker.table(self.module, table)
        return self.tables[table]

    def _column(self, table: Table, name: str) -> tuple[Table, str]:
        return self._table(table), name

    def _body(self, body: Body) -> Body:
        return walk.rewrite_statements(body, self._statement)

    def _statement(self, stmt: Stmt) -> Iterator[Stmt]:
        stmt = walk.map_targets(walk.map_expressions(stmt, self._expression), self._variable)
        if isinstance(stmt, Call):
            stmt = attrs.evolve(stmt, function=self._function(stmt.function))
        yield walk.map_tables(stmt, self._table)

    def _expression(self, expr: Expr) -> Expr:
        if isinstance(expr, Var):
            return self._variable(expr)
        if not isinstance(expr, Lookup):
            return walk.map_operands(expr, self._expression)
        # A constant table's reader is a sub-routine that is named after it.
        if expr.table not in self.constants:
            name = self.linker.constant_names.fresh(expr.table.name)
            self.constants[expr.table] = attrs.evolve(expr.table, name=name)
        return Lookup(self.constants[expr.table], self._expression(expr.position))

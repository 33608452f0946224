"""A program run by Firebird."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from doomc.codegen.build import Build
from doomc.codegen.frontend.python.program import layout, types
from doomc.codegen.frontend.python.program.loading import Program
from doomc.codegen.ir import function_code
from doomc.codegen.psql.naming import public, public_routine, sequence_name, update_procedure
from doomc.dsl import MissingRowError
from doomc.dsl.routines import EXPORTS
from doomc.dsl.store import TABLES, initial_values
from doomc.runtime.existing.rows import ExistingRows
from doomc.runtime.firebird import Database, DatabaseError

from .base import Call, Engine, Fields, ProgramError
from .bulk import insert_rows
from .call_block import Callee, block_sql, parts_in
from .plain import functions_by_name
from .source_map import SourceMap
from .tracebacks import program_error

Signature = tuple[str, int]
"""A routine, and how many arguments it is given."""

_STATE_ROW = 1


class FirebirdEngine(Engine):
    """Calls the routines of a build that is already in the database."""

    def __init__(self, program: Program, build: Build, database: Database) -> None:
        super().__init__(program)
        self.build, self.database = build, database
        self._calls: dict[Signature, tuple[str, Callee]] = {}
        self._blocks: dict[tuple[tuple[Signature, ...], bool], str] = {}

    def call(self, routine: str, *arguments: Any) -> Any:
        sql, callee = self._prepared((routine, len(arguments)))
        return self._invoke(sql, callee, arguments)

    def invoke(self, callee: Callee, arguments: Sequence[Any]) -> Any:
        """Call any stored routine."""
        return self._invoke(callee.statement(), callee, arguments)

    def _invoke(self, sql: str, callee: Callee, arguments: Sequence[Any]) -> Any:
        given = _encoded_arguments(callee, arguments)
        if isinstance(callee.result, types.Stream):
            return [
                layout.decode(callee.row, iter(row), self._function_names) for row in self.execute(sql, given)
            ]
        with self._as_program_errors():
            row = self.database.one_row(sql, given)
        return layout.decode(callee.row, iter(row), self._function_names)

    def call_together(self, *calls: Call) -> list[Any]:
        if not self.database.is_remote:
            return super().call_together(*calls)
        signatures = tuple((routine, len(arguments)) for routine, *arguments in calls)
        callees = [self._prepared(signature)[1] for signature in signatures]
        commits = not self.database.in_transaction
        if (signatures, commits) not in self._blocks:
            self._blocks[signatures, commits] = block_sql(callees, commits=commits)
        given = [
            part
            for callee, (_, *arguments) in zip(callees, calls, strict=True)
            for part in _encoded_arguments(callee, arguments)
        ]
        with self._as_program_errors():
            parts = parts_in(self.database.exchange(self._blocks[signatures, commits], given), callees)
        return [layout.decode(callee.row, parts, self._function_names) for callee in callees]

    def _prepared(self, signature: Signature) -> tuple[str, Callee]:
        if signature not in self._calls:
            self._calls[signature] = self._prepare(*signature)
        return self._calls[signature]

    def _prepare(self, routine: str, count: int) -> tuple[str, Callee]:
        function = self.program.routines[routine]
        declared, result = types.signature_of(function)
        name = public(routine) if EXPORTS[function].is_view else public_routine(routine)
        if EXPORTS[function].updates:
            name = update_procedure(routine, sum(len(layout.parts_of(kind)) for kind in declared.values()))
        callee = Callee(name, list(declared.values())[:count], result)
        return callee.statement(), callee

    def execute(self, sql: str, parameters: Sequence[Any]) -> list[tuple[Any, ...]]:
        with self._as_program_errors():
            return self.database.execute(sql, parameters)

    @contextlib.contextmanager
    def _as_program_errors(self) -> Iterator[None]:
        try:
            yield
        except DatabaseError as error:
            raised = program_error(error, lambda: self._source_map, self._foreign_errors)
            if raised is None:
                raise
            raise raised from error

    @cached_property
    def _source_map(self) -> SourceMap:
        return SourceMap.of(self.build)

    def insert(self, table: str, rows: Iterable[Mapping[str, Any]]) -> None:
        if table in self._existing:
            self._existing[table].insert(rows)
            return
        cls = self.program.tables[table]
        kinds, defaults = _field_types(cls), initial_values(cls)
        is_numbered = self.numbers_rows(table)
        last = first = self.last_id(table) if is_numbered else 0
        encoded = []
        for row in rows:
            if unknown := row.keys() - kinds.keys():
                raise KeyError(min(unknown))
            fields = {"id": last + 1, **defaults, **row} if is_numbered else {**defaults, **row}
            last = max(last, fields["id"])
            encoded.append(
                [part for name, kind in kinds.items() for part in layout.encode(kind, fields[name])]
            )
        columns = {
            name + suffix: part for name, kind in kinds.items() for suffix, part in layout.parts_of(kind)
        }
        insert_rows(self.database, _table_name(cls), columns, encoded)
        if is_numbered and last != first:
            self.set_last_id(table, last)

    def update(self, table: str, row_id: Any, /, **fields: Any) -> None:
        if table in self._existing:
            self._existing[table].update(row_id, fields)
            return
        self._update(self.program.tables[table], row_id, fields)

    def delete(self, table: str, /, **equal: Any) -> None:
        if table in self._existing:
            self._existing[table].delete(equal)
            return
        cls = self.program.tables[table]
        condition, parts = _matching(cls, equal)
        self.execute(f"DELETE FROM {_table_name(cls)} WHERE {condition}", parts)

    def rows(self, table: str, /, **equal: Any) -> list[Fields]:
        if table in self._existing:
            return self._existing[table].select(equal)
        return self._select(self.program.tables[table], equal)

    def state(self, name: str) -> Fields:
        cls = self.program.states[name]
        return self._select(cls, {})[0] if types.fields_of(cls) else {}

    def set_state(self, name: str, /, **fields: Any) -> None:
        self._update(self.program.states[name], _STATE_ROW, fields)

    def last_id(self, table: str) -> int:
        if TABLES[self.program.tables[table]].concurrent:
            return self._advance_sequence(table, 0)
        query = f"SELECT {_table_name(self.program.tables[table])} FROM {public(self.build.name + '$ids')}"
        return int(self.execute(query, ())[0][0])

    def set_last_id(self, table: str, last_id: int) -> None:
        if TABLES[self.program.tables[table]].concurrent:
            self._advance_sequence(table, last_id - self.last_id(table))
            return
        column = _table_name(self.program.tables[table])
        self.execute(f"UPDATE {public(self.build.name + '$ids')} SET {column} = ?", (last_id,))

    def restart_numbering(self, table: str) -> None:
        self._existing[table].number_from_rows(may_go_back=True)

    def commit(self) -> None:
        self.database.commit()

    def close(self) -> None:
        self.database.close()

    @cached_property
    def _foreign_errors(self) -> dict[str, str]:
        """The kind of each exception that an existing routine is declared to raise."""
        return {name: cls.__name__ for each in self.program.stand_ins() for name, cls in each.raises.items()}

    @cached_property
    def _existing(self) -> dict[str, ExistingRows]:
        tables = self.program.tables.items()
        return {name: ExistingRows(cls, self.execute) for name, cls in tables if types.is_existing(cls)}

    @cached_property
    def _function_names(self) -> dict[int, str]:
        return {function_code(name): name for name in functions_by_name(self.program)}

    def _advance_sequence(self, table: str, step: int) -> int:
        sequence = sequence_name(layout.table_name(self.program.tables[table]))
        return int(self.execute(f"SELECT GEN_ID({sequence}, {step:d}) FROM rdb$database", ())[0][0])

    def _update(self, cls: type[Any], row_id: int, fields: Mapping[str, Any]) -> None:
        if fields:
            values = _encoded(cls, fields)
            changes = ", ".join(f"{column} = ?" for column in values)
            if not self.execute(
                f"UPDATE {_table_name(cls)} SET {changes} WHERE id = ? RETURNING id",
                [*values.values(), row_id],
            ):
                raise MissingRowError(f"{cls.__name__} has no row {row_id}")

    def _select(self, cls: type[Any], equal: Mapping[str, Any]) -> list[Fields]:
        kinds, names = _field_types(cls), self._function_names
        columns = ", ".join(
            public(name + suffix) for name, kind in kinds.items() for suffix, _ in layout.parts_of(kind)
        )
        condition, parts = _matching(cls, equal)
        rows = self.execute(f"SELECT {columns} FROM {_table_name(cls)} WHERE {condition} ORDER BY id", parts)
        if all(layout.is_plain(kind) for kind in kinds.values()):
            return [dict(zip(kinds, row, strict=True)) for row in rows]
        return [
            {name: layout.decode(kind, row, names) for name, kind in kinds.items()} for row in map(iter, rows)
        ]


def _encoded_arguments(callee: Callee, arguments: Sequence[Any]) -> list[Any]:
    try:
        pairs = zip(callee.parameters, arguments, strict=True)
        return [part for kind, each in pairs for part in layout.encode(kind, each)]
    except OverflowError as error:
        raise ProgramError("OverflowError", str(error)) from error


def _table_name(cls: type[Any]) -> str:
    return public(layout.table_name(cls))


def _field_types(cls: type[Any]) -> dict[str, types.Type]:
    return {name: layout.stored_type(kind) for name, kind in types.fields_of(cls).items()}


def _encoded(cls: type[Any], fields: Mapping[str, Any]) -> dict[str, Any]:
    kinds = types.fields_of(cls)
    return {
        public(name + suffix): part
        for name, value in fields.items()
        for (suffix, _), part in zip(
            layout.parts_of(kinds[name]), layout.encode(kinds[name], value), strict=True
        )
    }


def _matching(cls: type[Any], equal: Mapping[str, Any]) -> tuple[str, list[Any]]:
    tests, parts = ["TRUE"], []
    for column, value in _encoded(cls, equal).items():
        tests.append(f"{column} IS NOT DISTINCT FROM ?")
        parts.append(value)
        if isinstance(value, str | bytes):
            tests.append(f"CHAR_LENGTH({column}) = {len(value)}")
    return " AND ".join(tests), parts

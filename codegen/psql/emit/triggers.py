"""Prints a unit as a trigger. It begins by copying the columns that it reads into its parameters."""

from __future__ import annotations

import re
from collections.abc import Iterator

from sqlglot import exp

from doomc.codegen import ir
from doomc.codegen.analysis.liveness import live_on_entry
from doomc.codegen.ir.triggers import ABSENT_IN
from doomc.codegen.manifest import Manifest

from .. import ddl, nodes
from ..dialect import to_sql
from ..literals import text_literal
from ..lower.units import Unit
from ..naming import CONVERTING, public, sql_type, stored_name, table_name
from ..nodes import Node, column, equals, infix, word
from . import row_checks
from .routines import RoutinePrinter
from .scripts import ScriptPaths
from .support import Support

_IS_EVENT = {"insert": "INSERTING", "delete": "DELETING"}
_UNQUALIFIED = re.compile(r"""'[^']*'|"[^"]*"|[\w$.]+""")
_NAME = ir.Scalar(ir.Kind.STR, 0, 63)


class TriggerPrinter(RoutinePrinter):
    def __init__(self, unit: Unit, support: Support, paths: ScriptPaths, manifest: Manifest) -> None:
        super().__init__(unit, support, paths)
        assert unit.entry.trigger is not None
        self.trigger, function = unit.entry.trigger, self.main.function
        live = live_on_entry(function.body)
        pairs = zip(function.parameters, self.trigger.inputs, strict=True)
        self._inputs = [(var, *source) for var, source in pairs if var.name in live]
        self._variables: dict[str, str] = {}
        self._checks = self._checks_of_new_values(manifest)

    def heading(self, *, in_header: bool = False) -> Node:
        trigger = self.trigger
        events = f"{trigger.when} {' OR '.join(trigger.events)} POSITION {trigger.position}".upper()
        return ddl.create_trigger(public(self.unit.entry.name), table_name(trigger.table), events)

    def declarations(self) -> Iterator[str]:
        main = self.main
        for var in main.function.parameters:
            yield f"DECLARE {main.name_of(var)} {sql_type(main.types[var.name])};"
        yield from (f"DECLARE {name} {held};" for name, held in self._variables.items())

    def opening(self) -> Iterator[str]:
        if self.trigger.can_be_suspended:
            table = text_literal(stored_name(table_name(self.trigger.table)))
            yield (
                f"IF (RDB$GET_CONTEXT('USER_TRANSACTION', '{CONVERTING}') IS NOT NULL) THEN "
                f"IF ({_may_suspend(self.scope.support)}({table})) THEN EXIT;"
            )
        for side, event in ABSENT_IN.items():
            lines = [*(self._checks if side == "new" else ())]
            lines += (self._copy(var, side, name) for var, its, name in self._inputs if its == side)
            if lines and event in self.trigger.events:
                lines = [
                    f"IF (NOT {_IS_EVENT[event]}) THEN",
                    "BEGIN",
                    *(f"  {each}" for each in lines),
                    "END",
                ]
            yield from lines

    def _copy(self, var: ir.Var, side: str, name: str) -> str:
        if not name:
            return f"{self.main.name_of(var)} = TRUE;"
        table = self.trigger.table
        row = self.main.sql.over(ir.Query(table))
        row.aliases, row.optional = {0: side.upper()}, {0} if var.type.nullable else set()
        return f"{self.main.name_of(var)} = {to_sql(row.node(table.column(name)))};"

    def _checks_of_new_values(self, manifest: Manifest) -> list[str]:
        """The program's own columns are read unchecked, and nothing has yet looked at what SQL gave them."""
        table, exception = self.trigger.table, self.scope.support.exception
        if table.binding or self.trigger.when != "before":
            return []
        read = {name: var for var, side, name in self._inputs if side == "new" and name}
        lines = [
            f"IF (NEW.{public(name)} IS NULL) THEN EXCEPTION {exception} "
            f"{text_literal(f'ConstraintError: {table.name}.{name} has no value')};"
            for name, var in read.items()
            if not var.type.nullable
            and (name != "id" or "update" in self.trigger.events or not table.concurrent)
        ]
        declared = next(each for each in manifest.tables.values() if each.sql_name == table.name)
        fields = [each for each in declared.fields if not read.keys().isdisjoint(declared.columns_of(each))]
        has_old = "update" in self.trigger.events
        checks = row_checks.checks(declared, fields, exception, self._variables, has_old=has_old)
        if not checks or not self._variables:
            return lines + checks
        # The function's own variables have had first choice of names.
        own = {name: self.main.names[f"check.{name}"] for name in self._variables}
        self._variables = {own[name]: held for name, held in self._variables.items()}
        return lines + [_UNQUALIFIED.sub(lambda found: own.get(found[0], found[0]), each) for each in checks]


def _may_suspend(support: Support) -> str:
    """Any client can set a context variable. Only one that could as well drop the trigger is obeyed.

    USER is CURRENT_USER by another name, which a test's database does not replace with a pretended user.
    """
    relation = column("rdb$relation_name")
    names = exp.In(this=relation, expressions=[nodes.variable("name"), word("'RDB$DATABASE'")])
    is_owned = infix(exp.And, names, equals(column("rdb$owner_name"), word("USER")))
    is_owner = to_sql(nodes.exists(nodes.select([word(1)], nodes.table("rdb$relations"), is_owned)))
    body = f"""\
BEGIN
  IF (USER = 'SYSDBA' OR RDB$ROLE_IN_USE('RDB$ADMIN') OR {is_owner}) THEN RETURN TRUE;
  EXCEPTION {support.exception} 'PermissionError: only the owner of ' || name || ' may suspend its triggers';
END"""
    return support.function("may_suspend", {"name": sql_type(_NAME)}, "BOOLEAN", lambda: body)

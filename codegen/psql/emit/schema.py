"""The DDL of tables, indexes, views and their triggers."""

from __future__ import annotations

from collections.abc import Iterator

from sqlglot import exp

from doomc.codegen import ir
from doomc.codegen.build import SqlObject

from .. import ddl, nodes
from ..dialect import to_sql
from ..literals import literal
from ..lower.units import Unit
from ..naming import descending_index_name, empty_table_name, index_name, public, sequence_name, sql_type
from ..nodes import Node, column, infix, word
from .routines import routine_name
from .support import Support
from .values.expressions import Translator


def _column_definition(table: ir.Table, name: str) -> Node:
    held = table.columns[name]
    kind = f"NUMERIC({held.high}, {held.low})" if held.kind is ir.Kind.DECIMAL else sql_type(held)
    default = literal(table.defaults[name]) if name in table.defaults else None
    return ddl.column_definition(public(name), kind, default=default, not_null=not held.nullable)


def table_objects(table: ir.Table) -> list[SqlObject]:
    """The table, with its sequence and its indexes."""
    name = public(table.name)
    columns = [_column_definition(table, each) for each in table.columns]
    definitions = [*columns, ddl.primary_key(index_name(table, ("id",)), ["id"])]
    if table.scratch:
        create = ddl.create_temporary_table(name, definitions, survives_commit=False)
    else:
        create = ddl.create_table(name, definitions)
    objects = [
        SqlObject("table", name, to_sql(create), columns=tuple(map(to_sql, columns)), comment=table.comment)
    ]
    if table.concurrent:
        sequence = sequence_name(table.name)
        objects.append(SqlObject("sequence", sequence, to_sql(ddl.create_sequence(sequence))))
    ascending = ((index_name(table, key), key, False) for key in table.indexes if key[1:][-1:] == ("id",))
    descending = ((descending_index_name(table, key), key, True) for key in table.descending)
    for index, key, descends in (*ascending, *descending):
        sql = to_sql(ddl.create_index(index, name, map(public, key), descends=descends))
        objects.append(SqlObject("index", index, sql, table=name))
    return objects


def helper_tables(support: Support) -> list[SqlObject]:
    """The temporary tables that the support objects need."""
    names = [empty_table_name(support.program)] if support.pages else []
    if support.name("unchanged") in support.functions:
        names.append(support.name("conflicts"))
    objects = []
    for name in names:
        key = ddl.column_definition("id", "INTEGER", not_null=True)
        create = ddl.create_temporary_table(name, [key], survives_commit=True)
        objects.append(SqlObject("table", name, to_sql(create), columns=(to_sql(key),)))
    return objects


def numbering_triggers(module: ir.Module) -> Iterator[SqlObject]:
    """A plain INSERT with no id is given the next, and one with an id moves the numbering past it."""
    for table in module.tables:
        name, sequence = public(table.name), sequence_name(table.name)
        counter = module.globals.get(f"{table.name}.last$id")
        if table.concurrent:
            declarations, statements = ["DECLARE passed BIGINT;"], _numbering_by_sequence(sequence)
        elif counter and counter.home:
            declarations, statements = [], _numbering_by_counter(public(counter.home[0].name), name)
        else:
            continue
        trigger = public(f"{table.name}$numbering")
        sql = ddl.with_body(ddl.create_trigger(trigger, name, "BEFORE INSERT"), statements, declarations)
        yield SqlObject("trigger", trigger, sql, table=name, sequence=sequence)


def _numbering_by_sequence(sequence: str) -> list[str]:
    last = f"GEN_ID({sequence}, 0)"
    return [
        "IF (NEW.id IS NULL) THEN",
        f"  NEW.id = NEXT VALUE FOR {sequence};",
        f"ELSE IF (NEW.id > {last}) THEN",
        f"  passed = GEN_ID({sequence}, MAXVALUE(NEW.id - {last}, 0));",
    ]


def _numbering_by_counter(counters: str, counter: str) -> list[str]:
    last, given = column(counter), column("id", "NEW")
    take = nodes.update(nodes.table(counters), {counter: infix(exp.Add, last, word(1))})
    skip = nodes.update(nodes.table(counters), {counter: given}, infix(exp.LT, last, given))
    return [
        "IF (NEW.id IS NULL) THEN",
        f"  {to_sql(nodes.returning(take, [last]))} INTO NEW.id;",
        "ELSE",
        f"  {to_sql(skip)};",
    ]


def state_row(table: ir.Table, support: Support) -> SqlObject:
    """The one row of a state's table. It is left alone if it is there."""
    name = public(table.name)
    translator = Translator(support, lambda var: var.name, lambda var: var.type, in_sql=True)
    # A column's DEFAULT must be a literal, and Firebird reads a float's inexactly.
    floats = {field: value for field, value in table.defaults.items() if isinstance(value.value, float)}
    values = {"id": ir.ONE} | floats
    is_empty = exp.Not(this=nodes.exists(nodes.select([column("id")], nodes.table(name))))
    row = nodes.select(map(translator.node, values.values()), nodes.table(nodes.ONE_ROW_TABLE), is_empty)
    return SqlObject("row", name, to_sql(nodes.insert_from(name, list(map(public, values)), row)))


def view_object(unit: Unit, program: str) -> SqlObject:
    name = public(unit.entry.name)
    # Read directly, the procedure could not be altered once someone had built a view on this one.
    rows = nodes.subquery(nodes.select_all(nodes.table(routine_name(unit, program))))
    query = nodes.select((column(public(each)) for each in unit.entry.result_names), rows)
    return SqlObject("view", name, to_sql(ddl.create_view(name, query)), comment=unit.entry.comment)


def trigger_object(unit: Unit, module: ir.Module) -> SqlObject:
    """The trigger that makes a view updatable."""
    view = next(each for each in module.entries if each.kind == "view" and each.name == unit.entry.updates)
    name, procedure = public(unit.entry.name), routine_name(unit, module.name)
    old, new = (", ".join(f"{row}.{public(each)}" for each in view.result_names) for row in ("OLD", "NEW"))
    heading = ddl.create_trigger(name, public(view.name), "BEFORE UPDATE")
    sql = ddl.with_body(heading, [f"EXECUTE PROCEDURE {procedure}({old},", f"  {new});"])
    return SqlObject("trigger", name, sql)

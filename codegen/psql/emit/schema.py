"""The DDL of tables, indexes, views and their triggers."""

from __future__ import annotations

from collections.abc import Iterator

from sqlglot import exp

from doomc.codegen import ir
from doomc.codegen.build import SqlObject

from ..dialect import to_sql
from ..lower.units import Unit
from ..naming import index_name, public, sequence_name, sql_type
from .routines import routine_name
from .support import Support, literal
from .values.expressions import Translator


def column_definition(table: ir.Table, name: str) -> str:
    held = table.columns[name]
    default = f" DEFAULT {literal(table.defaults[name])}" if name in table.defaults else ""
    kind = f"NUMERIC({held.high}, {held.low})" if held.kind is ir.Kind.DECIMAL else sql_type(held)
    return f"{public(name)} {kind}{default}{'' if held.nullable else ' NOT NULL'}"


def table_objects(table: ir.Table) -> list[SqlObject]:
    name = public(table.name)
    key = f"CONSTRAINT {index_name(table, ('id',))} PRIMARY KEY (id)"
    columns = tuple(column_definition(table, column) for column in table.columns)
    body = ",\n".join(f"  {line}" for line in (*columns, key))
    if table.scratch:
        sql = f"CREATE GLOBAL TEMPORARY TABLE {name} (\n{body}\n) ON COMMIT DELETE ROWS"
    else:
        sql = f"CREATE TABLE {name} (\n{body}\n)"
    objects = [SqlObject("table", name, sql, "schema", columns=columns)]
    if table.concurrent:
        sequence = sequence_name(table.name)
        objects.append(SqlObject("sequence", sequence, f"CREATE SEQUENCE {sequence}", "schema"))
    for index in (each for each in table.indexes if each != ("id",)):
        sql = f"CREATE INDEX {index_name(table, index)} ON {name} ({', '.join(map(public, index))})"
        objects.append(SqlObject("index", index_name(table, index), sql, "schema", table=name))
    return objects


def numbering_triggers(module: ir.Module) -> Iterator[SqlObject]:
    """A plain INSERT with no id is given the next, and one with an id moves the numbering past it."""
    for table in module.tables:
        name, sequence = public(table.name), sequence_name(table.name)
        counter = module.globals.get(f"{table.name}.last$id")
        if table.concurrent:
            last = f"GEN_ID({sequence}, 0)"
            take = f"NEW.id = NEXT VALUE FOR {sequence}"
            skip = f"IF (NEW.id > {last}) THEN\n    passed = GEN_ID({sequence}, MAXVALUE(NEW.id - {last}, 0))"
            declarations = "DECLARE passed BIGINT;\n"
        elif counter and counter.home:
            update = f"UPDATE {public(counter.home[0].name)} SET {name} ="
            take = f"{update} {name} + 1 RETURNING {name} INTO NEW.id"
            skip = f"\n    {update} NEW.id WHERE {name} < NEW.id"
            declarations = ""
        else:
            continue
        trigger = public(f"{table.name}$numbering")
        sql = (
            f"CREATE OR ALTER TRIGGER {trigger} FOR {name} BEFORE INSERT\nAS\n{declarations}BEGIN\n"
            f"  IF (NEW.id IS NULL) THEN\n    {take};\n  ELSE{' ' * table.concurrent}{skip};\nEND"
        )
        yield SqlObject("trigger", trigger, sql, "routines", table=name, sequence=sequence)


def state_row(table: ir.Table, support: Support) -> SqlObject:
    """The one row of a state's table. It is left alone if it is there."""
    name = public(table.name)
    translator = Translator(support, lambda var: var.name, lambda var: var.type, in_sql=True)
    floats = {column: value for column, value in table.defaults.items() if isinstance(value.value, float)}
    columns = ", ".join(map(public, ["id", *floats]))
    values = to_sql(exp.Select(expressions=[translator.node(value) for value in (ir.ONE, *floats.values())]))
    sql = f"INSERT INTO {name} ({columns}) {values} FROM rdb$database WHERE NOT EXISTS(SELECT id FROM {name})"
    return SqlObject("row", name, sql, "state")


def view_object(unit: Unit, program: str) -> SqlObject:
    name, columns = public(unit.entry.name), ", ".join(map(public, unit.entry.result_names))
    # Read directly, the procedure could not be altered once someone had built a view on this one.
    sql = (
        f"CREATE OR ALTER VIEW {name} AS SELECT {columns} FROM (SELECT * FROM {routine_name(unit, program)})"
    )
    return SqlObject("view", name, sql, "routines")


def trigger_object(unit: Unit, module: ir.Module) -> SqlObject:
    view = next(each for each in module.entries if each.kind == "view" and each.name == unit.entry.updates)
    name, procedure = public(unit.entry.name), routine_name(unit, module.name)
    old, new = (", ".join(f"{row}.{public(each)}" for each in view.result_names) for row in ("OLD", "NEW"))
    heading = f"CREATE OR ALTER TRIGGER {name} FOR {public(view.name)} BEFORE UPDATE"
    sql = f"{heading}\nAS\nBEGIN\n  EXECUTE PROCEDURE {procedure}({old},\n    {new});\nEND"
    return SqlObject("trigger", name, sql, "routines")

"""Builds sqlglot trees for DDL. A routine or trigger is such a heading, followed by lines of PSQL."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from sqlglot import exp

from .dialect import AddConstraint, ComputedBy, CreatePackage, CreateRoutine, CreateTrigger, Parameter, to_sql
from .nodes import Node, table, word


def column_definition(name: str, kind: str, *, default: str | None = None, not_null: bool = False) -> Node:
    """`default` is a literal."""
    constraints: list[Node] = []
    if default is not None:
        constraints.append(exp.DefaultColumnConstraint(this=word(default)))
    if not_null:
        constraints.append(exp.NotNullColumnConstraint())
    return exp.ColumnDef(
        this=word(name),
        kind=word(kind),
        constraints=[exp.ColumnConstraint(kind=each) for each in constraints],
    )


def primary_key(name: str, columns: Iterable[str]) -> Node:
    return exp.Constraint(this=word(name), expressions=[exp.PrimaryKey(expressions=list(map(word, columns)))])


def create_table(name: str, definitions: Iterable[Node]) -> Node:
    return exp.Create(kind="TABLE", this=exp.Schema(this=table(name), expressions=list(definitions)))


def create_temporary_table(name: str, definitions: Iterable[Node], *, survives_commit: bool) -> Node:
    return exp.Create(
        kind="GLOBAL TEMPORARY TABLE",
        this=exp.Schema(this=table(name), expressions=list(definitions)),
        expression=exp.OnCommitProperty(delete=not survives_commit),
    )


def create_index(name: str, on: str, columns: Iterable[str], *, descends: bool = False) -> Node:
    key = exp.Schema(this=table(on), expressions=list(map(word, columns)))
    kind = "DESCENDING INDEX" if descends else "INDEX"
    return exp.Create(kind=kind, this=exp.Index(this=word(name), table=key))


def create_unique_index(name: str, on: str, key: Node) -> Node:
    index = exp.Index(this=word(name), table=table(on))
    return exp.Create(kind="UNIQUE INDEX", this=index, expression=ComputedBy(this=key))


def add_constraint(on: str, name: str, definition: Node) -> Node:
    return AddConstraint(this=word(name), table=table(on), expression=definition)


def unique_key(columns: Iterable[str]) -> Node:
    return exp.UniqueColumnConstraint(this=exp.Schema(expressions=list(map(word, columns))))


def foreign_key(columns: Iterable[str], target: str, referred: Iterable[str], on_delete: str | None) -> Node:
    key = exp.Schema(this=table(target), expressions=list(map(word, referred)))
    return exp.ForeignKey(
        expressions=list(map(word, columns)), reference=exp.Reference(this=key), delete=on_delete
    )


def check(condition: Node) -> Node:
    return exp.CheckColumnConstraint(this=condition)


def create_sequence(name: str, counting: tuple[int, int] | None = None) -> Node:
    """`counting` is its start and its increment."""
    options = counting and word("START WITH {} INCREMENT BY {}".format(*counting))
    return exp.Create(kind="SEQUENCE", this=word(name), expression=options)


def create_exception(name: str, message: str) -> Node:
    return exp.Create(kind="EXCEPTION", this=word(name), replace=True, expression=exp.Literal.string(message))


def create_view(name: str, query: Node) -> Node:
    return exp.Create(kind="VIEW", this=table(name), replace=True, expression=query)


def parameter(name: str, kind: str, *, default: str | None = None, not_null: bool = False) -> Node:
    return Parameter(this=word(name), kind=word(kind), not_null=not_null, default=default and word(default))


def parameters(types: Mapping[str, str]) -> list[Node]:
    return [parameter(name, kind) for name, kind in types.items()]


def create_function(name: str, inputs: Iterable[Node], result: str) -> Node:
    return CreateRoutine(this=word(name), expressions=list(inputs), result=word(result))


def create_procedure(name: str, inputs: Iterable[Node], outputs: Iterable[Node]) -> Node:
    return CreateRoutine(this=word(name), expressions=list(inputs), outputs=list(outputs))


def create_package(name: str, *, is_definer: bool) -> Node:
    return CreatePackage(this=word(name), definer=is_definer)


def create_package_body(name: str) -> Node:
    return CreatePackage(this=word(name), body=True)


def create_trigger(name: str, on: str, event: str) -> Node:
    return CreateTrigger(this=word(name), table=table(on), event=word(event))


def with_body(heading: Node, statements: Iterable[str], declarations: Iterable[str] = ()) -> str:
    """The whole text of a routine or trigger."""
    body = (f"  {line}" for line in statements)
    return "\n".join([to_sql(heading), "AS", *declarations, "BEGIN", *body, "END"])

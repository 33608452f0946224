"""Whether a database's tables and routines are what a program declares. The compiled SQL relies on it."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence

from doomc.codegen import ir
from doomc.codegen.ir.tables import POSITION, Reference
from doomc.codegen.psql.naming import quoted, quoted_routine

from ..firebird import Database
from . import column_types
from .schema import Column, ForeignKey, Relation, Routine, is_overlooked, read_relations, read_routines

_RULES = {"CASCADE": "cascade", "SET NULL": "set null", "SET DEFAULT": "set default"}


def problems(database: Database, needed: Sequence[ir.Table], own_triggers: Collection[str] = ()) -> list[str]:
    """`needed` has the routines too. `own_triggers` are those that the program has put there."""
    tables = [each for each in needed if not _binding(each).procedure]
    called = [each for each in needed if _binding(each).procedure]
    found: list[str] = []
    if tables:
        checker = _Checker(database, tables, own_triggers)
        found += (problem for table in tables for problem in checker.problems(table))
    if called:
        routines = {(each.name, each.kind == "function"): each for each in read_routines(database)}
        for signature in called:
            binding = _binding(signature)
            is_function = binding.called_as == "function"
            if routine := routines.get((binding.name, is_function)):
                found += _check_routine(database, signature, routine)
            else:
                found.append(
                    f"there is no {'function' if is_function else 'procedure'} {quoted_routine(binding.name)}"
                )
    return list(dict.fromkeys(found))


def _binding(table: ir.Table) -> ir.Binding:
    assert table.binding is not None
    return table.binding


def _listed(names: Iterable[str]) -> str:
    return ", ".join(map(quoted, names))


def _equal(alias: str, names: Sequence[str], other_alias: str, others: Sequence[str]) -> str:
    pairs = zip(names, others, strict=True)
    return " AND ".join(f"{alias}.{quoted(a)} = {other_alias}.{quoted(b)}" for a, b in pairs)


class _Checker:
    def __init__(self, database: Database, tables: Sequence[ir.Table], own_triggers: Collection[str]) -> None:
        self.own_triggers = own_triggers
        self.database, self.tables, self.relations = database, tables, read_relations(database)
        self.deletes = any("delete" in _binding(each).uses for each in tables)

    def _has_rows(self, source: str) -> bool:
        return bool(self.database.execute(f"SELECT 1 FROM {source} FETCH FIRST ROW ONLY"))

    def problems(self, table: ir.Table) -> Iterator[str]:
        binding = _binding(table)
        relation, shown = self.relations.get(binding.name), quoted(binding.name)
        if relation is None:
            yield f"there is no table {shown}"
            return
        names = binding.stored_names(table.columns)
        missing = [name for name in names if name not in relation.columns and name != POSITION]
        yield from (f"{shown} has no column {quoted(name)}" for name in missing)
        for field, name in binding.columns.items():
            if name in relation.columns:
                yield from self._check_column(table, field, relation, relation.columns[name])
        if not missing:
            yield from self._check_keys(table, relation)
            for link in binding.links:
                yield from self._check_foreign_key(table, relation, link)
            yield from _check_unenforced(binding, relation)
            yield from self._check_referrers(binding)
        yield from self._check_promises(
            table, relation, [relation.columns[n] for n in names if n in relation.columns]
        )

    def _check_column(self, table: ir.Table, field: str, relation: Relation, column: Column) -> Iterator[str]:
        binding, held = _binding(table), table.columns[field]
        shown = f"{quoted(relation.name)}.{quoted(column.name)}"
        link = next((each for each in binding.links if field in each.columns), None)
        is_padded = field in binding.padded or bool(link and link.is_looked_up)
        if not (
            column_types.holds(held, column.type, is_padded=is_padded)
            or (link and column_types.refers(held, column.type))
        ):
            yield f"{shown} is {column.type}, and its field is not: see `doomc reflect`"
            return
        encoding = binding.encodings.get(field)
        if fault := column_types.encoding_fault(self.database, column.type, encoding):
            yield f"{shown} {fault}"
            return
        if binding.utf8 and column.is_text and not column.is_plain_text:
            yield f"{shown} is not plain UTF8 text, and its class says utf8=True"
        if field in binding.written and (column.type.name == "FLOAT") != (field in binding.single):
            yield f"{shown} is {column.type}: say column(single={field not in binding.single})"
        if field in binding.read_early and column.is_expression:
            yield (
                f"{shown} is computed, and is read amid assignments that are one UPDATE: "
                "read it before or after them"
            )
        # What a foreign key holds is checked in the table that it refers to.
        is_checked = link is not None and link.is_looked_up
        members = binding.members.get(field, ())
        yield from column_types.misfits(
            self.database,
            relation.name,
            column,
            held,
            None if is_checked else members,
            encoding,
            is_padded=is_padded,
        )

    def _check_keys(self, table: ir.Table, relation: Relation) -> Iterator[str]:
        binding, shown = _binding(table), quoted(relation.name)
        key = binding.stored_names(table.key)
        if key == [POSITION]:
            if relation.is_view:
                yield f"{shown} is a view, so it has no {POSITION}: name the fields of its key"
        elif not relation.is_unique(key):
            advice = "add a unique index, or reflect the table again"
            if "find" in binding.uses and self._has_rows(
                f"{shown} GROUP BY {_listed(key)} HAVING COUNT(*) > 1"
            ):
                yield f"{shown} has rows that share a {_listed(key)}, so that can't be its key"
            elif "insert" in binding.uses and not relation.is_view:
                yield f"nothing keeps an insert into {shown} from repeating its key, {_listed(key)}: {advice}"
        if not relation.is_view and binding.uses & {"insert", "write"}:
            for index in table.indexes:
                if not relation.is_unique(names := binding.stored_names(index)):
                    yield f"{shown} has no unique key on {_listed(names)}, and its class says that it has"

    def _check_foreign_key(self, table: ir.Table, relation: Relation, link: Reference) -> Iterator[str]:
        shown, listed, target = quoted(relation.name), _listed(link.names), _binding(link.target).name
        if not link.is_direct and not table.columns[link.columns[0]].nullable:
            nullable = [
                f"{quoted(name)} IS NULL" for name in link.names if relation.columns[name].is_nullable
            ]
            if nullable and self._has_rows(f"{shown} WHERE {' OR '.join(nullable)}"):
                yield f"{shown} has rows where {' OR '.join(nullable)}, which the field's type does not allow"
        if relation.is_view:
            if target in self.relations and self.relations[target].columns.keys() >= set(link.referred):
                given = " AND ".join(f"t.{quoted(name)} IS NOT NULL" for name in link.names)
                found = (
                    f"SELECT 1 FROM {quoted(target)} k WHERE {_equal('k', link.referred, 't', link.names)}"
                )
                if self._has_rows(f"{shown} t WHERE {given} AND NOT EXISTS({found})"):
                    yield f"{shown} has rows whose {listed} refers to nothing: say foreign_key=False"
            return
        keys = _keys_on(relation, link)
        key = next((each for each in keys if _is_same(each, link)), None)
        if key is None and keys:
            yield (
                f"{shown}'s foreign key on {listed} is to {_listed(keys[0].targets)} of {quoted(target)}, "
                f"and its field to {_listed(link.referred)}: see `references` in `doomc reflect`"
            )
        elif key is None:
            yield f"{shown} has no foreign key on {listed}: say so with column(foreign_key=False)"
        else:
            is_changed = link.unique and any(
                _binding(each).name == target and "write" in _binding(each).uses for each in self.tables
            )
            rules = {"on_delete": (self.deletes, key.on_delete, link.on_delete)}
            rules["on_update"] = (bool(is_changed), key.on_update, link.on_update)
            for option, (matters, rule, declared) in rules.items():
                if matters and _RULES.get(rule, "refuse") != declared:
                    event = option.replace("_", " ").upper()
                    yield f"{shown}'s foreign key on {listed} is {event} {rule}: say so with {option}="

    def _check_referrers(self, binding: ir.Binding) -> Iterator[str]:
        """A delete or an update relies on the foreign keys to its table, whether or not they have classes."""
        written = set(binding.stored_names(binding.written)) if "write" in binding.uses else set()
        for relation in self.relations.values():
            for key in (each for each in relation.foreign_keys if each.table == binding.name):
                is_deleted = self.deletes and key.on_delete not in _RULES
                is_changed = key.on_update not in _RULES and not written.isdisjoint(key.targets)
                if (is_deleted or is_changed) and is_overlooked(self.database, key):
                    yield (
                        f"Firebird does not enforce {quoted(relation.name)}'s foreign key on "
                        f"{_listed(key.columns)}: in both keys, put the columns that ignore case first"
                    )

    def _check_promises(self, table: ir.Table, relation: Relation, used: list[Column]) -> Iterator[str]:
        binding, shown = _binding(table), quoted(relation.name)
        is_written = not binding.uses.isdisjoint({"write", "insert"})
        if relation.is_view and not binding.is_view and ("write" in binding.uses or binding.read_early):
            yield f"{shown} is a view: say so with @existing_table(view=True)"
        if binding.triggers:
            return
        promise = "and its class says triggers=False"
        if relation.triggers.difference(self.own_triggers):
            yield f"{shown} has triggers, {promise}"
        if relation.is_view:
            yield f"{shown} is a view, {promise}"
        else:
            yield from (
                f"{shown}.{quoted(each.name)} is computed, {promise}" for each in used if each.is_computed
            )
        others = [_binding(each) for each in self.tables if each is not table]
        twins = [each for each in others if each.name == binding.name]
        if twins and (is_written or any(each.uses & {"write", "insert"} for each in twins)):
            yield f"{shown} has two classes, and one says triggers=False"
        changeable = {each.name for each in used} - set(binding.stored_names(table.key))
        for other in (binding, *others) if "write" in binding.uses else ():
            for key in self.relations[other.name].foreign_keys if other.name in self.relations else ():
                if key.table == relation.name and key.on_update in _RULES and changeable & set(key.targets):
                    yield f"an update of {shown} may change {quoted(other.name)}, {promise}"


def _keys_on(relation: Relation, link: Reference) -> list[ForeignKey]:
    target = _binding(link.target).name
    return [
        key for key in relation.foreign_keys if set(key.columns) == set(link.names) and key.table == target
    ]


def _is_same(key: ForeignKey, link: Reference) -> bool:
    return dict(zip(key.columns, key.targets, strict=True)) == dict(
        zip(link.names, link.referred, strict=True)
    )


def _check_unenforced(binding: ir.Binding, relation: Relation) -> Iterator[str]:
    """Such a field is read as the very key of its row, which a real foreign key need not hold."""
    for link in binding.unenforced:
        if any(link.is_looked_up or not _is_same(key, link) for key in _keys_on(relation, link)):
            shown = quoted(relation.name)
            yield f"{shown} has a foreign key on {_listed(link.names)}, and its field says foreign_key=False"


def _check_routine(database: Database, signature: ir.Table, routine: Routine) -> Iterator[str]:
    binding, shown = _binding(signature), quoted_routine(routine.name)
    if routine.is_legacy:
        return
    results = [name for name in signature.columns if name not in binding.parameters]
    required = sum(each.default is None for each in routine.parameters)
    if not required <= len(binding.parameters) <= len(routine.parameters):
        yield f"{shown} takes {len(routine.parameters)} argument(s), its stand-in {len(binding.parameters)}"
        return
    if len(results) != len(routine.results):
        yield f"{shown} has {len(routine.results)} result(s), its stand-in {len(results)}"
        return
    if binding.called_as == "selectable" and routine.kind != "selectable":
        yield f"{shown} is not selectable, and its stand-in is a generator"
    pairs = (
        *zip(binding.parameters, routine.parameters, strict=False),
        *zip(results, routine.results, strict=True),
    )
    for name, column in pairs:
        held, kind = signature.columns[name], column.type
        what = f"the result of {shown}" if column.name == "RESULT" else f"{quoted(column.name)} of {shown}"
        if name in results:
            fits = column_types.gives(kind, held, is_padded=name in binding.padded)
        else:
            fits = column_types.takes(kind, held)
        if not fits:
            yield f"{what} is {kind}, and its stand-in's is not: see `doomc reflect`"
        elif fault := column_types.encoding_fault(database, kind, binding.encodings.get(name)):
            yield f"{what} {fault}"

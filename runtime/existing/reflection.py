"""Writes the Python that binds a database's tables and declares its routines."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

import attrs

from . import spelling
from .schema import Column, ForeignKey, Relation, Routine, SqlType
from .spelling import Names, sql_name, text

_IMPORTS = {
    "collections.abc": ("Iterator",),
    "datetime": ("date", "datetime"),
    "decimal": ("Decimal",),
    "typing": ("Annotated", "NamedTuple"),
    "doomc.dsl": (
        "Char",
        "ExistingRow",
        "MaxLen",
        "Numeric",
        "column",
        "existing_routine",
        "existing_table",
        "i16",
        "i32",
    ),
}
_IN_USE = {*(name for names in _IMPORTS.values() for name in names), "int", "str", "bytes", "bool", "float"}
_IN_USE |= {"annotations", "Exception", "NotImplementedError"}
_OF_ROWS = {"id", "get", "find", "all", "where", "between", "clear", "delete", "self", "cls"}
_RULES = {"CASCADE": "cascade", "SET NULL": "set null"}
_HEADING = '"""The database\'s own tables and routines. `doomc reflect` wrote this, and it may be edited."""'


@attrs.frozen
class _Field:
    """One column or, for a `reference`, those of a foreign key in the order of its table's key."""

    columns: tuple[str, ...]
    reference: ForeignKey | None = None


def python_for(relations: Sequence[Relation], routines: Sequence[Routine]) -> str:
    writer = _Writer(relations)
    blocks = [*map(writer.table, relations), *(block for each in routines for block in writer.routine(each))]
    aliases = "\n".join(f"{name} = {annotation}" for name, annotation in writer.domains.values())
    body = "\n\n\n".join(filter(None, [aliases, *writer.exceptions.values(), *blocks]))
    code = re.sub(r"""#.*|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'""", "", body)
    imports = [
        "\n" * module.startswith("doomc") + f"from {module} import {', '.join(used)}"
        for module, names in _IMPORTS.items()
        if (used := [name for name in names if re.search(rf"\b{name}\b", code)])
    ]
    head = "\n\n".join(
        filter(None, [_HEADING, "from __future__ import annotations", "\n".join(imports).strip()])
    )
    return head + ("\n\n" if aliases else "\n\n\n") * bool(body) + body + "\n"


def _is_usable(column: Column) -> bool:
    return not column.is_computed and spelling.annotation(column.type) is not None


def _comment(words: str) -> str:
    return "# " + "".join(each if each.isprintable() else "?" for each in words)


class _Writer:
    def __init__(self, relations: Sequence[Relation]) -> None:
        self.relations = {each.name: each for each in relations}
        self.names = Names(_IN_USE)
        self.classes = {name: self.names.camel(name) for name in self.relations}
        self.domains: dict[str, tuple[str, str]] = {}
        self.exceptions: dict[str, str] = {}
        self._errors: dict[str, str] = {}
        self._keys: dict[str, list[_Field] | None] = {}

    def _type(self, kind: SqlType) -> str:
        annotation = spelling.annotation(kind) or ""
        if kind.domain and kind.domain not in self.domains:
            self.domains[kind.domain] = (self.names.camel(kind.domain), annotation)
        return self.domains[kind.domain][0] if kind.domain else annotation

    def _declared_key(self, relation: Relation) -> tuple[str, ...]:
        for key in (relation.primary_key, *relation.unique):
            columns = [relation.columns[name] for name in key]
            is_whole = key == relation.primary_key or not any(each.is_nullable for each in columns)
            if (
                key
                and is_whole
                and all(_is_usable(each) and spelling.annotation(each.type) != "float" for each in columns)
            ):
                return key
        return ()

    def _key_columns(self, relation: Relation) -> tuple[str, ...]:
        """With no key in the database, the columns that can't be NULL together, or else all."""
        able = [
            each
            for each in relation.columns.values()
            if _is_usable(each) and each.type.name not in ("BLOB", "FLOAT", "DOUBLE PRECISION")
        ]
        return self._declared_key(relation) or tuple(
            each.name for each in [c for c in able if not c.is_nullable] or able
        )

    def _key(self, relation: Relation) -> list[_Field] | None:
        """None while it is being worked out, so that a key never refers to itself."""
        if relation.name not in self._keys:
            self._keys[relation.name] = None
            self._keys[relation.name] = self._fields(relation, self._key_columns(relation))
        return self._keys[relation.name]

    def _fields(self, relation: Relation, names: Sequence[str]) -> list[_Field]:
        """Fields for some columns. A foreign key among them is one field, if it can be."""
        fields: list[_Field] = []
        for name in names:
            taken = {column for field in fields for column in field.columns}
            if name not in taken:
                free = [
                    key
                    for key in relation.foreign_keys
                    if name in key.columns and set(key.columns) <= set(names) - taken
                ]
                fields.append(
                    next(filter(None, (self._reference(relation, key) for key in free)), _Field((name,)))
                )
        return fields

    def _reference(self, relation: Relation, key: ForeignKey) -> _Field | None:
        target = self.relations.get(key.table)
        fields = target and self._key(target)
        order = [column for field in fields or () for column in field.columns]
        if not target or sorted(order) != sorted(key.targets) or key.on_delete == "SET DEFAULT":
            return None
        own = [relation.columns[key.columns[key.targets.index(name)]] for name in order]
        is_alike = all(
            column.type == target.columns[name].type for column, name in zip(own, order, strict=True)
        )
        is_plain = all(column.default is None and not column.is_identity for column in own)
        if not is_alike or not is_plain or len({column.is_nullable for column in own}) > 1:
            return None
        return _Field(tuple(column.name for column in own), key)

    def table(self, relation: Relation) -> str:
        key = self._key(relation)
        if not key:
            return _comment(f"{relation.name} has no column that can be a key.")
        keyed = {column for field in key for column in field.columns}
        usable = [name for name, each in relation.columns.items() if _is_usable(each) and name not in keyed]
        order = list(relation.columns)
        fields = sorted(
            [*key, *self._fields(relation, usable)], key=lambda field: order.index(field.columns[0])
        )
        is_id = key == [_Field(key[0].columns[:1])] and key[0].columns[0].upper() == "ID"
        own = Names(_IN_USE | _OF_ROWS)
        names = {
            field: "id" if is_id and field in key else own.snake(_wanted_name(field)) for field in fields
        }
        lines = [self._field(relation, field, names[field], field in key) for field in fields]
        lines += (
            _comment(f"{name} is left out: it is {'computed' if each.is_computed else each.type}.")
            for name, each in relation.columns.items()
            if not _is_usable(each)
        )
        options = [sql_name(relation.name), *[f"key={_listed([names[each] for each in key])}"] * (not is_id)]
        covers = (
            [each for each in fields if set(each.columns) <= set(columns)] for columns in relation.unique
        )
        unique = [
            _listed([names[each] for each in cover])
            for cover, columns in zip(covers, relation.unique, strict=True)
            if sum(len(each.columns) for each in cover) == len(columns) and set(columns) != keyed
        ]
        options += [f"unique=[{', '.join(dict.fromkeys(unique))}]"] * bool(unique)
        options += ["triggers=False"] * (not relation.has_triggers and not relation.is_view)
        texts = [each for each in relation.columns.values() if each.is_text and _is_usable(each)]
        options += ["utf8=True"] * (bool(texts) and all(each.is_plain_text for each in texts))
        guess = [
            _comment("The database has no key for this: rows that are alike in these fields count as one.")
        ]
        heading = [
            f"@existing_table({', '.join(options)})",
            f"class {self.classes[relation.name]}(ExistingRow):",
        ]
        return "\n".join(
            [*guess * (not self._declared_key(relation)), *heading, *(f"    {each}" for each in lines)]
        )

    def _field(self, relation: Relation, field: _Field, name: str, is_key: bool) -> str:
        first = relation.columns[field.columns[0]]
        is_optional = first.is_nullable and not is_key
        kind = self.classes[field.reference.table] if field.reference else self._type(first.type)
        options = [sql_name(each) for each in field.columns if field.columns != (name.upper(),)]
        default = spelling.constant(first.default, first.type) if first.default else "None"
        default = None if default == "None" and not is_optional else default
        if first.is_identity or (first.name in relation.filled and spelling.stand_in(first.type) == "int"):
            options, default = [*options, "generated=True"], None
        elif first.default and default is None and first.default.upper() != "NULL":
            options.append(f"generated={spelling.stand_in(first.type)}")
        if field.reference and field.reference.on_delete in _RULES:
            options.append(f'on_delete="{_RULES[field.reference.on_delete]}"')
        value = (
            f"column({', '.join([*options, *[f'default={default}'] * bool(default)])})"
            if options
            else default
        )
        note = "  # FLOAT: the database rounds it to single precision" * (first.type.name == "FLOAT")
        return f"{name}: {kind}{' | None' * is_optional}{f' = {value}' * bool(value)}{note}"

    def routine(self, routine: Routine) -> Iterator[str]:
        if odd := [each for each in (*routine.parameters, *routine.results) if not _is_usable(each)]:
            yield _comment(f"{routine.name} is left out: its {odd[0].name} is {odd[0].type}.")
            return

        def typed(columns: list[Column]) -> list[str]:
            names = Names(_IN_USE)
            return [f"{names.snake(each.name)}: {self._optional(each)}" for each in columns]

        result = self._optional(routine.results[0]) if routine.results else "None"
        if len(routine.results) > 1:
            result = self.names.camel(routine.name, "Result")
            yield "\n    ".join([f"class {result}(NamedTuple):", *typed(routine.results)])
        is_selectable = routine.kind == "selectable" and bool(routine.results)
        options = [
            sql_name(routine.name),
            *["procedure=True"] * (routine.kind == "procedure" and len(routine.results) == 1),
        ]
        if routine.exceptions and not is_selectable:
            pairs = (f"{sql_name(each)}: {self._exception(each)}" for each in sorted(routine.exceptions))
            options.append(f"raises={{{', '.join(pairs)}}}")
        lines = [
            f"@existing_routine({', '.join(options)})",
            f"def {self.names.snake(routine.name)}({', '.join(typed(routine.parameters))}) -> "
            + (f"Iterator[{result}]:" if is_selectable else f"{result}:"),
            '    raise NotImplementedError("write what it does here, for runs in Python")',
        ]
        yield "\n".join(lines + ["    yield"] * is_selectable)

    def _optional(self, column: Column) -> str:
        return self._type(column.type) + " | None" * column.is_nullable

    def _exception(self, name: str) -> str:
        if name not in self._errors:
            self._errors[name] = self.names.camel(name, "Error")
            self.exceptions[name] = f"class {self._errors[name]}(Exception):\n    pass"
        return self._errors[name]


def _wanted_name(field: _Field) -> str:
    if not field.reference:
        return field.columns[0]
    if len(field.columns) > 1 or field.columns[0].upper() == "ID":
        return field.reference.table
    return re.sub(r"(?i)(?<=.)[ _](id|no|code)$", "", field.columns[0])


def _listed(names: list[str]) -> str:
    return text(names[0]) if len(names) == 1 else f"({', '.join(map(text, names))})"

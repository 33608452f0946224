"""Writes the Python that binds a database's tables and declares its routines."""

from __future__ import annotations

import builtins
import re
from collections.abc import Container, Iterator, Mapping, Sequence
from typing import NamedTuple

import attrs

from doomc.codegen import manifest
from doomc.codegen.ir.tables import routine_parts
from doomc.dsl.existing import character_set
from doomc.dsl.stand_ins import qualified, routine_name

from ..firebird import Database
from . import python_syntax
from .column_types import is_encoding
from .named_objects import read_exceptions, read_sequences
from .python_syntax import Names, sql_name, text
from .schema import Column, ForeignKey, Relation, Routine, SqlType, read_relations, read_routines

_IMPORTS = {
    "collections.abc": ("Iterator",),
    "datetime": ("UTC", "date", "datetime", "time"),
    "decimal": ("Decimal",),
    "typing": ("Annotated", "NamedTuple"),
    "doomc.dsl": (
        "AwareDatetime",
        "Blob",
        "Char",
        "ExistingRow",
        "MaxLen",
        "TextBlob",
        "Numeric",
        "column",
        "existing_exception",
        "existing_routine",
        "existing_sequence",
        "existing_table",
        "i16",
        "i32",
    ),
}
_IN_USE = {*(name for names in _IMPORTS.values() for name in names), "int", "str", "bytes", "bool", "float"}
_IN_USE |= {"annotations", "Exception", "NotImplementedError"}
_IN_USE |= {name for name in dir(builtins) if name.endswith("Error")}
_IN_USE |= {"ConstraintError", "DuplicateRowError", "MissingRowError"}
_OF_ROWS = {"id", "get", "find", "all", "where", "between", "clear", "delete", "self", "cls"}
_RULES = {"CASCADE": "cascade", "SET NULL": "set null"}
_REFUSING = ("RESTRICT", "NO ACTION")
_POSITION = "position"
_HEADING = '"""The database\'s own tables and routines. `doomc reflect` wrote this, and it may be edited."""'


@attrs.frozen
class _Field:
    """One column or, for a `reference`, those of a foreign key."""

    columns: tuple[str, ...]
    reference: ForeignKey | None = None


class Reflection(NamedTuple):
    source: str
    warnings: list[str]
    """What must be edited before the source can be loaded."""
    tables: int
    routines: int


class ReflectionError(Exception):
    """What was asked for is not in the database."""


def reflect_database(
    database: Database, names: Sequence[str], encoding: str | None, *, left_out: Container[str]
) -> Reflection:
    """Of the named objects, which may be packages. By default, of all but views and those `left_out`."""
    if encoding and not is_encoding(database, encoding.upper()):
        raise ReflectionError(f"{encoding} is not one of Firebird's character sets, such as WIN1252")
    relations = list(read_relations(database).values())
    routines = [each for each in read_routines(database) if not each.is_legacy]
    sequences, exceptions = read_sequences(database), read_exceptions(database)
    others = [*(routine_parts(each.name)[0] for each in routines), *sequences, *exceptions]
    known = {*(each.name for each in relations), *(each.name for each in routines), *others}
    try:
        wanted = {name if name in known else _as_stored(name) for name in names}
    except ValueError as error:
        raise ReflectionError(str(error)) from error
    if missing := wanted - known:
        raise ReflectionError(
            f"{database.location} has no table, view, routine, sequence or exception called {min(missing)}"
        )
    if not wanted:
        usual = [each.name for each in relations if not each.is_view] + others
        wanted = {name for name in usual if name not in left_out and not name.startswith(("DOOMC$", "RDB$"))}
    return python_for(
        [each for each in relations if each.name in wanted],
        [each for each in routines if not wanted.isdisjoint({each.name, routine_parts(each.name)[0]})],
        character_set(encoding),
        sequences={name: each for name, each in sequences.items() if name in wanted},
        exceptions={name: message for name, message in exceptions.items() if name in wanted},
    )


def _as_stored(name: str) -> str:
    parts = routine_parts(routine_name(name))
    return parts[0] if len(parts) == 1 else qualified(*parts)


def python_for(
    relations: Sequence[Relation],
    routines: Sequence[Routine],
    encoding: str | None = None,
    *,
    sequences: Mapping[str, manifest.Sequence] | None = None,
    exceptions: Mapping[str, str] | None = None,
) -> Reflection:
    """`encoding` is that of all text in CHARACTER SET NONE. `exceptions` has the message of each."""
    writer = _Writer(relations, encoding)
    for name, message in (exceptions or {}).items():
        writer.exception(name, message)
    blocks = [*map(writer.table, relations), *(block for each in routines for block in writer.routine(each))]
    domains = "\n".join(f"{name} = {annotation}" for name, annotation in writer.domains.values())
    counters = "\n".join(writer.sequence(*each) for each in (sequences or {}).items())
    aliases = "\n\n".join(filter(None, [domains, counters]))
    body = "\n\n\n".join(filter(None, [aliases, *writer.exceptions.values(), *blocks]))
    code = re.sub(r"""#.*|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'""", "", body)
    imports = []
    for module, names in _IMPORTS.items():
        if module.startswith("doomc"):
            imports.append("")
        if used := [name for name in names if re.search(rf"\b{name}\b", code)]:
            imports.append(f"from {module} import {', '.join(used)}")
    head = "\n\n".join(
        filter(None, [_HEADING, "from __future__ import annotations", "\n".join(imports).strip()])
    )
    gap = "\n\n" if aliases else "\n\n\n"
    source = f"{head}{gap}{body}\n" if body else f"{head}\n"
    return Reflection(source, writer.warnings, len(relations), len(routines))


def _is_usable(column: Column) -> bool:
    return not column.is_computed and python_syntax.annotation(column.type) is not None


def _comment(words: str) -> str:
    return "# " + "".join(each if each.isprintable() else "?" for each in words)


class _Writer:
    def __init__(self, relations: Sequence[Relation], encoding: str | None) -> None:
        self.encoding = encoding
        self.warnings: list[str] = []
        self._layouts: dict[str, dict[_Field, str]] = {}
        self.relations = {each.name: each for each in relations}
        self.names = Names(_IN_USE)
        self.classes = {name: self.names.camel(name) for name in self.relations}
        self.domains: dict[str, tuple[str, str]] = {}
        self.exceptions: dict[str, str] = {}
        self._errors: dict[str, str] = {}
        self._keys: dict[str, list[_Field] | None] = {}

    def _type(self, kind: SqlType) -> str:
        annotation = python_syntax.annotation(kind) or ""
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
                and all(
                    _is_usable(each) and python_syntax.annotation(each.type) != "float" for each in columns
                )
            ):
                return key
        return ()

    def _key(self, relation: Relation) -> list[_Field] | None:
        """None while it is being worked out, so that a key never refers to itself. It is never guessed."""
        if relation.name not in self._keys:
            self._keys[relation.name] = None
            self._keys[relation.name] = self._fields(relation, self._declared_key(relation))
        return self._keys[relation.name]

    def _fields(self, relation: Relation, names: Sequence[str]) -> list[_Field]:
        """Fields for some columns. A foreign key among them is one field, if it can be."""
        fields: list[_Field] = []
        for name in names:
            taken = {column for field in fields for column in field.columns}
            if name not in taken:
                references = (
                    _Field(key.columns, key)
                    for key in relation.foreign_keys
                    if name in key.columns and set(key.columns) <= set(names) - taken
                    if self._can_refer(relation, key)
                )
                fields.append(next(references, _Field((name,))))
        return fields

    def _can_refer(self, relation: Relation, key: ForeignKey) -> bool:
        target = self.relations.get(key.table)
        if not target or not self._key(target) or "SET DEFAULT" in (key.on_delete, key.on_update):
            return False
        own, referred = [relation.columns[name] for name in key.columns], set(key.targets)
        # Each field of the other class must be all inside what is referred to, or all outside.
        is_whole = referred == set(self._declared_key(target)) or all(
            referred.isdisjoint(other.columns) or referred.issuperset(other.columns)
            for other in target.foreign_keys
        )
        is_plain = all(
            each.default is None and not each.is_identity and each.type.name != "FLOAT" for each in own
        )
        is_usable = all(_is_usable(target.columns[name]) for name in referred)
        is_optional = {column.is_nullable for column in own}
        is_emptied = key.on_delete == "SET NULL" and is_optional != {True}
        return is_whole and is_plain and is_usable and len(is_optional) == 1 and not is_emptied

    def _layout(self, relation: Relation) -> dict[_Field, str]:
        """The fields with their names, in the order of the columns."""
        if relation.name not in self._layouts:
            key = self._key(relation) or []
            keyed = {column for field in key for column in field.columns}
            usable = [
                name for name, each in relation.columns.items() if _is_usable(each) and name not in keyed
            ]
            order = list(relation.columns)
            fields = sorted(
                [*key, *self._fields(relation, usable)], key=lambda each: order.index(each.columns[0])
            )
            is_id = len(key) == 1 and not key[0].reference and key[0].columns[0].upper() == "ID"
            own = Names(_IN_USE | _OF_ROWS | ({_POSITION} if not key else set()))
            self._layouts[relation.name] = {
                field: "id" if is_id and field in key else own.snake(_wanted_name(field)) for field in fields
            }
        return self._layouts[relation.name]

    def _covering(self, relation: Relation, columns: Sequence[str]) -> list[_Field]:
        """The fields that have just these columns, if there are any."""
        key = self._key(relation) or []
        fields = key if set(columns) == set(self._declared_key(relation)) else self._layout(relation)
        cover = [each for each in fields if set(each.columns) <= set(columns)]
        return cover if sum(len(each.columns) for each in cover) == len(columns) else []

    def _in_order(self, field: _Field) -> list[str]:
        """A reference names its columns in the order of the fields that it refers to."""
        if not (key := field.reference):
            return list(field.columns)
        cover = self._covering(self.relations[key.table], key.targets)
        return [key.columns[key.targets.index(name)] for each in cover for name in self._in_order(each)]

    def table(self, relation: Relation) -> str:
        key, names = self._key(relation) or [], self._layout(relation)
        texts = [each for each in relation.columns.values() if each.is_text and _is_usable(each)]
        unknown = [each.name for each in texts if each.type.has_no_encoding]
        encoding = self.encoding if len(unknown) == len(texts) else None
        lines = [self._field(relation, field, name, field in key, encoding) for field, name in names.items()]
        lines += (
            _comment(f"{name} is left out: it is {'computed' if each.is_computed else each.type}.")
            for name, each in relation.columns.items()
            if not _is_usable(each)
        )
        options, notes = [sql_name(relation.name)], self._lacking_encoding(relation.name, unknown)
        if relation.is_view:
            options += ["key=...", "view=True"]
            notes.append(
                self._warn(f"{relation.name} is a view: name the fields that tell its rows apart, as key=")
            )
        elif not key:
            options.append(f"key={text(_POSITION)}")
            notes.append(_comment("The table has no key, so a row is known by its place in the file."))
            lines.insert(0, f'{_POSITION}: int = column("RDB$DB_KEY", generated=True)')
        elif names[key[0]] != "id":
            options.append(f"key={_listed([names[each] for each in key])}")
        covers = (self._covering(relation, columns) for columns in (relation.primary_key, *relation.unique))
        unique = [_listed([names[each] for each in cover]) for cover in covers if cover and cover != key]
        if unique:
            options.append(f"unique=[{', '.join(dict.fromkeys(unique))}]")
        if not (relation.triggers or relation.is_view or self._updates_others(relation)):
            options.append("triggers=False")
        if texts and all(each.is_plain_text for each in texts):
            options.append("utf8=True")
        if texts and encoding:
            options.append(f"encoding={text(encoding)}")
        heading = [
            f"@existing_table({', '.join(options)})",
            f"class {self.classes[relation.name]}(ExistingRow):",
        ]
        return "\n".join([*notes, *heading, *(f"    {each}" for each in lines or ["pass"])])

    def _updates_others(self, relation: Relation) -> bool:
        """Whether a foreign key passes on a change of a column that can be assigned."""
        fixed = set(self._declared_key(relation))
        return any(
            key.table == relation.name
            and key.on_update not in _REFUSING
            and not fixed.issuperset(key.targets)
            for other in self.relations.values()
            for key in other.foreign_keys
        )

    def _warn(self, words: str) -> str:
        self.warnings.append(_comment(words).removeprefix("# "))
        return _comment(words)

    def _lacking_encoding(self, owner: str, names: list[str]) -> list[str]:
        if not names or self.encoding:
            return []
        words = (
            f"{owner} has text in CHARACTER SET NONE ({', '.join(names)}): name its encoding, with --encoding"
        )
        return [self._warn(words)]

    def _field(self, relation: Relation, field: _Field, name: str, is_key: bool, encoding: str | None) -> str:
        first, key, columns = relation.columns[field.columns[0]], field.reference, self._in_order(field)
        is_optional = first.is_nullable and not is_key
        kind = self.classes[key.table] if key else self._type(first.type)
        options = [sql_name(each) for each in columns if columns != [name.upper()]]
        default = python_syntax.constant(first.default, first.type) if first.default else "None"
        default = None if default == "None" and not is_optional else default
        is_numbered = (
            first.name in relation.filled and python_syntax.stand_in(first.type) == "int" and not key
        )
        if (first.is_identity and not first.type.is_decimal) or is_numbered:
            options, default = [*options, "generated=True"], None
        elif first.is_identity or (first.default and default is None and first.default.upper() != "NULL"):
            options, default = [*options, f"generated={python_syntax.stand_in(first.type)}"], None
        if key:
            options += self._rules(key)
        elif first.type.name == "FLOAT":
            options.append("single=True")
        elif first.type.has_no_encoding and self.encoding and not encoding:
            options.append(f"encoding={text(self.encoding)}")
        if options and default:
            options.append(f"default={default}")
        value = f"column({', '.join(options)})" if options else default
        declared = f"{name}: {kind} | None" if is_optional else f"{name}: {kind}"
        return f"{declared} = {value}" if value else declared

    def _rules(self, key: ForeignKey) -> Iterator[str]:
        target = self.relations[key.table]
        if key.on_delete in _RULES:
            yield f'on_delete="{_RULES[key.on_delete]}"'
        if set(key.targets) != set(self._declared_key(target)):
            names = self._layout(target)
            yield f"references={_listed([names[each] for each in self._covering(target, key.targets)])}"
            if key.on_update in _RULES:
                yield f'on_update="{_RULES[key.on_update]}"'

    def routine(self, routine: Routine) -> Iterator[str]:
        if odd := [each for each in (*routine.parameters, *routine.results) if not _is_usable(each)]:
            yield _comment(f"{routine.name} is left out: its {odd[0].name} is {odd[0].type}.")
            return

        def typed(columns: list[Column]) -> list[str]:
            names = Names(_IN_USE)
            return [f"{names.snake(each.name)}: {self._optional(each)}" for each in columns]

        result = self._optional(routine.results[0]) if routine.results else "None"
        if len(routine.results) > 1:
            result = self.names.camel(f"{routine.name} result")
            yield "\n    ".join([f"class {result}(NamedTuple):", *typed(routine.results)])
        is_selectable = routine.kind == "selectable" and bool(routine.results)
        options = [sql_name(*routine_parts(routine.name))]
        if routine.kind == "procedure" and len(routine.results) == 1:
            options.append("procedure=True")
        if routine.exceptions and not is_selectable:
            pairs = (f"{sql_name(each)}: {self.exception(each)}" for each in sorted(routine.exceptions))
            options.append(f"raises={{{', '.join(pairs)}}}")
        texts = [each for each in (*routine.parameters, *routine.results) if each.is_text]
        unknown = [each.name for each in texts if each.type.has_no_encoding]
        if unknown and self.encoding:
            options.append(f"encoding={text(self.encoding)}")
        lines = [
            *self._lacking_encoding(routine.name, unknown),
            f"@existing_routine({', '.join(options)})",
            f"def {self.names.snake(routine.name)}({', '.join(typed(routine.parameters))}) -> "
            + (f"Iterator[{result}]:" if is_selectable else f"{result}:"),
            '    raise NotImplementedError("write what it does here, for runs in Python")',
        ]
        if is_selectable:
            lines.append("    yield from ()")
        yield "\n".join(lines)

    def _optional(self, column: Column) -> str:
        kind = self._type(column.type)
        return f"{kind} | None" if column.is_nullable else kind

    def sequence(self, name: str, sequence: manifest.Sequence) -> str:
        options = {"start": sequence.start, "increment": sequence.increment}
        given = [sql_name(name), *(f"{option}={n}" for option, n in options.items() if n != 1)]
        return f"{self.names.snake(name)} = existing_sequence({', '.join(given)})"

    def exception(self, name: str, message: str = "") -> str:
        if name not in self._errors:
            self._errors[name] = self.names.camel(name, "Error")
            body = f"pass  {_comment(message)}".removesuffix("# ").rstrip()
            self.exceptions[name] = (
                f"@existing_exception({sql_name(name)})\nclass {self._errors[name]}(Exception):\n    {body}"
            )
        return self._errors[name]


def _wanted_name(field: _Field) -> str:
    if not field.reference:
        return field.columns[0]
    if len(field.columns) > 1 or field.columns[0].upper() == "ID":
        return field.reference.table
    return re.sub(r"(?i)(?<=.)[ _](id|no|code)$", "", field.columns[0])


def _listed(names: list[str]) -> str:
    return text(names[0]) if len(names) == 1 else f"({', '.join(map(text, names))})"

"""Reads a database's own tables, keys and routines from Firebird's catalogue."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterable
from typing import Any

import attrs

from doomc.dsl.stand_ins import qualified

from ..firebird import Database

_TYPES = {
    7: "SMALLINT",
    8: "INTEGER",
    16: "BIGINT",
    26: "INT128",
    10: "FLOAT",
    27: "DOUBLE PRECISION",
    23: "BOOLEAN",
    12: "DATE",
    13: "TIME",
    35: "TIMESTAMP",
    28: "TIME WITH TIME ZONE",
    29: "TIMESTAMP WITH TIME ZONE",
    24: "DECFLOAT",
    25: "DECFLOAT",
    14: "CHAR",
    37: "VARCHAR",
    261: "BLOB",
}
INTEGER_BITS = {"SMALLINT": 16, "INTEGER": 32, "BIGINT": 64}
_DIGITS = {"SMALLINT": 4, "INTEGER": 9, "BIGINT": 18, "INT128": 38}
_NONE, _OCTETS, _TEXT_BLOB, _SELECTABLE, _INSERT = 0, 1, 1, 1, 1
_NUMBERING = re.compile(
    r'(?i)new\s*\.\s*("[^"]+"|[\w$]+)\s*=\s*(?:coalesce\s*\([^;]*?)?(?:gen_id|next\s+value)'
)
_STRINGS = ("CHAR", "VARCHAR", "BLOB")
_WITHIN_UTF8 = (2, 4)  # ASCII and UTF8
_PACKAGE = "TRIM(TRAILING FROM rdb$package_name)"
_IS_CALLABLE = (
    "IIF(rdb$package_name IS NULL, COALESCE(rdb$system_flag, 0), COALESCE(rdb$private_flag, 0)) = 0"
)
_FIELD = """f.rdb$field_type, f.rdb$field_sub_type, f.rdb$field_scale, f.rdb$field_precision,
  COALESCE(f.rdb$character_length, f.rdb$field_length), f.rdb$character_set_id, f.rdb$dimensions,
  IIF(f.rdb$system_flag = 0 AND f.rdb$field_name NOT STARTING 'RDB$',
    TRIM(TRAILING FROM f.rdb$field_name), NULL)"""


@attrs.frozen
class SqlType:
    """A NUMERIC has the `name` of the integer that holds it. `size` is its digits, or a string's length."""

    name: str
    size: int = 0
    scale: int = 0
    is_binary: bool = False
    domain: str | None = attrs.field(default=None, eq=False)
    is_utf8: bool = attrs.field(default=False, eq=False)
    has_no_encoding: bool = attrs.field(default=False, eq=False)

    @classmethod
    def of(cls, *field: Any) -> SqlType:
        code, subtype, scale, precision, length, charset, dimensions, domain = field
        name = "ARRAY" if dimensions else _TYPES.get(code, f"type {code}")
        if name in _DIGITS:
            return cls(name, precision or _DIGITS[name], -(scale or 0), domain=domain)
        is_binary = subtype != _TEXT_BLOB if name == "BLOB" else charset == _OCTETS
        return cls(
            name,
            length if "CHAR" in name else 0,
            0,
            is_binary,
            domain,
            "CHAR" in name and charset in _WITHIN_UTF8,
            name in _STRINGS and not is_binary and (charset or _NONE) == _NONE,
        )

    @property
    def is_string(self) -> bool:
        return self.name in _STRINGS

    @property
    def is_decimal(self) -> bool:
        return bool(self.scale) or self.name == "INT128"

    def __str__(self) -> str:
        if self.scale:
            return f"NUMERIC({self.size}, {self.scale})"
        return f"{self.name}({self.size})" if "CHAR" in self.name else self.name


@attrs.frozen
class Column:
    """Of a table, or of a routine's parameters or results. `default` is SQL.

    A table's column that `is_computed`, and a view's that is more than a table's column, `is_expression`.
    """

    name: str
    type: SqlType
    is_nullable: bool
    default: str | None = None
    is_identity: bool = False
    is_computed: bool = False
    is_collated: bool = False
    is_expression: bool = False

    @property
    def is_text(self) -> bool:
        return self.type.is_string and not self.type.is_binary

    @property
    def is_plain_text(self) -> bool:
        return self.type.is_utf8 and not self.is_collated


@attrs.frozen
class ForeignKey:
    columns: tuple[str, ...]
    table: str
    targets: tuple[str, ...]
    on_delete: str
    on_update: str


@attrs.define
class Relation:
    """`filled` columns are given a value by a trigger before an insert."""

    name: str
    is_view: bool
    columns: dict[str, Column] = attrs.Factory(dict)
    primary_key: tuple[str, ...] = ()
    unique: list[tuple[str, ...]] = attrs.Factory(list)
    foreign_keys: list[ForeignKey] = attrs.Factory(list)
    triggers: set[str] = attrs.Factory(set)
    filled: set[str] = attrs.Factory(set)

    def is_unique(self, columns: Iterable[str]) -> bool:
        """Whether the database keeps two rows from having the same values in these."""
        names = set(columns)
        return any(key and names.issuperset(key) for key in (self.primary_key, *self.unique))


@attrs.define
class Routine:
    """Its name is `qualified` by its package's."""

    name: str
    kind: str  # "function", "procedure" or "selectable"
    parameters: list[Column] = attrs.Factory(list)
    results: list[Column] = attrs.Factory(list)
    exceptions: list[str] = attrs.Factory(list)
    is_legacy: bool = False
    """A UDF, whose parameters the catalogue describes in another way."""


def _default(source: str | None) -> str | None:
    return source and re.sub(r"(?is)^\s*(default|=)\s*", "", source).strip()


def read_relations(database: Database) -> dict[str, Relation]:
    relations: dict[str, Relation] = {}
    for table, is_view, name, required, default, identity, computed, collated, *field in database.execute(
        f"""SELECT TRIM(TRAILING FROM r.rdb$relation_name), r.rdb$view_blr IS NOT NULL,
              TRIM(TRAILING FROM c.rdb$field_name), COALESCE(c.rdb$null_flag, f.rdb$null_flag, 0),
              COALESCE(c.rdb$default_source, f.rdb$default_source), c.rdb$identity_type IS NOT NULL,
              f.rdb$computed_blr IS NOT NULL, COALESCE(c.rdb$collation_id, f.rdb$collation_id, 0) <> 0,
              {_FIELD}
            FROM rdb$relations r JOIN rdb$relation_fields c ON c.rdb$relation_name = r.rdb$relation_name
            JOIN rdb$fields f ON f.rdb$field_name = c.rdb$field_source
            WHERE COALESCE(r.rdb$system_flag, 0) = 0 ORDER BY r.rdb$relation_name, c.rdb$field_position"""
    ):
        relation = relations.setdefault(table, Relation(table, is_view))
        kind = SqlType.of(*field)
        relation.columns[name] = Column(
            name,
            kind,
            not required,
            _default(default),
            identity,
            computed and not is_view,
            collated,
            computed,
        )
    _read_keys(database, relations)
    for table, kind, source, name in database.execute(
        """SELECT TRIM(TRAILING FROM rdb$relation_name), rdb$trigger_type, rdb$trigger_source,
             TRIM(TRAILING FROM rdb$trigger_name)
           FROM rdb$triggers
           WHERE COALESCE(rdb$system_flag, 0) = 0 AND COALESCE(rdb$trigger_inactive, 0) = 0"""
    ):
        if table in relations:
            relations[table].triggers.add(name)
            # A new number is the one thing that a trigger is recognised as giving.
            numbered = _NUMBERING.findall(source or "")
            if _is_before_insert(kind):
                relations[table].filled.update(
                    each[1:-1] if each[0] == '"' else each.upper() for each in numbered
                )
    return relations


def _is_before_insert(trigger_type: int) -> bool:
    """The type plus one has a bit for AFTER, and then two bits for each of up to three events."""
    bits = trigger_type + 1
    return not bits & 1 and _INSERT in (bits >> shift & 3 for shift in (1, 3, 5))


def _read_keys(database: Database, relations: dict[str, Relation]) -> None:
    # A partial index is no key. Firebird 4's files have none, nor the column.
    has_partial = database.execute(
        """SELECT 1 FROM rdb$relation_fields
           WHERE rdb$relation_name = 'RDB$INDICES' AND rdb$field_name = 'RDB$CONDITION_BLR'"""
    )
    is_whole = "i.rdb$condition_blr IS NULL" if has_partial else "TRUE"
    rows = database.execute(
        f"""SELECT TRIM(TRAILING FROM i.rdb$index_name), TRIM(TRAILING FROM i.rdb$relation_name),
             TRIM(c.rdb$constraint_type), TRIM(TRAILING FROM i.rdb$foreign_key), TRIM(r.rdb$delete_rule),
             TRIM(r.rdb$update_rule), TRIM(TRAILING FROM s.rdb$field_name)
           FROM rdb$indices i JOIN rdb$index_segments s ON s.rdb$index_name = i.rdb$index_name
           LEFT JOIN rdb$relation_constraints c ON c.rdb$index_name = i.rdb$index_name
           LEFT JOIN rdb$ref_constraints r ON r.rdb$constraint_name = c.rdb$constraint_name
           WHERE COALESCE(i.rdb$system_flag, 0) = 0 AND COALESCE(i.rdb$index_inactive, 0) = 0
             AND {is_whole} AND (i.rdb$unique_flag = 1 OR i.rdb$foreign_key IS NOT NULL)
           ORDER BY i.rdb$index_name, s.rdb$field_position"""
    )
    indexes: dict[str, Any] = {
        head[0]: (*head[1:], tuple(row[-1] for row in segments))
        for head, segments in itertools.groupby(rows, key=lambda row: row[:-1])
    }
    for table, constraint, target, on_delete, on_update, columns in indexes.values():
        if table not in relations:
            continue
        if target in indexes:
            relations[table].foreign_keys.append(
                ForeignKey(columns, indexes[target][0], indexes[target][-1], on_delete, on_update)
            )
        elif target:
            continue
        elif constraint == "PRIMARY KEY":
            relations[table].primary_key = columns
        else:
            relations[table].unique.append(columns)


def is_overlooked(database: Database, key: ForeignKey) -> bool:
    """Whether Firebird fails to find the rows that refer by this key when it deletes or changes their row.

    It does where a column whose collation heeds case comes before one in UTF8 whose collation ignores it.
    """
    query = """SELECT BIN_AND(c.rdb$collation_attributes, 2) <> 0, c.rdb$character_set_id = 4
        FROM rdb$relation_fields r JOIN rdb$fields f ON f.rdb$field_name = r.rdb$field_source
        JOIN rdb$collations c ON c.rdb$character_set_id = f.rdb$character_set_id
          AND c.rdb$collation_id = COALESCE(r.rdb$collation_id, f.rdb$collation_id)
        WHERE r.rdb$relation_name = ? AND r.rdb$field_name = ? AND c.rdb$collation_id > 0"""
    collations = [row for name in key.targets for row in database.execute(query, (key.table, name))]
    return any(
        not ignores_first and ignores_second and is_utf8
        for (ignores_first, _), (ignores_second, is_utf8) in itertools.combinations(collations, 2)
    )


def read_routines(database: Database) -> list[Routine]:
    """Those that stand alone, and the public ones of packages. Firebird's own packages are among them."""
    routines: dict[tuple[bool, str], Routine] = {}
    for is_function, package, name, kind in database.execute(
        f"""SELECT TRUE, {_PACKAGE}, TRIM(TRAILING FROM rdb$function_name), rdb$legacy_flag
            FROM rdb$functions WHERE {_IS_CALLABLE}
            UNION ALL SELECT FALSE, {_PACKAGE}, TRIM(TRAILING FROM rdb$procedure_name), rdb$procedure_type
            FROM rdb$procedures WHERE {_IS_CALLABLE}"""
    ):
        form = "function" if is_function else "selectable" if kind == _SELECTABLE else "procedure"
        full = _qualified(package, name)
        routines[is_function, full] = Routine(full, form, is_legacy=is_function and bool(kind))
    for is_function, package, routine, name, is_result, _, required, default, *field in database.execute(
        f"""SELECT TRUE, {_PACKAGE}, TRIM(TRAILING FROM a.rdb$function_name),
              TRIM(TRAILING FROM a.rdb$argument_name),
              a.rdb$argument_position = 0, a.rdb$argument_position, COALESCE(a.rdb$null_flag, 0),
              COALESCE(a.rdb$default_source, f.rdb$default_source), {_FIELD}
            FROM rdb$function_arguments a JOIN rdb$fields f ON f.rdb$field_name = a.rdb$field_source
            UNION ALL
            SELECT FALSE, {_PACKAGE}, TRIM(TRAILING FROM a.rdb$procedure_name),
              TRIM(TRAILING FROM a.rdb$parameter_name),
              a.rdb$parameter_type = 1, a.rdb$parameter_number, COALESCE(a.rdb$null_flag, 0),
              COALESCE(a.rdb$default_source, f.rdb$default_source), {_FIELD}
            FROM rdb$procedure_parameters a JOIN rdb$fields f ON f.rdb$field_name = a.rdb$field_source
            ORDER BY 6"""
    ):
        if found := routines.get((is_function, _qualified(package, routine))):
            column = Column(name or "RESULT", SqlType.of(*field), not required, _default(default))
            (found.results if is_result else found.parameters).append(column)
    for is_function, routine, exception in database.execute(
        """SELECT DISTINCT rdb$dependent_type = 15, TRIM(TRAILING FROM rdb$dependent_name),
             TRIM(TRAILING FROM rdb$depended_on_name)
           FROM rdb$dependencies WHERE rdb$depended_on_type = 7 AND rdb$dependent_type IN (5, 15)"""
    ):
        if found := routines.get((is_function, qualified(routine))):
            found.exceptions.append(exception)
    return sorted(routines.values(), key=lambda each: each.name)


def _qualified(package: str | None, name: str) -> str:
    return qualified(package, name) if package else qualified(name)

"""What is in a database, from Firebird's own tables."""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

from ..firebird import Database

OBJECT_TYPES = {
    "table": 0,
    "view": 1,
    "trigger": 2,
    "procedure": 5,
    "exception": 7,
    "index": 10,
    "sequence": 14,
    "function": 15,
}
"""Firebird's numbers, in its tables of dependencies and of privileges."""
HAS_SOURCE = ("function", "procedure", "package", "package body", "view", "trigger")

_OTHER_DEPENDANTS = {
    3: "computed column",
    4: "domain",
    6: "index",
    18: "package",
    19: "package body",
    37: "index",
}
_PRIMARY_KEY = """(SELECT TRIM(c.rdb$constraint_name) FROM rdb$relation_constraints c
  WHERE c.rdb$relation_name = name AND c.rdb$constraint_type = 'PRIMARY KEY')"""
_PACKAGE = "TRIM(TRAILING FROM rdb$package_name)"
_PLACES = {
    "table": ("rdb$relations", "rdb$relation_name", "rdb$view_blr IS NULL", None),
    "view": ("rdb$relations", "rdb$relation_name", "rdb$view_blr IS NOT NULL", "rdb$view_source"),
    "function": ("rdb$functions", "rdb$function_name", "rdb$package_name IS NULL", "rdb$function_source"),
    "procedure": ("rdb$procedures", "rdb$procedure_name", "rdb$package_name IS NULL", "rdb$procedure_source"),
    "package": ("rdb$packages", "rdb$package_name", "TRUE", "rdb$package_header_source"),
    "package body": (
        "rdb$packages",
        "rdb$package_name",
        "rdb$valid_body_flag IS NOT NULL",
        "rdb$package_body_source",
    ),
    "trigger": ("rdb$triggers", "rdb$trigger_name", "TRUE", "rdb$trigger_source"),
    "exception": ("rdb$exceptions", "rdb$exception_name", "TRUE", None),
    "index": ("rdb$indices", "rdb$index_name", "TRUE", None),
    "sequence": ("rdb$generators", "rdb$generator_name", "TRUE", None),
    "constraint": (
        "rdb$relation_constraints JOIN rdb$relations USING (rdb$relation_name)",
        "rdb$constraint_name",
        "rdb$constraint_type IN ('UNIQUE', 'FOREIGN KEY', 'CHECK')",
        None,
    ),
}
_ENFORCERS = """SELECT TRIM('index'), TRIM(TRAILING FROM rdb$index_name),
    TRIM(TRAILING FROM rdb$constraint_name)
  FROM rdb$relation_constraints WHERE rdb$constraint_type IN ('UNIQUE', 'FOREIGN KEY')
  UNION ALL SELECT TRIM('trigger'), TRIM(TRAILING FROM rdb$trigger_name),
    TRIM(TRAILING FROM rdb$constraint_name)
  FROM rdb$check_constraints JOIN rdb$relation_constraints USING (rdb$constraint_name)
  WHERE rdb$constraint_type IN ('CHECK', 'FOREIGN KEY')"""
_REFERENCES = """SELECT TRIM(TRAILING FROM rdb$constraint_name), TRIM(TRAILING FROM rdb$const_name_uq)
  FROM rdb$ref_constraints"""


class Key(NamedTuple):
    """An object, by the name that Firebird keeps for it."""

    kind: str
    name: str

    @classmethod
    def of(cls, kind: str, spelling: str) -> Key:
        return cls(kind, stored(spelling))

    @property
    def sql(self) -> str:
        return f"{self.kind.upper()} {quoted(self.name)}"

    def __str__(self) -> str:
        return f"{self.kind} {shown(self.name)}"


class Dependency(NamedTuple):
    dependant: Key
    on: Key
    column: str | None
    """Of a package, the routine, as a `Key` prints it."""


def stored(spelling: str) -> str:
    return spelling[1:-1].replace('""', '"') if spelling.startswith('"') else spelling.upper()


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def shown(name: str) -> str:
    return name.lower() if name == name.upper() else quoted(name)


def _listing(kind: str) -> str:
    table, name, condition, source = _PLACES[kind]
    mark = "HEX_ENCODE(CRYPT_HASH(source USING SHA256))" if source else "NULL"
    return (
        f"SELECT TRIM('{kind}'), TRIM(TRAILING FROM name),"
        f" CAST({_PRIMARY_KEY if kind == 'table' else mark} AS VARCHAR(64) CHARACTER SET UTF8)"
        f" FROM (SELECT {name} AS name, {source or 'NULL'} AS source FROM {table}"
        f" WHERE {condition} AND rdb$system_flag = 0)"
    )


def marks_query() -> str:
    """Gives the kind, the name and the mark of every object."""
    return " UNION ALL ".join(map(_listing, _PLACES))


def mark_query(key: Key) -> str | None:
    """Gives an object's mark, if its kind has one."""
    if key.kind not in (*HAS_SOURCE, "table"):
        return None
    name = key.name.replace("'", "''")
    return f"SELECT mark FROM ({_listing(key.kind)}) marks (kind, name, mark) WHERE name = '{name}'"


class Catalogue:
    """Each part is read when it is first needed."""

    def __init__(self, database: Database) -> None:
        self.database = database

    @cached_property
    def marks(self) -> dict[Key, str | None]:
        """Every object, with a mark that changes if someone replaces it.

        That is the hash of a routine's source, or the name of a table's primary key.
        """
        rows = self.database.execute(marks_query())
        return {Key(kind, name): mark for kind, name, mark in rows}

    @cached_property
    def owners(self) -> dict[Key, str]:
        """An index or a trigger belongs to the owner of its table."""
        listings = []
        for kind, (table, name, condition, _) in _PLACES.items():
            joined = " JOIN rdb$relations USING (rdb$relation_name)" if kind in ("index", "trigger") else ""
            listings.append(
                f"SELECT TRIM('{kind}'), TRIM(TRAILING FROM {name}), TRIM(TRAILING FROM rdb$owner_name)"
                f" FROM {table}{joined} WHERE {condition}"
            )
        return {
            Key(kind, name): owner
            for kind, name, owner in self.database.execute(" UNION ALL ".join(listings))
        }

    def is_owner(self, user: str, key: Key) -> bool:
        """True also of an object that is not there."""
        return self.owners.get(Key("table", key.name) if key.kind == "row" else key, user) == user

    @cached_property
    def _constraints(self) -> dict[Key, Key]:
        """That of each index and trigger which Firebird has made to enforce one."""
        rows = self.database.execute(_ENFORCERS)
        return {Key(kind, name): Key("constraint", constraint) for kind, name, constraint in rows}

    def _as_declared(self, key: Key) -> Key:
        return self._constraints.get(key, key)

    def removal(self, key: Key) -> str:
        if key.kind != "constraint":
            return f"DROP {key.sql}"
        query = """SELECT TRIM(TRAILING FROM rdb$relation_name) FROM rdb$relation_constraints
                   WHERE rdb$constraint_name = ?"""
        [(table,)] = self.database.execute(query, (key.name,))
        return f"ALTER TABLE {quoted(table)} DROP {key.sql}"

    @cached_property
    def dependencies(self) -> list[Dependency]:
        kinds = {number: kind for kind, number in OBJECT_TYPES.items()}
        rows = self.database.execute(
            """SELECT d.rdb$dependent_type, TRIM(TRAILING FROM COALESCE(
                 (SELECT MIN(TRIM(f.rdb$relation_name) || '.' || f.rdb$field_name) FROM rdb$relation_fields f
                  WHERE d.rdb$dependent_type = 3 AND f.rdb$field_source = d.rdb$dependent_name),
                 d.rdb$dependent_name)),
               d.rdb$depended_on_type, TRIM(TRAILING FROM d.rdb$depended_on_name),
               TRIM(TRAILING FROM d.rdb$field_name), TRIM(TRAILING FROM d.rdb$package_name)
               FROM rdb$dependencies d"""
        )
        found = [
            Dependency(Key("constraint", foreign), Key("constraint", key), None)
            for foreign, key in self.database.execute(_REFERENCES)
        ]
        for kind, name, on_kind, on_name, column, package in rows:
            dependant = self._as_declared(Key((kinds | _OTHER_DEPENDANTS).get(kind, "object"), name))
            # A view's expressions are kept as computed columns.
            view = Key("view", name.rpartition(".")[0])
            if dependant.kind == "computed column" and view in self.marks:
                dependant = view
            on = self._relation(kinds.get(on_kind, "object"), on_name)
            if package:
                on, column = Key("package", package), str(on)
            found.append(Dependency(dependant, on, column))
        return found

    def _relation(self, kind: str, name: str) -> Key:
        return Key("view" if kind == "table" and Key("view", name) in self.marks else kind, name)

    def dependants(self, key: Key, column: str | None = None) -> set[Key]:
        return {
            each.dependant
            for each in self.dependencies
            if each.on == key and column in (None, each.column) and each.dependant != key
        }

    def attached_to(self, relation: Key) -> set[Key]:
        """What would go with a table or view if it were dropped, besides its columns and primary key."""
        rows = self.database.execute(
            """SELECT TRIM('trigger'), TRIM(TRAILING FROM rdb$trigger_name) FROM rdb$triggers
               WHERE rdb$relation_name = ?
               UNION ALL SELECT TRIM('index'), TRIM(TRAILING FROM rdb$index_name) FROM rdb$indices
               WHERE rdb$relation_name = ? OR rdb$foreign_key = ?""",
            (relation.name, relation.name, self.marks[relation] if relation.kind == "table" else None),
        )
        return {self._as_declared(Key(*row)) for row in rows} - {Key("index", self.marks[relation] or "")}

    def indexes_on(self, table: Key, column: str) -> set[Key]:
        query = """SELECT TRIM(TRAILING FROM rdb$index_name)
                   FROM rdb$indices JOIN rdb$index_segments USING (rdb$index_name)
                   WHERE rdb$relation_name = ? AND rdb$field_name = ?"""
        rows = self.database.execute(query, (table.name, column))
        return {self._as_declared(Key("index", name)) for (name,) in rows}

    def plain_indexes(self, table: Key) -> set[Key]:
        """Those that enforce no constraint, and are on no expression."""
        query = """SELECT TRIM(TRAILING FROM rdb$index_name) FROM rdb$indices
                   WHERE rdb$relation_name = ? AND rdb$foreign_key IS NULL
                   AND COALESCE(rdb$unique_flag, 0) = 0"""
        computed = {each.dependant for each in self.dependencies}
        return {Key("index", name) for (name,) in self.database.execute(query, (table.name,))} - computed

    def constraints_on(self, table: Key, column: str) -> set[Key]:
        query = """SELECT TRIM(TRAILING FROM rdb$constraint_name)
                   FROM rdb$relation_constraints JOIN rdb$index_segments USING (rdb$index_name)
                   WHERE rdb$relation_name = ? AND rdb$field_name = ?"""
        return {Key("constraint", name) for (name,) in self.database.execute(query, (table.name, column))}

    def comment(self, table: Key, column: str) -> str | None:
        query = """SELECT rdb$description FROM rdb$relation_fields
                   WHERE rdb$relation_name = ? AND rdb$field_name = ?"""
        text: str | None = self.database.execute(query, (table.name, column))[0][0]
        return text

    @cached_property
    def comments(self) -> dict[str, str]:
        """Those on relations, routines and packages, by their objects as COMMENT ON names them."""
        listings = (
            f"SELECT TRIM('{kind.upper()}'), {_PACKAGE if kind in ('function', 'procedure') else 'NULL'},"
            f" TRIM(TRAILING FROM {name}), rdb$description FROM {table} WHERE rdb$description IS NOT NULL"
            + (f" AND {condition}" if kind in ("table", "view") else "")
            for kind, (table, name, condition, _) in _PLACES.items()
            if kind in ("table", "view", "function", "procedure", "package")
        )
        rows = self.database.execute(" UNION ALL ".join(listings))
        return {f"{kind} {'.'.join(map(quoted, filter(None, names)))}": text for kind, *names, text in rows}

    def is_scratch(self, table: str) -> bool:
        query = "SELECT 1 FROM rdb$relations WHERE rdb$relation_name = ? AND rdb$relation_type IN (4, 5)"
        return bool(self.database.execute(query, (table,)))

    def columns(self, relation: str) -> list[str]:
        query = """SELECT TRIM(TRAILING FROM rdb$field_name) FROM rdb$relation_fields
                   WHERE rdb$relation_name = ? ORDER BY rdb$field_position"""
        return [name for (name,) in self.database.execute(query, (relation,))]

    def source(self, key: Key) -> str | None:
        table, name, condition, source = _PLACES[key.kind]
        query = f"SELECT {source} FROM {table} WHERE {name} = ? AND {condition}"
        text: str | None = self.database.execute(query, (key.name,))[0][0]
        return text

    def has_rows(self, table: str, condition: str = "TRUE") -> bool:
        query = f"SELECT 1 FROM {quoted(table)} WHERE {condition} FETCH FIRST ROW ONLY"
        return self.committed(query) is not None

    def committed(self, query: str) -> int | None:
        """A query's one number, read in another transaction: one that has read a table can't drop it."""
        [(number,)] = self.database.execute(
            "EXECUTE BLOCK (query BLOB SUB_TYPE TEXT CHARACTER SET UTF8 = ?) RETURNS (number BIGINT) AS BEGIN"
            " EXECUTE STATEMENT (:query) WITH AUTONOMOUS TRANSACTION INTO number; SUSPEND; END",
            (query,),
        )
        return None if number is None else int(number)

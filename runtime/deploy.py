"""Creates a program in a database, or brings it up to date, keeping its rows."""

from __future__ import annotations

import re

from doomc.codegen.build import Build, SqlObject

from .firebird import Database, DatabaseError

REGISTRY = "doomc$objects"
_CREATE_REGISTRY = f"""CREATE TABLE {REGISTRY} (
  program VARCHAR(63) CHARACTER SET UTF8 NOT NULL,
  kind VARCHAR(16) CHARACTER SET UTF8 NOT NULL,
  name VARCHAR(130) CHARACTER SET UTF8 NOT NULL,
  ordinal INTEGER NOT NULL,
  digest VARCHAR(64) CHARACTER SET UTF8 NOT NULL,
  columns BLOB SUB_TYPE TEXT CHARACTER SET UTF8 NOT NULL
)"""
_CATALOGUE = {
    "exception": ("rdb$exceptions", "rdb$exception_name"),
    "table": ("rdb$relations", "rdb$relation_name"),
    "view": ("rdb$relations", "rdb$relation_name"),
    "sequence": ("rdb$generators", "rdb$generator_name"),
    "index": ("rdb$indices", "rdb$index_name"),
    "function": ("rdb$functions", "rdb$function_name"),
    "procedure": ("rdb$procedures", "rdb$procedure_name"),
    "trigger": ("rdb$triggers", "rdb$trigger_name"),
}
_COLUMN = re.compile(r'("(?:[^"]|"")*"|\S+) (.*?)( DEFAULT .*?)?( NOT NULL)?')
_STAGES = (
    ("exception", "table", "sequence", "index"),
    ("function", "procedure", "view", "trigger"),
    ("row",),
)
"""Each is committed in turn: a plan can't name a new index, nor a new table take rows, until then."""

Key = tuple[str, str]


class DeployError(Exception):
    """The program can't be put in this database. The rows and routines there are as before."""


def deploy(database: Database, build: Build) -> bool:
    """Make the database hold this build. Gives False if it already did."""
    installed = _installed(database, build.name)
    wanted = {(each.kind, each.name.upper()): each for each in build.objects}
    changed = {
        key: each for key, each in wanted.items() if key not in installed or installed[key][0] != each.digest
    }
    if not changed and installed.keys() == wanted.keys():
        database.commit()
        return False
    try:
        stages = _plan(database, installed, wanted, changed)
        database.forget_statements()
        for kinds, statements in zip(_STAGES, stages, strict=True):
            for statement in statements:
                database.execute(statement)
            _record(database, build, kinds)
            database.commit()
    except DatabaseError as error:
        database.rollback()
        raise DeployError(f"{build.name} could not be loaded: {' '.join(str(error).split())}") from error
    except BaseException:
        database.rollback()
        raise
    database.forget_statements()
    return True


def _exists(database: Database, kind: str, name: str) -> bool:
    table, column = _CATALOGUE[kind]
    stored = name[1:-1].replace('""', '"') if name.startswith('"') else name.upper()
    return bool(database.execute(f"SELECT 1 FROM {table} WHERE {column} = ?", (stored,)))


def _installed(database: Database, program: str) -> dict[Key, tuple[str, list[str]]]:
    """The digest and columns of each object that an earlier load made, in the order it made them."""
    if not _exists(database, "table", REGISTRY):
        database.execute(_CREATE_REGISTRY)
        database.commit()
    query = f"SELECT kind, name, digest, columns FROM {REGISTRY} WHERE program = ? ORDER BY ordinal"
    return {
        (kind, name): (digest, columns.splitlines())
        for kind, name, digest, columns in database.execute(query, (program,))
    }


def _record(database: Database, build: Build, kinds: tuple[str, ...]) -> None:
    """Note what a stage has made. Objects that the build lacks are dropped with the routines."""
    if "procedure" in kinds:
        kinds = (*_STAGES[0], *kinds)
        database.execute(f"DELETE FROM {REGISTRY} WHERE program = ?", (build.name,))
    for ordinal, each in enumerate(build.objects):
        if each.kind in kinds:
            row = (build.name, each.kind, each.name.upper(), ordinal, each.digest, "\n".join(each.columns))
            upsert = (
                f"UPDATE OR INSERT INTO {REGISTRY} VALUES (?, ?, ?, ?, ?, ?) MATCHING (program, kind, name)"
            )
            database.execute(upsert, row)


def _plan(
    database: Database,
    installed: dict[Key, tuple[str, list[str]]],
    wanted: dict[Key, SqlObject],
    changed: dict[Key, SqlObject],
) -> tuple[list[str], list[str], list[str]]:
    """The statements of each stage. All that would lose data is refused here, before any is run."""
    schema: list[str] = []
    routines: list[str] = []
    drops: list[str] = []
    for key, each in changed.items():
        if each.kind == "row":
            continue
        if key not in installed and _exists(database, each.kind, each.name):
            raise DeployError(
                f"the database has a {each.kind} called {each.name} that this program did not create"
            )
        if each.kind == "table" and key in installed:
            for change in _alter_table(database, each, installed[key][1]):
                (drops if change.startswith("DROP") else schema).append(f"ALTER TABLE {each.name} {change}")
        else:
            (schema if each.kind in _STAGES[0] else routines).append(each.sql)
    for kind, name in reversed(installed):
        if kind != "row" and (kind, name) not in wanted:
            if kind == "table" and _has_rows(database, name):
                raise DeployError(
                    f"the table {name} has rows but has left the program: empty it, or use a new database"
                )
            routines.append(f"DROP {kind.upper()} {name}")
    return schema, routines + drops, [each.sql for each in wanted.values() if each.kind == "row"]


def _has_rows(database: Database, table: str, condition: str = "TRUE") -> bool:
    return bool(database.execute(f"SELECT 1 FROM {table} WHERE {condition} FETCH FIRST ROW ONLY"))


def _parse_columns(definitions: list[str] | tuple[str, ...]) -> dict[str, tuple[str, str, str]]:
    matches = (_COLUMN.fullmatch(definition) for definition in definitions)
    return {match[1].upper(): (match[2], match[3] or "", match[4] or "") for match in matches if match}


def _alter_table(database: Database, table: SqlObject, installed: list[str]) -> list[str]:
    """The changes that lose nothing: new columns, new defaults, wider integers, and any in an empty table."""
    old, new = _parse_columns(installed), _parse_columns(table.columns)
    is_empty = not _has_rows(database, table.name)
    changes = []

    def require_empty(name: str, what: str) -> None:
        if not is_empty:
            raise DeployError(
                f"{table.name}.{name.lower()} {what}, and the table has rows: use a new database, or empty it"
            )

    for name, (kind, default, required) in new.items():
        if name not in old:
            if required and not default:
                require_empty(name, "is new and has no default")
            changes.append(f"ADD {name} {kind}{default}{required}")
            continue
        if kind != old[name][0]:
            if (old[name][0], kind) != ("INTEGER", "BIGINT"):
                require_empty(name, f"changes from {old[name][0]} to {kind}")
            changes.append(f"ALTER {name} TYPE {kind}")
        if default != old[name][1]:
            changes.append(f"ALTER {name} SET{default}" if default else f"ALTER {name} DROP DEFAULT")
        if required != old[name][2]:
            changes.append(f"ALTER {name} {'SET' if required else 'DROP'} NOT NULL")
    for name in old.keys() - new.keys():
        # A counter of ids goes with its table, which has its own check.
        if not table.name.strip('"').lower().endswith("$ids"):
            require_empty(name, "is no longer in the program")
        changes.append(f"DROP {name}")
    return changes

"""Fits a build's indexes to a database whose pages are smaller than the compiler assumes."""

from __future__ import annotations

import re
from collections.abc import Sequence

import attrs

from doomc.codegen.build import Build, SqlObject
from doomc.runtime.firebird import Database

from ..catalogue import Key, stored
from ..column_definitions import Column, columns_of

_COLUMNS = re.compile(r"(.*) \((.*)\)")
_KEY_OVERHEAD = 9
_NUMBER_BYTES = {"BIGINT": 10, "NUMERIC": 20}
"""At most. The others take 8."""
_BYTES_A_CHARACTER = 4
_BYTES_A_COLLATED_CHARACTER = 6


def fitted_objects(database: Database, build: Build) -> tuple[dict[Key, SqlObject], list[str]]:
    """The objects to make, and a note for each index that loses columns. Results never depend on one."""
    objects, notes = {Key.of(each.kind, each.name): each for each in build.objects}, []
    indexes = {key: each for key, each in objects.items() if key.kind == "index" and not each.rule}
    if not indexes:
        return objects, []
    [(page, collation)] = database.execute(
        """SELECT mon$page_size, TRIM(rdb$default_collate_name) FROM mon$database, rdb$character_sets
           WHERE rdb$character_set_name = 'UTF8'"""
    )
    character = _BYTES_A_CHARACTER if collation in ("UTF8", "UCS_BASIC") else _BYTES_A_COLLATED_CHARACTER
    longest = page // 4 - _KEY_OVERHEAD
    for key, index in indexes.items():
        found = _COLUMNS.fullmatch(index.sql)
        assert found is not None
        columns, names = columns_of(objects[Key.of("table", index.table)].columns), found[2].split(", ")
        fitting = names.copy()
        while fitting and _key_bytes([columns[stored(name)] for name in fitting], character) > longest:
            fitting.pop()
        if fitting == names:
            continue
        if fitting:
            objects[key] = attrs.evolve(index, sql=f"{found[1]} ({', '.join(fitting)})")
        else:
            del objects[key]
        if fitting != names[:-1]:
            fate = f"covers only {', '.join(fitting)}" if fitting else "is left out"
            notes.append(
                f"the {key} {fate}, as its keys are too long for this database's pages of {page // 1024} KB:"
                " a smaller MaxLen makes its lookups faster"
            )
        objects = {name: _without_plans(each, index) for name, each in objects.items()}
    return objects, notes


def _without_plans(made: SqlObject, index: SqlObject) -> SqlObject:
    sql = made.sql
    for use in (f"ORDER {index.name}", f"INDEX ({index.name})"):
        sql = sql.replace(f" PLAN ({index.table} {use})", "")
    return attrs.evolve(made, sql=sql)


def _key_bytes(columns: Sequence[Column], character: int) -> int:
    widths = {"VARCHAR": character, "VARBINARY": 1}
    sizes = [
        size * widths[kind] if kind in widths else _NUMBER_BYTES.get(kind, 8)
        for kind, size, _ in (each.shape for each in columns)
    ]
    # A key of several columns has a marker before each four bytes.
    return sizes[0] if len(sizes) == 1 else sum(-(-size // 4) * 5 for size in sizes)

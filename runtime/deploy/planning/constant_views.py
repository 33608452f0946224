"""Finds the views that hold a program's constant tables, and the empty table that they select from.

A view can't be dropped while another connection keeps a routine that reads it, even an old version. So an
update drops those that it no longer needs only if it can, and a later load knows the rest by their names.
"""

from __future__ import annotations

import re
from collections.abc import Iterable

from doomc.codegen.psql.naming import empty_table_name

from ..catalogue import Key


def constant_objects(program: str, present: Iterable[Key]) -> list[Key]:
    """In an order in which they can be dropped. Only the compiler may begin a name with `PROGRAM$`."""
    view_name = re.compile(rf"{re.escape(program.upper())}\$.*\$[0-9A-F]{{8}}")
    table = Key.of("table", empty_table_name(program))
    found = (key for key in present if key == table or (key.kind == "view" and view_name.fullmatch(key.name)))
    return sorted(found, key=lambda key: (key == table, key.name))

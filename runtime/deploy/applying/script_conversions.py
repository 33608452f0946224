"""A conversion of stored values as plain SQL. A load itself converts in Python, which a script can't.

So a script has the results for the values that are there now, and first makes sure that there are no others.
"""

from __future__ import annotations

import contextlib
from decimal import Decimal
from typing import NamedTuple

from doomc.runtime.firebird import Database

from ..catalogue import quoted
from ..migration.row_updates import Conversion, parameter
from ..migration.value_conversion import LossError, MisfitError, bounds_of, scale_of
from .script_text import bound, stop_if

_EXACT_NUMBERS = {"int", "decimal"}


class Scripted(NamedTuple):
    guard: str
    updates: list[str]


def scripted(database: Database, conversion: Conversion) -> Scripted:
    table, label = quoted(conversion.table), conversion.label
    changed = f"the {label} has changed since this script was written: write it again"
    if misfit := _misfit(conversion):
        why = f"the {label} has values that its new type does not allow: update those rows first"
        return Scripted(stop_if(f"SELECT 1 FROM {table} WHERE {misfit} FETCH FIRST ROW ONLY", why), [])
    if not conversion.into and (cases := conversion.cases(database)) is not None:
        for member in conversion.old.required.members.values():
            with contextlib.suppress(MisfitError, LossError):
                cases[int(member)] = conversion.new_values([member])
        source = quoted(conversion.sources[0].name)
        known = [f"{source} IS NULL"] if None in cases else ["FALSE"]
        if numbers := ", ".join(str(each) for each in cases if each is not None):
            known.append(f"{source} IN ({numbers})")
        others = f"SELECT 1 FROM {table} WHERE ({' OR '.join(known)}) IS NOT TRUE FETCH FIRST ROW ONLY"
        update = conversion.update_by_value(cases) if conversion.targets else None
        return Scripted(stop_if(others, changed), [bound(*update)] if update else [])
    parts = (f"COALESCE(CRYPT_HASH({quoted(each.name)} USING SHA256), x'')" for each in conversion.sources)
    row = " || x'00' || ".join(["CRYPT_HASH(id USING SHA256)", *parts])
    checksum = f"SELECT COALESCE(SUM(HASH(CRYPT_HASH({row} USING SHA256) USING CRC32)), 0) FROM {table}"
    [(now,)] = database.execute(checksum)
    updates = [
        bound(conversion.update_by_id, [*map(parameter, values), row_id])
        for row_id, values in conversion.changed_rows(database)
    ]
    return Scripted(stop_if(f"SELECT 1 FROM rdb$database WHERE ({checksum}) <> {now}", changed), updates)


def _misfit(conversion: Conversion) -> str | None:
    """For a field whose values only have to fit, the test for one that does not, if SQL has a simple one."""
    old, new = conversion.old.required, conversion.new.required
    if conversion.targets or conversion.steps or conversion.may_lose or len(conversion.sources) != 1:
        return None
    source = quoted(conversion.sources[0].name)
    tests = ["FALSE" if conversion.new.kind == "optional" else f"{source} IS NULL"]
    if {old.kind, new.kind} <= _EXACT_NUMBERS and old.unit == new.unit:
        scale = scale_of(new.scalar)
        low, high = (Decimal(f"{int(each * 10**scale)}e{-scale}") for each in bounds_of(new.scalar))
        tests += [f"{source} NOT BETWEEN {low:f} AND {high:f}", f"{source} <> TRUNC({source}, {scale})"]
        if new.scalar.high > 18 and new.kind == "decimal":  # Firebird has no literal as long as its bounds.
            return None
    elif old.kind == new.kind and new.kind in ("str", "bytes") and not new.is_char:
        tests.append(f"CHAR_LENGTH({source}) > {new.scalar.high}")
    elif old != new:
        return None
    return " OR ".join(tests)

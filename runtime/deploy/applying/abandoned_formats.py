"""Works round a fault of Firebird's that could make a table unreadable.

A commit that fails or is killed leaves its rows in RDB$FORMATS, where no one can delete them. The next new
table, or the next version of an altered one, gets the same number, and may be read in either format.
"""

from __future__ import annotations

from collections.abc import Collection

from doomc.runtime.firebird import Database

from ..catalogue import Catalogue, quoted
from .script_text import bound, string

_SPARE = "DOOMC$SPARE"
_OF_NO_TABLE = """SELECT 1 FROM rdb$formats f, rdb$database d WHERE f.rdb$relation_id >= d.rdb$relation_id
  AND NOT EXISTS(SELECT 1 FROM rdb$relations r WHERE r.rdb$relation_id = f.rdb$relation_id)"""
_OF_NO_VERSION = """SELECT TRIM(TRAILING FROM r.rdb$relation_name) FROM rdb$formats f
  JOIN rdb$relations r ON r.rdb$relation_id = f.rdb$relation_id AND f.rdb$format > r.rdb$format
  UNION SELECT TRIM(TRAILING FROM rdb$relation_name) FROM rdb$relation_fields WHERE rdb$field_name = ?"""


def any_abandoned(tables: Collection[str]) -> str:
    """A query that finds a row if a new table, or a change of one of these, would need `skip_abandoned`."""
    names = ", ".join(map(string, (_SPARE, *tables)))
    altered = f"SELECT 1 FROM ({bound(_OF_NO_VERSION, [_SPARE])}) altered (name) WHERE name IN ({names})"
    return f"SELECT 1 FROM rdb$database WHERE EXISTS({_OF_NO_TABLE}) OR EXISTS({altered})"


def skip_abandoned(database: Database, tables: Collection[str], wait: int) -> None:
    """Use up the abandoned numbers, by creating and dropping a table or column that never holds a value."""
    database.begin(wait=wait)
    abandoned = {name for (name,) in database.execute(_OF_NO_VERSION, (_SPARE,))}
    while _SPARE in abandoned or database.execute(_OF_NO_TABLE):
        if _SPARE not in abandoned:
            database.execute(f"CREATE TABLE {_SPARE} ({_SPARE} INTEGER)")
            database.commit()
        database.execute(f"DROP TABLE {_SPARE}")
        database.commit()
        abandoned.discard(_SPARE)
    for table in sorted(abandoned.intersection(tables)):
        # The lock outlasts the first commit, so that no row is written in the doubtful format.
        database.begin(wait=wait, reserving=[] if Catalogue(database).is_scratch(table) else [table])
        if _SPARE not in Catalogue(database).columns(table):
            database.execute(f"ALTER TABLE {quoted(table)} ADD {_SPARE} INTEGER")
            database.execute("COMMIT RETAIN")
        database.execute(f"ALTER TABLE {quoted(table)} DROP {_SPARE}")
        database.commit()
    database.commit()

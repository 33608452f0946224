"""A database for planning a load that will not be carried out."""

from __future__ import annotations

import contextlib
import tempfile
from collections.abc import Iterator
from pathlib import Path

from ..firebird import Database, DatabaseError
from ..firebird.location import IO_ERROR, Location


@contextlib.contextmanager
def open_or_stand_in(location: str) -> Iterator[tuple[Database, bool]]:
    """The database, and whether it exists. If not, this is a temporary empty one, so nothing is created."""
    if database := _existing(Location(location)):
        with database:
            yield database, True
        return
    with (
        tempfile.TemporaryDirectory(prefix="doomc-") as folder,
        Database.open(Path(folder, "empty.fdb"), create=True, durable=False) as empty,
    ):
        yield empty, False


def _existing(place: Location) -> Database | None:
    if not place.is_remote and place.must_be_created(create=True):
        return None
    try:
        return Database.open(place.text)
    except DatabaseError as error:
        # Only by trying can we learn whether a server has the database.
        if place.is_remote and IO_ERROR in error.gds_codes:
            return None
        raise

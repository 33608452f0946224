"""New databases that hold a build. Creating one is slow, so they are copied from the cache."""

from __future__ import annotations

import contextlib
import hashlib
import tempfile
from collections.abc import Sequence
from pathlib import Path

from doomc.codegen.build import Build
from doomc.runtime.firebird import Database
from doomc.runtime.firebird.location import PAGE_BYTES
from doomc.runtime.storage import cache
from doomc.runtime.storage.drafts import draft_folder

_KEPT_BYTES = 256 << 20


def open_empty_database(build: Build, location: Path, tables: Sequence[str] = ()) -> Database:
    """A new file, which is not durable. The statements `tables` create what the build expects to find."""

    def created() -> bytes:
        from doomc.runtime.deploy import deploy  # Slow to import, and seldom needed.

        with draft_folder(cache.cache_folder()) as folder:
            with Database.open(folder / "empty.fdb", create=True, durable=False) as empty:
                for statement in tables:
                    empty.execute(statement)
                    empty.commit()
                deploy(empty, build)
            return (folder / "empty.fdb").read_bytes()

    digest = hashlib.sha256("".join([build.digest, *tables]).encode())
    for path in sorted((Path(__file__).parents[1] / "deploy").rglob("*.py")):  # It adds tables of its own.
        digest.update(path.read_bytes())
    data = cache.cached_among("empty", f"{digest.hexdigest()[:32]}.fdb", created, _KEPT_BYTES)
    write_database(location, data)
    return Database.open(location)


def write_database(path: Path, data: bytes) -> None:
    """A page at a time: Linux caches one long write in large pieces, which makes each commit dearer."""
    with path.open("wb") as file:
        for start in range(0, len(data), PAGE_BYTES):
            file.write(data[start : start + PAGE_BYTES])
            file.flush()


def open_temporary_database(build: Build, tables: Sequence[str] = ()) -> Database:
    """The same, in a file that is deleted when the database is closed."""
    with contextlib.ExitStack() as stack:
        folder = stack.enter_context(draft_folder(Path(tempfile.gettempdir())))
        database = open_empty_database(build, folder / "program.fdb", tables)
        database.on_close(stack.pop_all().close)
    return database

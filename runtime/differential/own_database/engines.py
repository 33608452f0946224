"""Makes the copies ready: each has the same rows, and one build of the program."""

from __future__ import annotations

import contextlib
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from doomc.codegen.build import Build
from doomc.codegen.ir.tables import routine_parts
from doomc.runtime.deploy import Converters, DeployError, deploy
from doomc.runtime.engines.firebird import FirebirdEngine
from doomc.runtime.firebird import Database
from doomc.runtime.storage.drafts import draft_folder

from .catalogue import Catalogue, table_names
from .copying import copy_database
from .sampling import fill, sample_rows


@contextlib.contextmanager
def engines_on_copies(
    builds: Mapping[str, Build], converters: Converters, location: str, *, rows: int | None, seed: int
) -> Iterator[tuple[dict[str, FirebirdEngine], dict[str, tuple[int, int]]]]:
    """An engine for each build, all with the same rows; and the tables that `rows` has cut down."""
    with contextlib.ExitStack() as stack:
        folder = stack.enter_context(draft_folder(Path(tempfile.gettempdir())))
        copy_database(location, folder / "copy.fdb")
        first = next(iter(builds.values()))
        names = list(table_names(first.manifest).values())
        with _opened(folder / "copy.fdb", location) as database:
            deploy(database, first, converters)
            used = [*names, *(routine_parts(name)[0] for name in first.manifest.existing_routines)]
            if outward := Catalogue(database).external_users(used):
                raise DeployError(f"{outward[0]} uses another database, which a comparison would write to")
            sampled = sample_rows(database, names, rows, seed) if rows else {}
            if rows:
                fill(FirebirdEngine(first, database), seed)
        engines = {}
        for number, (name, build) in enumerate(builds.items()):
            database = stack.enter_context(
                _opened(shutil.copy(folder / "copy.fdb", folder / f"{number}.fdb"), location)
            )
            deploy(database, build)
            engines[name] = FirebirdEngine(build, database)
        (folder / "copy.fdb").unlink()
        yield engines, sampled


def _opened(copy: Path | str, location: str) -> Database:
    database = Database.open(copy)
    database.location = location  # What is said of it is true of the original.
    return database

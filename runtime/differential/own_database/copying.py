"""Copies a database, from a file or from a server, to a file of our own."""

from __future__ import annotations

import contextlib
import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from doomc.runtime.firebird import Database, DatabaseError
from doomc.runtime.firebird.client import api
from doomc.runtime.firebird.copies import private_copy
from doomc.runtime.firebird.location import Location

_ON_A_SERVER = re.compile(r"(inet[46]?://(?:[^/]*/)?|(?:\[.*?\])?[^:]*:)(.+)", re.DOTALL)
# A copy of the file would share its shadows and further files, or could not be written.
_IS_SPECIAL = """
    SELECT mon$read_only <> 0 OR mon$replica_mode <> 0 OR mon$backup_state <> 0
      OR EXISTS(SELECT 1 FROM rdb$files)
    FROM mon$database"""


def copy_database(location: str, target: Path) -> None:
    place = Location(location)
    with Database.open(location) as original:
        original.begin(read_only=True)
        is_plain = not place.is_remote and not original.one_row(_IS_SPECIAL)[0]
    if is_plain:
        with private_copy(place) as copy:
            shutil.move(copy, target)
        return
    backup = target.with_suffix(".fbk")
    if place.is_remote or os.access(location, os.W_OK):
        _back_up(place, backup)
    else:
        with private_copy(place) as copy:
            _back_up(Location(str(copy)), backup)
    _restore(backup, target, location)
    backup.unlink()


def _back_up(place: Location, backup: Path) -> None:
    from firebird.driver import SrvBackupFlag

    found = _ON_A_SERVER.fullmatch(place.text) if place.is_remote else None
    server, name = found.groups() if found else ("", place.pinned().text)
    flags = SrvBackupFlag.NO_GARBAGE_COLLECT | SrvBackupFlag.CONVERT  # Of external tables, to ordinary ones.
    trouble = f"can't copy {place.text}, which takes the right to back it up"
    with _services(server, trouble) as services, backup.open("wb") as stream:
        services.database.local_backup(database=name, backup_stream=stream, flags=flags)


def _restore(backup: Path, target: Path, location: str) -> None:
    from firebird.driver import ReplicaMode, SrvRestoreFlag

    flags = SrvRestoreFlag.CREATE | SrvRestoreFlag.NO_SHADOW
    with _services("", f"can't restore a backup of {location}") as services:
        services.database.restore(backup=backup, database=target, flags=flags)
        services.wait()
        services.database.set_replica_mode(database=target, mode=ReplicaMode.NONE)


@contextlib.contextmanager
def _services(server: str, trouble: str) -> Iterator[Any]:
    """The service manager of a server, given as the start of a connection string, or the embedded one."""
    from firebird.driver import Error, Server
    from firebird.driver.core import SPB_ATTACH

    name = f"{server}service_mgr"
    try:
        master = api().master
        options = SPB_ATTACH(
            user=os.environ.get("ISC_USER") if server else "SYSDBA",
            password=os.environ.get("ISC_PASSWORD") if server else None,
            config="Providers=Remote" if server else "Providers=Engine13",
            encoding="utf-8",
        ).get_buffer()
        with master.get_dispatcher() as dispatcher:
            handle = dispatcher.attach_service_manager(name, options)
        with Server(handle, options, name, "utf-8", "surrogateescape") as services:
            yield services
    except Error as error:
        raise DatabaseError(f"{trouble}: {error}") from None

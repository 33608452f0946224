"""Temporary copies of database files."""

from __future__ import annotations

import contextlib
import fcntl
import shutil
import struct
import tempfile
from collections.abc import Iterator
from pathlib import Path

from doomc.runtime.storage.drafts import draft_folder

from .errors import DatabaseError
from .location import PAGE_BYTES, Location

# The header page of Firebird 4 and 5: its flags, and the list of tagged values that follows it.
_HEADER = struct.Struct("<42xH84x")
_BACKUP_STATE, _END, _NEXT_FILE = 0xC00, 0, 2


@contextlib.contextmanager
def private_copy(place: Location) -> Iterator[Path]:
    """Of a file that no process has open."""
    place.must_be_created(create=False)
    with draft_folder(Path(tempfile.gettempdir())) as folder:
        with Path(place.text).open("rb") as original:
            try:
                fcntl.flock(original, fcntl.LOCK_EX | fcntl.LOCK_NB)  # As Firebird does.
            except BlockingIOError:
                raise DatabaseError(f"{place.text} is in use by another process") from None
            if _goes_on_in_another_file(original.read(PAGE_BYTES)):
                raise DatabaseError(
                    f"{place.text} has secondary files or is locked by nbackup, so doomc can't work "
                    "on a copy of it: reach it through a server"
                )
            try:
                copy = shutil.copyfile(place.text, folder / "copy.fdb")
            except OSError as error:
                message = (
                    f"can't copy {place.text} to {folder.parent}: {error.strerror}; TMPDIR chooses the place"
                )
                raise DatabaseError(message) from None
        yield copy


def _goes_on_in_another_file(page: bytes) -> bool:
    """A copy would write to that very file."""
    (flags,), position = _HEADER.unpack_from(page), _HEADER.size
    while position + 1 < len(page) and page[position] not in (_END, _NEXT_FILE):
        position += 2 + page[position + 1]
    return bool(flags & _BACKUP_STATE) or page[position : position + 1] == bytes([_NEXT_FILE])

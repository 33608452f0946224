"""Attaching to a database, creating one, and refusing one that doomc can't work with."""

from __future__ import annotations

import contextlib
import os
import re
from pathlib import Path

from doomc.runtime.storage.drafts import draft_folder, publish, remove_abandoned_drafts

from .attachment import DIALECT, Attachment
from .client import api
from .copies import private_copy
from .errors import DatabaseError
from .location import IO_ERROR, NO_PERMISSION, Location

# 5.0.0 corrupts text that a sub-routine assigns to an outer variable.
LEAST_VERSION, FIRST_UNTESTED_VERSION = (5, 0, 1), (5, 1, 0)
_VERSION = re.compile(r"\w+-\w(\d+)\.(\d+)\.(\d+)")


def open_place(
    place: Location, create: bool, durable: bool, as_copy: bool, copies: contextlib.ExitStack
) -> tuple[Location, Attachment]:
    """Gives the place that is really open. `copies` must be closed after the attachment."""
    api()
    if place.is_remote:
        if os.path.lexists(place.text):
            raise DatabaseError(
                f"{place.text} names a server, and a file too: rename the file, whose path can't have a colon"
            )
        return place, _on_a_server(place, create, durable)
    if as_copy:
        return _open_copy(place, copies, read_only=False)
    if place.must_be_created(create):
        _create_file(place, durable)
    path = Path(place.pinned().text)
    if create:
        remove_abandoned_drafts(path.parent)
    try:
        return place.pinned(), attach(place)
    except DatabaseError as error:
        if NO_PERMISSION not in error.gds_codes or os.access(path, os.W_OK):
            raise
    # Firebird opens a file that it can't write only if its header says that it is read-only.
    return _open_copy(place, copies, read_only=True)


def attach(place: Location, called: Location | None = None) -> Attachment:
    """Errors speak of the database as it is `called`."""
    return _require_supported(_attachment(place, called or place), called or place)


def _open_copy(place: Location, copies: contextlib.ExitStack, read_only: bool) -> tuple[Location, Attachment]:
    copy = Location(str(copies.enter_context(private_copy(place))))
    _attachment(copy, place, read_only=read_only).detach()
    return copy, attach(copy, place)


def _on_a_server(place: Location, create: bool, durable: bool) -> Attachment:
    try:
        return attach(place)
    except DatabaseError as error:
        # Only by trying can we learn whether a server has the database.
        if not (create and IO_ERROR in error.gds_codes):
            raise
    return _require_supported(_attachment(place, place, creating=True, durable=durable), place, is_new=True)


def _create_file(place: Location, durable: bool) -> None:
    """It gets its name only when it is whole, so a killed process leaves no half of a database."""
    path = Path(place.pinned().text)
    try:
        with draft_folder(path.parent) as folder:
            draft = folder / "new.fdb"
            _attachment(Location(str(draft)), place, creating=True, durable=durable).detach()
            publish(draft, path)
    except OSError as error:
        raise DatabaseError(f"can't create {place.text}: {error.strerror}") from None


def _attachment(place: Location, called: Location, creating: bool = False, **settings: bool) -> Attachment:
    try:
        return Attachment(place.name, place.options(creating=creating, **settings), create=creating)
    except DatabaseError as error:
        raise called.explain(error) from None


def _require_supported(attachment: Attachment, place: Location, is_new: bool = False) -> Attachment:
    try:
        if complaint := version_complaint(attachment.version()):
            raise DatabaseError(f"{place.text}: {complaint}")
        if (dialect := attachment.dialect()) != DIALECT:
            raise DatabaseError(
                f"{place.text} is in SQL dialect {dialect}, and doomc works only with dialect {DIALECT}"
            )
    except DatabaseError:
        attachment.detach(drop=is_new)
        raise
    return attachment


def version_complaint(version: str) -> str | None:
    """Given what an engine calls itself, as in "LI-V5.0.4.1812 Firebird 5.0"."""
    found = _VERSION.match(version)
    if found and LEAST_VERSION <= tuple(map(int, found.groups())) < FIRST_UNTESTED_VERSION:
        return None
    name = f"Firebird {'.'.join(found.groups())}" if found else repr(version)
    return f"the server is {name}, and doomc needs Firebird 5.0.1 or a later 5.0"

"""Where a database is, how to ask Firebird for it, and what to say when that fails."""

from __future__ import annotations

import os
import re
from pathlib import Path

import attrs

from .errors import DatabaseError, FirebirdMissingError

PAGE_BYTES = 8192
SET_READ_ONLY = 64
IO_ERROR, NO_PERMISSION = 335544344, 335544352
ALREADY_OPENED, BAD_FORMAT, WRONG_VERSION, LOGIN = 335545107, 335544323, 335544379, 335544472

_HOST = r"(?:\w(?:[\w.-]*\w)?|\[[0-9A-Fa-f:.]+(?:%[\w.-]+)?\])"
_SERVICE = r"\w[\w-]*"
_URL = re.compile(r"inet[46]?://.+")
# Neither a Windows drive nor another protocol's URL is a host.
_HOST_AND_PATH = re.compile(rf"(?![A-Za-z]:[\\/]|[a-z]\w*://){_HOST}(?:/{_SERVICE})?:.+")


@attrs.frozen
class Location:
    """A file for the embedded engine, or one of Firebird's connection strings."""

    text: str

    @property
    def is_remote(self) -> bool:
        return bool(_URL.fullmatch(self.text) or _HOST_AND_PATH.fullmatch(self.text))

    @property
    def name(self) -> bytes:
        return os.fsencode(self.text if self.is_remote else Path(self.text).resolve())

    def pinned(self) -> Location:
        """The same place, whatever the current folder becomes."""
        return Location(os.fsdecode(self.name))

    def must_be_created(self, create: bool) -> bool:
        """For a file: is there none yet? Raises if it can be neither opened nor made."""
        path = Path(self.text)
        try:
            if not self.text or path.is_dir():
                raise DatabaseError(f"{self.text or '.'} is a folder, not a database")
            if b":" in self.name:
                raise DatabaseError(
                    f"{self.text}: a database is host:path, host/port:path, inet://host:port/path, "
                    "or a file with no colon in its path"
                )
            if path.exists():
                if not path.is_file() or path.stat().st_size < PAGE_BYTES:
                    raise DatabaseError(f"{self.text} is not a Firebird database")
                if not os.access(path, os.R_OK):
                    raise DatabaseError(f"no permission to read {self.text}")
                return False
            if not create:
                raise DatabaseError(f"there is no database {self.text}")
            if not path.parent.is_dir():
                raise DatabaseError(f"can't create {self.text}: there is no folder {path.parent}")
            if not os.access(path.parent, os.W_OK):
                raise DatabaseError(f"can't create {self.text}: no permission to write in {path.parent}")
        except OSError as error:
            raise DatabaseError(f"can't open {self.text}: {error.strerror}") from None
        return True

    def options(
        self, *, creating: bool = False, durable: bool = True, read_only: bool | None = None
    ) -> bytes:
        """The database parameter buffer. What Firebird would store in the header is sent only at creation.

        `read_only` changes the database's mode, as gfix does, and is for our own copies.
        """
        from firebird.driver.core import DPB

        remote = self.is_remote
        options = DPB(
            user=os.environ.get("ISC_USER") if remote else "SYSDBA",
            password=os.environ.get("ISC_PASSWORD") if remote else None,
            config="Providers=Remote" if remote else "Providers=Engine13",
            charset="UTF8",
            utf8filename=True,
            page_size=PAGE_BYTES if creating else None,
            db_charset="UTF8" if creating else None,
            forced_writes=durable if creating else None,
            no_db_triggers=read_only is not None,
        )
        # The driver can't ask for a database to be made writable.
        mode = b"" if read_only is None else bytes([SET_READ_ONLY, 1, read_only])
        return bytes(options.get_buffer(for_create=creating)) + mode

    def explain(self, error: DatabaseError) -> DatabaseError:
        """Firebird's refusal to open this database, as one line."""
        said = " ".join(line.lstrip("-") for line in str(error).splitlines())
        if "ICU" in said and not self.is_remote:
            return FirebirdMissingError(
                "Firebird needs ICU, which is not installed: sudo apt-get install libicu-dev"
            )
        if ALREADY_OPENED in error.gds_codes:
            message = f"{self.text} is in use by another process"
        elif BAD_FORMAT in error.gds_codes:
            message = f"{self.text} is not a Firebird database"
        elif WRONG_VERSION in error.gds_codes:
            message = f"{self.text} is not a database of Firebird 4 or 5: back it up and restore it with gbak"
        elif LOGIN in error.gds_codes:
            message = f"{self.text}: the server refused the login: set ISC_USER and ISC_PASSWORD"
        else:
            message = f"can't open {self.text}: {said}"
        return DatabaseError(message, error.gds_codes, error.sqlstate)

"""The folder that `doomc build` writes. A list kept in it tells our files from the user's."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from doomc.runtime.errors import BadRequestError

FILE_LIST = ".doomc-files"


class Change(NamedTuple):
    name: str
    reason: str


class OutputFolder:
    def __init__(self, path: Path) -> None:
        if path.exists() and not path.is_dir():
            raise BadRequestError(f"{path} is not a folder")
        self.path = path

    def changes(self, files: Mapping[str, str]) -> list[Change]:
        """What `write` would do."""
        changes = [Change(name, "no longer made") for name in self._written_before() if name not in files]
        for name, text in files.items():
            path = self.path / name
            if not path.is_file():
                changes.append(Change(name, "missing"))
            elif path.read_bytes() != text.encode():
                changes.append(Change(name, "differs"))
        return sorted(changes)

    def write(self, files: Mapping[str, str]) -> None:
        changes = self.changes(files)
        ours = self._written_before()
        for name, _ in changes:
            path = self.path / name
            # The list may not have been kept with the files, but their first line says whose they are.
            if (
                name not in ours
                and path.is_file()
                and _heading(path.read_bytes()) != _heading(files[name].encode())
            ):
                raise BadRequestError(
                    f"{path} was not written by doomc: move it, or choose another folder with -o"
                )
        # Listed before they are made, so that an interrupted build leaves no file unaccounted for.
        self._list({*files, *ours})
        for name, _ in changes:
            path = self.path / name
            if name in files:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(files[name].encode())
            else:
                self._remove(path)
        self._list(set(files))

    def _list(self, names: set[str]) -> None:
        self.path.mkdir(parents=True, exist_ok=True)
        (self.path / FILE_LIST).write_text("".join(f"{name}\n" for name in sorted(names)), encoding="utf-8")

    def _written_before(self) -> list[str]:
        """The listed files that are still there. A name that leads out of the folder is not ours."""
        listing = self.path / FILE_LIST
        names = listing.read_text("utf-8", errors="replace").splitlines() if listing.is_file() else []
        inside = self.path.resolve()
        return [
            name
            for name in names
            if (inside / name).is_file() and inside in (inside / name).resolve().parents
        ]

    def _remove(self, path: Path) -> None:
        path.unlink()
        for folder in path.parents:
            if folder == self.path or any(folder.iterdir()):
                break
            folder.rmdir()


def _heading(data: bytes) -> list[bytes]:
    return data.splitlines()[:1]

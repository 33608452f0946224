"""Getting bytes from the paths that people type: any letter case, and zips as they are downloaded."""

import io
import os
import zipfile
import zlib
from collections.abc import Collection
from pathlib import Path, PurePosixPath

from attrs import field, frozen

from doomc.runtime.host.errors import BadFileError, check_limit

from . import limits

FilePath = str | os.PathLike[str]

ZIP_MAGICS = (b"PK\x03\x04", b"PK\x05\x06", b"PK00PK")
DAMAGED_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, OverflowError)
SIZE_LIMITS = {
    ".wad": limits.WAD_BYTES,
    ".deh": limits.PATCH_BYTES,
    ".bex": limits.PATCH_BYTES,
    ".lmp": limits.DEMO_BYTES,
}


@frozen
class Source:
    """A file, or a member of a zip."""

    name: str
    data: bytes = field(repr=False)

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix.lower()


def find_file(path: FilePath) -> Path | None:
    """The file at `path`, or else one beside it whose name differs only in letter case."""
    exact = Path(os.path.expanduser(path))  # noqa: PTH111 (Path's raises for an unknown user)
    try:
        if exact.exists():
            return exact
        wanted = exact.name.lower()
        return min((other for other in exact.parent.iterdir() if other.name.lower() == wanted), default=None)
    except (OSError, ValueError):
        return None


def read_sources(path: FilePath, suffixes: Collection[str]) -> list[Source]:
    """The file itself or, if it is a zip, its members with these suffixes, by name."""
    found = find_file(path)
    if found is None:
        raise BadFileError(f"{os.fspath(path)}: no such file")
    name = str(found)
    try:
        with found.open("rb") as file:
            zipped = file.peek(8).startswith(ZIP_MAGICS)
            limit = limits.ZIP_BYTES if zipped else max(SIZE_LIMITS[suffix] for suffix in suffixes)
            check_limit(name, os.fstat(file.fileno()).st_size, limit, "bytes")
            # A pipe has no size to ask for.
            data = file.read() if found.is_file() else file.read(limit + 1)
    except OSError as error:
        raise BadFileError(f"{name}: {error.strerror or error}") from error
    check_limit(name, len(data), limit, "bytes")
    return unzip(data, name, suffixes) if zipped else [Source(name, data)]


def unzip(data: bytes, name: str, suffixes: Collection[str]) -> list[Source]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            check_limit(name, len(archive.infolist()), limits.ZIP_MEMBERS, "members")
            members = [member for member in archive.infolist() if _is_wanted(member, suffixes)]
            unpacked = sum(member.file_size for member in members)
            check_limit(name, unpacked, limits.ZIP_BYTES, "unpacked bytes")
            members.sort(key=lambda member: member.filename.lower())
            sources = [_unpack(archive, member, name) for member in members]
    except NotImplementedError as error:
        raise BadFileError(f"{name}: this kind of zip is not supported ({error}); unpack it first") from error
    except DAMAGED_ZIP as error:
        raise BadFileError(f"{name}: truncated or damaged zip ({error})") from error
    if not sources:
        raise BadFileError(f"{name}: the zip holds no {' or '.join(suffixes)} file")
    return sources


def _is_wanted(member: zipfile.ZipInfo, suffixes: Collection[str]) -> bool:
    path = PurePosixPath(member.filename)
    is_mac_metadata = path.name.startswith("._")
    return path.suffix.lower() in suffixes and not member.filename.endswith("/") and not is_mac_metadata


def _unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo, archive_name: str) -> Source:
    name = f"{archive_name}/{member.filename}"
    if member.flag_bits & 1:
        raise BadFileError(f"{name}: encrypted; unpack it first")
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        # zipfile lacks the methods of the 1990s, and can't bound the output of the newer ones.
        method = zipfile.compressor_names.get(member.compress_type, member.compress_type)  # type: ignore[attr-defined]
        raise BadFileError(f"{name}: zip method {method} is not supported; unpack it first")
    check_limit(name, member.file_size, SIZE_LIMITS[PurePosixPath(name).suffix.lower()], "bytes")
    with archive.open(member) as file:
        return Source(name, file.read(member.file_size))

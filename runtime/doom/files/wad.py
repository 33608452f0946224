"""One WAD file: its header and its directory of lumps."""

import hashlib
import struct
from collections.abc import Mapping
from functools import cached_property

from attrs import field, frozen

from doomc.runtime.host.errors import BadFileError, check_limit

from . import limits

HEADER = struct.Struct("<4sii")
DIRECTORY_ENTRY = struct.Struct("<ii8s")
MAGICS = (b"IWAD", b"PWAD")
OTHER_FORMATS = {
    b"WAD2": "a Quake WAD",
    b"WAD3": "a Half-Life WAD",
    b"PACK": "a Quake PAK",
    b"Rar!": "a RAR archive; unpack it first",
    b"7z\xbc\xaf": "a 7-Zip archive; unpack it first",
}


@frozen(eq=False)
class Lump:
    """A named run of bytes. Lumps hash by identity, so they can key a cache."""

    name: str
    view: memoryview = field(repr=False)
    source: str

    @property
    def data(self) -> bytes:
        return bytes(self.view)

    @property
    def size(self) -> int:
        return len(self.view)


@frozen(eq=False)
class Wad:
    source: str
    is_iwad: bool
    lumps: tuple[Lump, ...] = field(repr=False)
    data: bytes = field(repr=False)

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.data).hexdigest()


def lump_name(raw: bytes) -> str:
    """An 8-byte name as vanilla compares it: in upper case, and ending at the first NUL."""
    return raw.split(b"\0", 1)[0].upper().decode("latin-1")


def parse_wad(data: bytes, source: str) -> Wad:
    """Read the directory (W_AddFile). `source` names the file in messages."""
    check_limit(source, len(data), limits.WAD_BYTES, "bytes")
    if data[:4] not in MAGICS:
        found = OTHER_FORMATS.get(data[:4], "empty" if not data else "missing the IWAD or PWAD signature")
        raise BadFileError(f"{source}: not a DOOM WAD: it is {found}")
    if len(data) < HEADER.size:
        raise BadFileError(f"{source}: truncated inside the WAD header")
    magic, count, directory = HEADER.unpack_from(data)
    if count < 0 or directory < 0:
        raise BadFileError(f"{source}: damaged WAD header ({count} lumps at offset {directory})")
    check_limit(source, count, limits.LUMPS, "lumps")
    end = directory + count * DIRECTORY_ENTRY.size
    if count and end > len(data):
        raise BadFileError(f"{source}: truncated: the directory ends at byte {end:,} of {len(data):,}")
    whole = memoryview(data)
    lumps = []
    for start, size, raw_name in DIRECTORY_ENTRY.iter_unpack(whole[directory:end]):
        name = lump_name(raw_name)
        # Editors leave any offset in an empty lump.
        if size and (start < 0 or size < 0 or start + size > len(data)):
            raise BadFileError(f"{source}: truncated or damaged: lump {name} lies outside the file")
        lumps.append(Lump(name, whole[start : start + size], source))
    return Wad(source, magic == b"IWAD", tuple(lumps), data)


def pack_words(*values: int) -> bytes:
    """Sixteen bits each, signed or not, as in a map's lumps."""
    return struct.pack(f"<{len(values)}H", *(value & 0xFFFF for value in values))


def pack_wad(magic: bytes, lumps: Mapping[str, bytes]) -> bytes:
    body = directory = b""
    for name, data in lumps.items():
        directory += DIRECTORY_ENTRY.pack(HEADER.size + len(body), len(data), name.encode())
        body += data
    return HEADER.pack(magic, len(lumps), HEADER.size + len(body)) + body + directory

"""Wall texture definitions: TEXTURE1, TEXTURE2 and PNAMES."""

import struct
from collections.abc import Callable, Iterator

from attrs import frozen

from doomc.runtime.host.errors import BadFileError, check_limit

from . import limits
from .wad import Lump, lump_name

COUNT = struct.Struct("<i")
DEFINITION = struct.Struct("<8s4xhh4xh")
PLACEMENT = struct.Struct("<hhH4x")
NAME_BYTES = 8


@frozen
class PlacedPatch:
    x: int
    y: int
    lump: Lump


@frozen
class Texture:
    """`missing` names patches that no WAD has; they are left out of `patches`."""

    name: str
    width: int
    height: int
    patches: tuple[PlacedPatch, ...]
    missing: tuple[str, ...] = ()


def parse_textures(table: Lump, pnames: Lump, find_patch: Callable[[str], Lump | None]) -> Iterator[Texture]:
    """R_InitTextures, for one of the two tables."""
    where = f"{table.source}: {table.name}"
    names = _patch_names(pnames)
    lumps = [find_patch(name) for name in names]
    data = table.view
    count = _count(table, COUNT.size)
    check_limit(where, count, limits.TEXTURES, "textures")
    placed = texels = 0
    for number, offset in enumerate(struct.unpack_from(f"<{count}i", data, COUNT.size)):
        if not 0 <= offset <= len(data) - DEFINITION.size:
            raise BadFileError(f"{where}: texture {number} lies outside the lump")
        raw_name, width, height, patch_count = DEFINITION.unpack_from(data, offset)
        name = lump_name(raw_name)
        start = offset + DEFINITION.size
        end = start + patch_count * PLACEMENT.size
        if not start <= end <= len(data):
            raise BadFileError(f"{where}: the patches of texture {name} lie outside the lump")
        if not (0 <= width <= limits.TEXTURE_SIDE and 0 <= height <= limits.TEXTURE_SIDE):
            raise BadFileError(
                f"{where}: texture {name} is {width}x{height}; the limit is {limits.TEXTURE_SIDE:,} a side"
            )
        placed += patch_count
        texels += width * height
        check_limit(where, texels, limits.TEXELS, "texels")
        check_limit(where, placed, limits.TEXTURE_PATCHES, "placed patches")
        patches, missing = [], []
        for x, y, index in PLACEMENT.iter_unpack(data[start:end]):
            if index >= len(names):
                raise BadFileError(f"{where}: texture {name} uses patch {index}, but PNAMES has {len(names)}")
            if lump := lumps[index]:
                patches.append(PlacedPatch(x, y, lump))
            else:
                missing.append(names[index])
        yield Texture(name, max(width, 1), max(height, 1), tuple(patches), tuple(missing))


def _patch_names(pnames: Lump) -> list[str]:
    count = _count(pnames, NAME_BYTES)
    check_limit(f"{pnames.source}: PNAMES", count, limits.LUMPS, "names")
    names = pnames.view[COUNT.size : COUNT.size + count * NAME_BYTES]
    return [lump_name(raw) for (raw,) in struct.iter_unpack("8s", names)]


def _count(lump: Lump, entry_bytes: int) -> int:
    count: int = COUNT.unpack_from(lump.view)[0] if lump.size >= COUNT.size else -1
    if count < 0 or COUNT.size + count * entry_bytes > lump.size:
        raise BadFileError(f"{lump.source}: {lump.name} is truncated or damaged")
    return count

"""Reading a map's lumps, as they are in the WAD."""

from collections.abc import Iterator
from typing import Annotated

from doomc.dsl import FRACBITS, Fixed, MaxLen, Paged, i16, i32, u16

from ..schema import CHUNK_SIZE, Chunk, Flat, Lump, Map, Texture

Record = Annotated[bytes, MaxLen(30)]
ChunkData = Annotated[bytes, MaxLen(CHUNK_SIZE)]
NAME_SIZE = 8
_CHUNKS = Paged(Chunk)


def chunk_of(source: Map, lump: Lump, number: int) -> ChunkData:
    """One chunk of a lump. It is empty past the lump's end."""
    chunk = next((each for each in Chunk.where(map=source, lump=lump, number=number)), None)
    return b"" if chunk is None else chunk.data


def records(source: Map, lump: Lump, size: int) -> Iterator[tuple[i32, Record]]:
    """Each record of a lump, with its index."""
    index = 0
    while data := chunk_of(source, lump, index * size // CHUNK_SIZE):
        for start in range(0, len(data) - size + 1, size):
            yield index, data[start : start + size]
            index += 1
        if len(data) < CHUNK_SIZE:
            return


def record_of(source: Map, lump: Lump, size: int, index: int) -> Record:
    start = index * size % CHUNK_SIZE
    return chunk_of(source, lump, index * size // CHUNK_SIZE)[start : start + size]


def start_of(source: Map, lump: Lump) -> int:
    """Where a lump that is not empty begins, for `word_at`."""
    return next(each for each in Chunk.where(map=source, lump=lump, number=0)).id * CHUNK_SIZE


def word_at(position: int) -> u16:
    return _CHUNKS[position] | _CHUNKS[position + 1] << 8


def unsigned(record: Record, at: int) -> u16:
    return record[at] | record[at + 1] << 8


def signed(record: Record, at: int) -> i16:
    return i16(unsigned(record, at))


def units(record: Record, at: int) -> Fixed:
    """A coordinate in map units, as fixed point."""
    return signed(record, at) << FRACBITS


def name_key(record: Record, at: int = 0) -> bytes:
    """A name of eight bytes, padded with zeros: the `key` of a texture or flat."""
    return (record[at : at + NAME_SIZE] + bytes(NAME_SIZE))[:NAME_SIZE]


_NO_TEXTURE = name_key(b"-")


def texture_num_for_name(record: Record, at: int = 0) -> int:
    """R_TextureNumForName: the first texture of that name, or 0 (no texture) if it is unknown."""
    key = name_key(record, at)
    texture = None if key == _NO_TEXTURE else next((each for each in Texture.where(key=key)), None)
    return 0 if texture is None else texture.id


def flat_num_for_name(record: Record, at: int = 0) -> int:
    """R_FlatNumForName. Returns -1 for an unknown name."""
    key = name_key(record, at)
    flat = next((each for each in Flat.where(key=key)), None)
    return -1 if flat is None else flat.id

"""Lays the WADs' flats, textures and sprites out in the renderer's one address space of texels.

Only the addresses are worked out at once, and the texels of a picture when they are asked for.
Users' databases hold these addresses, so the layout must not change.
"""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import NamedTuple

from ..files import BadFileError, GameFiles, Lump, Texture
from ..interface import Doom
from .patches import POST_HEADER_BYTES, Composite, Patch, Post, compose, covered_rows, wall_columns


class Block(NamedTuple):
    """One picture's place in the address space, and the function that makes its texels."""

    address: int
    texels: Callable[[], bytes]


class PlacedTexture(NamedTuple):
    """`columns` has the posts of each column, or is None if all are like `first`."""

    address: int
    width: int
    height: int
    first: list[Post]
    columns: list[list[Post]] | None


class PlacedSprite(NamedTuple):
    id: int
    lump: Lump
    flipped: bool
    address: int


class Atlas:
    def __init__(self, doom: Doom, files: GameFiles) -> None:
        self.blocks: list[Block] = []
        self.size = 0
        self._doom = doom
        self._patch = cache(lambda lump: Patch(lump.data))
        self._lump_address = cache(self._place_lump)

        if len(files.wads.flats) > doom.MAX_FLATS:
            raise BadFileError(f"{len(files.wads.flats):,} flats is past the limit of {doom.MAX_FLATS:,}")
        for lump in files.wads.flats.values():
            self._place(doom.FLAT_BYTES, partial(_first_bytes, lump, doom.FLAT_BYTES))
        self.textures = [self._place_texture(texture) for texture in files.wads.textures]
        self.sprites = list(self._place_sprites(files))
        # Room for a column that starts at the very end.
        self.size += doom.COLUMN_BYTES

    def batches(self, size: int) -> Iterator[bytes]:
        """All the texels, so many at a time. Each picture's are made as they are reached."""
        ends = [*(block.address for block in self.blocks[1:]), self.size]
        pending = bytearray()
        for (address, make), end in zip(self.blocks, ends, strict=True):
            pending += make().ljust(end - address, b"\0")
            while len(pending) >= size:
                yield bytes(pending[:size])
                del pending[:size]
        if pending:
            yield bytes(pending)

    def _place(self, size: int, texels: Callable[[], bytes]) -> int:
        address = self.size
        self.size += size
        limit = (1 << self._doom.ADDRESS_BITS) - self._doom.COLUMN_BYTES
        if self.size > limit:
            raise BadFileError(f"the textures and sprites are past the limit of {limit:,} texels")
        self.blocks.append(Block(address, texels))
        return address

    def _place_lump(self, lump: Lump) -> int:
        """The gap after it keeps a column that runs off its end from showing a neighbour."""
        return self._place(lump.size + self._doom.COLUMN_BYTES, partial(_first_bytes, lump, lump.size))

    def _place_texture(self, texture: Texture) -> PlacedTexture:
        stride = self._doom.COLUMN_BYTES
        width = 1 << texture.width.bit_length() - 1
        patches = [self._patch(placed.lump) for placed in texture.patches]
        lumps = {patch: placed.lump for patch, placed in zip(patches, texture.patches, strict=True)}
        composite = Composite(texture, patches)
        address = self._place(width * stride, lambda: wall_columns(composite, stride)[: width * stride])

        @cache
        def tall_address() -> int:
            """Of a second copy with whole columns, for a texture of more rows than `stride`."""
            return self._place(
                width * texture.height + stride,
                lambda: b"".join(compose(composite.layers(x), texture.height) for x in range(width)),
            )

        def runs(x: int) -> list[Post]:
            layers = composite.layers(x)
            if len(layers) == 1:
                patch, column, _ = layers[0]
                posts = patch.posts(column)
                if len(posts) == 1 and posts[0].offset == patch.column_offsets[column] + POST_HEADER_BYTES:
                    return [Post(posts[0].top, posts[0].length, address + x * stride)]
                base = self._lump_address(lumps[patch])
                return [Post(top, length, base + offset) for top, length, offset in posts]
            # Vanilla takes a composite's texels for posts (the Medusa effect); here it gets true ones.
            base = address + x * stride if texture.height <= stride else tall_address() + x * texture.height
            return [
                Post(top, min(end - top, stride), base + top)
                for first, end in covered_rows(layers, texture.height)
                for top in range(first, end, stride)
            ]

        first = runs(0)
        plain = len(first) == 1 and all(
            runs(x) == [(first[0].top, first[0].length, address + x * stride)]
            for x in composite.sample_columns(width)
        )
        columns = None if plain else [runs(x) for x in range(width)]
        return PlacedTexture(address, width, texture.height, first, columns)

    def _place_sprites(self, files: GameFiles) -> Iterator[PlacedSprite]:
        for number, name in enumerate(self._doom.SPRITE_NAMES):
            frames = files.wads.sprites.get(files.changes.sprite_names.get(name, name), {})
            for frame, views in frames.items():
                for rotation, (lump, flipped) in enumerate(views):
                    view_id = self._doom.sprite_patch_id(number, frame, rotation)
                    yield PlacedSprite(view_id, lump, flipped, self._lump_address(lump))


def _first_bytes(lump: Lump, count: int) -> bytes:
    return lump.data[:count]

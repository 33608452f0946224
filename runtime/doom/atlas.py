"""Lays the WADs' flats, textures and sprites out in the renderer's one address space of texels.

Only the layout is worked out at once. The texels of a picture are made when they are asked for.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from types import ModuleType
from typing import Any, NamedTuple

from .files import BadFileError, GameFiles, Lump, Texture
from .patches import POST_HEADER_BYTES, Collage, Patch, Post, compose, covered_rows, wall_columns

Rows = list[dict[str, Any]]
Outline = tuple[int, int, int]


class Block(NamedTuple):
    address: int
    texels: Callable[[], bytes]


class Atlas:
    """`assets` is the game's module of that name, which declares the tables and their packing."""

    def __init__(self, files: GameFiles, assets: ModuleType, sprite_names: Sequence[str]) -> None:
        self.blocks: list[Block] = []
        self.size = 0
        self._files = files
        self._assets = assets
        self._sprite_names = sprite_names
        self._patch = cache(lambda lump: Patch(lump.data))
        self._lump_address = cache(self._place_lump)
        self._sprite_outline = cache(self._outline_sprite)

        if len(files.wads.flats) > assets.MAX_FLATS:
            raise BadFileError(f"{len(files.wads.flats):,} flats is past the limit of {assets.MAX_FLATS:,}")
        for lump in files.wads.flats.values():
            self._place(assets.FLAT_BYTES, partial(_first_bytes, lump, assets.FLAT_BYTES))
        self.strips: Rows = []
        self.textures: Rows = [self._texture_row(*numbered) for numbered in enumerate(files.wads.textures)]
        self.sprites: Rows = list(self._sprite_rows())
        # Room for a column that starts at the very end.
        self.size += assets.COLUMN_BYTES

    def all_texels(self) -> bytes:
        texels = bytearray(self.size)
        for address, make in self.blocks:
            block = make()
            texels[address : address + len(block)] = block
        return bytes(texels)

    def _place(self, size: int, texels: Callable[[], bytes]) -> int:
        address = self.size
        self.size += size
        limit = (1 << self._assets.ADDRESS_BITS) - self._assets.COLUMN_BYTES
        if self.size > limit:
            raise BadFileError(f"the textures and sprites are past the limit of {limit:,} texels")
        self.blocks.append(Block(address, texels))
        return address

    def _place_lump(self, lump: Lump) -> int:
        """The gap after it keeps a column that runs off its end from showing a neighbour."""
        return self._place(lump.size + self._assets.COLUMN_BYTES, partial(_first_bytes, lump, lump.size))

    def _texture_row(self, number: int, texture: Texture) -> dict[str, Any]:
        stride = self._assets.COLUMN_BYTES
        width = 1 << texture.width.bit_length() - 1
        patches = [self._patch(placed.lump) for placed in texture.patches]
        lumps = {patch: placed.lump for patch, placed in zip(patches, texture.patches, strict=True)}
        collage = Collage(texture, patches)
        address = self._place(width * stride, lambda: wall_columns(collage, stride)[: width * stride])

        @cache
        def tall_address() -> int:
            """Where whole columns are, for a texture taller than a wall shows."""
            return self._place(
                width * texture.height + stride,
                lambda: b"".join(compose(collage.layers(x), texture.height) for x in range(width)),
            )

        def runs(x: int) -> list[Post]:
            layers = collage.layers(x)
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
            for x in collage.telling_columns(width)
        )
        return {
            "id": number,
            "height": texture.height,
            "column_mask": width - 1,
            "texels": address,
            "outline": (0, 0, self._pack(first[0]))
            if plain
            else self._outline([runs(x) for x in range(width)]),
        }

    def _sprite_rows(self) -> Iterator[dict[str, Any]]:
        for number, name in enumerate(self._sprite_names):
            frames = self._files.wads.sprites.get(self._files.changes.sprite_names.get(name, name), {})
            for frame, views in frames.items():
                for rotation, (lump, flipped) in enumerate(views):
                    patch = self._patch(lump)
                    yield {
                        "id": self._assets.sprite_patch_id(number, frame, rotation),
                        "name": lump.name,
                        "width": patch.width,
                        "left_offset": patch.left_offset,
                        "top_offset": patch.top_offset,
                        "flipped": flipped,
                        "outline": self._sprite_outline(lump),
                    }

    def _outline_sprite(self, lump: Lump) -> Outline:
        patch, base = self._patch(lump), self._lump_address(lump)
        return self._outline([patch.posts(x) for x in range(patch.width)], base)

    def _outline(self, columns: Sequence[Sequence[Post]], base: int = 0) -> Outline:
        """Store the columns' posts in strips. Their addresses count from `base`."""
        capacity = self._assets.STRIP_POSTS
        sizes = [max(len(runs), 1) for runs in columns]
        bits = capacity.bit_length() - 1
        while bits and any(
            sum(sizes[x : x + (1 << bits)]) > capacity for x in range(0, len(sizes), 1 << bits)
        ):
            bits -= 1
        first = len(self.strips)
        for x in range(0, len(columns), 1 << bits):
            self.strips.append(
                {"id": len(self.strips), "posts": self._strip(columns[x : x + (1 << bits)], base)}
            )
        return first, bits, 0

    def _strip(self, columns: Sequence[Sequence[Post]], base: int) -> list[int]:
        posts = [0] * len(columns)
        for x, runs in enumerate(columns):
            at = x
            for n, run in enumerate(runs[: self._assets.STRIP_POSTS]):
                if n:
                    posts[at] += len(posts) << self._assets.POST_NEXT_SHIFT
                    at = len(posts)
                    posts.append(0)
                posts[at] = self._pack(run) + base
        return posts

    def _pack(self, run: Post) -> int:
        length_shift: int = self._assets.POST_LENGTH_SHIFT
        top_shift: int = self._assets.POST_TOP_SHIFT
        return run.offset + (run.length << length_shift) + (run.top << top_shift)


def _first_bytes(lump: Lump, count: int) -> bytes:
    return lump.data[:count]

"""The rows that tell the renderer the size and outline of each picture in an atlas."""

from collections.abc import Sequence
from functools import cache
from types import ModuleType

from doomc.runtime.engines.base import Fields

from ..files import Lump
from .atlas import Atlas, SpriteView, Wall
from .patches import Patch, Post

Outline = tuple[int, int, int]


class Shapes:
    """The rows of WallTexture, SpritePatch and PostStrip, which the module `assets` declares."""

    def __init__(self, atlas: Atlas, assets: ModuleType) -> None:
        self._assets = assets
        self._sprite_shape = cache(self._shape_of_sprite)
        self.strips: list[Fields] = []
        self.textures = [self._texture_row(number, wall) for number, wall in enumerate(atlas.walls)]
        self.sprites = [self._sprite_row(view) for view in atlas.sprites]

    def _texture_row(self, number: int, wall: Wall) -> Fields:
        outline = (0, 0, self._pack(wall.first[0])) if wall.columns is None else self._outline(wall.columns)
        return {
            "id": number,
            "height": wall.height,
            "column_mask": wall.width - 1,
            "texels": wall.address,
            "outline": outline,
        }

    def _sprite_row(self, view: SpriteView) -> Fields:
        return {"id": view.id, "flipped": view.flipped} | self._sprite_shape(view.lump, view.address)

    def _shape_of_sprite(self, lump: Lump, address: int) -> Fields:
        patch = Patch(lump.data)
        return {
            "name": lump.name,
            "width": patch.width,
            "left_offset": patch.left_offset,
            "top_offset": patch.top_offset,
            "outline": self._outline([patch.posts(x) for x in range(patch.width)], address),
        }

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

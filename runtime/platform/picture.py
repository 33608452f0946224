"""A picture of any size, in palette indices or in RGB."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple, TypeAlias

if TYPE_CHECKING:  # Commands that draw nothing work without numpy.
    import numpy as np
    import numpy.typing as npt

Pixels: TypeAlias = "npt.NDArray[np.uint8]"
Size = tuple[int, int]


class Picture(NamedTuple):
    pixels: Pixels
    """Rows of palette indices or, with no palette, rows of red, green and blue triples."""
    palette: Pixels | None = None
    """256 red, green and blue triples."""
    aspect: float = 1.0
    """A pixel's height over its width."""

    @property
    def size(self) -> Size:
        return self.pixels.shape[1], self.pixels.shape[0]

    @property
    def natural_size(self) -> Size:
        """The size in square pixels at which it has its proper shape."""
        width, height = self.size
        return width, round(height * self.aspect)

    @property
    def rgb(self) -> Pixels:
        return self.pixels if self.palette is None else self.palette[self.pixels]

"""Draws boxes and text in RGB."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from doomc.dsl.games import Shape
from doomc.runtime.platform.picture import Picture, Size

LINES_A_SCREEN, SMALLEST_LINE = 26, 10
DIMMED = 0.2


def paint(shapes: Iterable[Shape], size: Size) -> Picture:
    canvas = Canvas(size)
    for shape in shapes:
        canvas.draw(shape)
    return canvas.picture


class Canvas:
    """It starts black."""

    def __init__(self, size: Size) -> None:
        self.width, self.height = size
        self.line_height = max(self.height // LINES_A_SCREEN, SMALLEST_LINE)
        self._image = Image.new("RGB", size)
        self._pen = ImageDraw.Draw(self._image)
        self._font = _font(self.line_height * 5 // 6)

    @property
    def picture(self) -> Picture:
        return Picture(np.asarray(self._image))

    def paste(self, picture: Picture) -> None:
        self._image.paste(Image.fromarray(picture.rgb))

    def draw(self, shape: Shape) -> None:
        """Any numbers will do: what lies outside the screen is left out."""
        x, y, width, height, colour, text = shape
        left, right = max(x, 0), min(x + width, self.width)
        top, bottom = max(y, 0), min(y + height, self.height)
        if left >= right or top >= bottom:
            return
        rgb = tuple((colour & 0xFFFFFF).to_bytes(3))
        if text:
            middle, line = ((left + right) // 2, (top + bottom) // 2), " ".join(text.splitlines())
            self._pen.text(middle, line, rgb, _font(bottom - top), anchor="mm")
        else:
            self._image.paste(rgb, (left, top, right, bottom))

    def dim(self) -> None:
        """Darken all that is drawn so far, so that text over it can be read."""
        self._image.paste(self._image.point(lambda level: round(level * DIMMED)))

    def text(self, text: str, x: int, y: int) -> None:
        for row, line in enumerate(text.split("\n")):
            place = x, y + row * self.line_height
            self._pen.text(place, line, "white", self._font, stroke_width=1, stroke_fill="black")

    def text_centred(self, text: str, y: int) -> None:
        self.text(text, (self.width - self.text_width(text)) // 2, y)

    def text_width(self, text: str) -> int:
        return round(self._font.getlength(text))

    def wrap(self, text: str, width: int) -> list[str]:
        lines = []
        for line in text.split("\n"):
            while len(line) > 1 and (needed := self.text_width(line)) > width:
                fitting = max(1, min(len(line) * width // needed, len(line) - 1))
                end = space if (space := line.rfind(" ", 0, fitting)) > 0 else fitting
                lines.append(line[:end])
                line = line[end:].lstrip()
            lines.append(line)
        return lines


@lru_cache(maxsize=16)
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)

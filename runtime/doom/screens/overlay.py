"""DOOM's small font, for the host's extensions to write in."""

from __future__ import annotations

from ..graphics.painter import HEIGHT, WIDTH
from .canvas import Canvas
from .screen import MESSAGE_LINE_HEIGHT


class CanvasOverlay:
    """An `Overlay`."""

    width, height, line_height = WIDTH, HEIGHT, MESSAGE_LINE_HEIGHT

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas

    def text(self, text: str, x: int, y: int) -> None:
        self._canvas.text(text, x, y, self.line_height)

    def text_centred(self, text: str, y: int) -> None:
        self._canvas.text_centred(text, y)

    def wrap(self, text: str, width: int) -> list[str]:
        return self._canvas.wrap(text, width)

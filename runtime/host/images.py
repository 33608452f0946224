"""Frames as picture files: still, compared, or animated."""

import io
from pathlib import Path
from typing import Self

import numpy as np
from PIL import Image

from doomc.runtime.doom.files import BadFileError, GameFiles
from doomc.runtime.doom.files.sources import FilePath
from doomc.runtime.doom.graphics.loader import COLOURS
from doomc.runtime.doom.graphics.painter import HEIGHT, WIDTH, Pixels

PALETTES = 14
TICRATE = 35
VIDEO_FORMATS = {".gif": "GIF", ".png": "PNG", ".apng": "PNG", ".webp": "WEBP"}
MAX_VIDEO_FRAMES = 10 * 60 * TICRATE  # An encoder holds them all, at 64 KB each.
_GIF_TICK = 10  # A GIF counts time in hundredths of a second.
_DIFFERENCE_COLOUR = (255, 0, 255)


def palettes(files: GameFiles) -> Pixels:
    """PLAYPAL, as 14 palettes of 256 red, green and blue values."""
    lump = files.wads.lump("PLAYPAL")
    count = lump.size // (COLOURS * 3)
    if count == 0:
        raise BadFileError(f"{lump.source}: PLAYPAL is truncated")
    given = np.frombuffer(lump.data, np.uint8, count * COLOURS * 3).reshape(count, COLOURS, 3)
    return given[[n if n < count else 0 for n in range(PALETTES)]]


def _indexed(pixels: Pixels, palette: Pixels) -> Image.Image:
    image = Image.frombytes("P", (pixels.shape[1], pixels.shape[0]), pixels.tobytes())
    image.putpalette(palette.tobytes())
    return image


def _write(path: FilePath, image: Image.Image, image_format: str, **options: object) -> None:
    """Encode first, so that a failure leaves an older file as it was."""
    encoded = io.BytesIO()
    image.save(encoded, image_format, **options)
    try:
        Path(path).write_bytes(encoded.getvalue())
    except OSError as error:
        raise BadFileError(f"{path}: {error.strerror}") from error


def save_png(path: FilePath, pixels: Pixels, palette: Pixels) -> None:
    _write(path, _indexed(pixels, palette), "PNG")


def read_png(path: FilePath) -> Pixels:
    """The palette indices of an indexed picture."""
    with Image.open(path) as image:
        return np.array(image, np.uint8)


def save_difference(path: FilePath, expected: Pixels, actual: Pixels, palette: Pixels) -> None:
    """Side by side: what was expected, what was drawn, and the pixels that differ, in magenta."""
    marked = palette[expected] // 4
    marked[expected != actual] = _DIFFERENCE_COLOUR
    _write(path, Image.fromarray(np.hstack([palette[expected], palette[actual], marked])), "PNG")


class VideoWriter:
    """Takes a frame for each tic, and writes them as an animated picture on leaving its `with` block."""

    def __init__(self, path: FilePath, palette: Pixels) -> None:
        self._path = Path(path)
        self._palette = palette
        self._frames: list[Image.Image] = []
        if self._path.suffix.lower() not in VIDEO_FORMATS:
            raise BadFileError(f"{path}: a video's name must end in one of {', '.join(VIDEO_FORMATS)}")
        if not self._path.parent.is_dir():
            raise BadFileError(f"{path}: the folder {self._path.parent} does not exist")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def add(self, pixels: Pixels) -> None:
        if len(self._frames) == MAX_VIDEO_FRAMES:
            raise BadFileError(
                f"{self._path}: a video holds at most {MAX_VIDEO_FRAMES:,} tics; it ends there"
            )
        self._frames.append(_indexed(pixels, self._palette))

    def close(self) -> None:
        """Write the frames so far, or a blank one if there are none."""
        first, *others = self._frames or [_indexed(np.zeros((HEIGHT, WIDTH), np.uint8), self._palette)]
        image_format = VIDEO_FORMATS[self._path.suffix.lower()]
        tick = _GIF_TICK if image_format == "GIF" else 1
        # Rounding the times, not the durations, keeps 35 frames to the second.
        times = [round(n * 1000 / TICRATE / tick) * tick for n in range(len(others) + 2)]
        durations = np.diff(times).tolist()
        _write(
            self._path,
            first,
            image_format,
            save_all=True,
            append_images=others,
            duration=durations if others else durations[0],
            loop=0,
            lossless=True,
        )

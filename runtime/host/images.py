"""Pictures as files: still, compared, or animated."""

from __future__ import annotations

import io
import os
from pathlib import Path
from typing import Self

import numpy as np
from PIL import Image

from doomc.runtime.platform.picture import Picture, Pixels

from .errors import BadFileError

VIDEO_FORMATS = {".gif": "GIF", ".png": "PNG", ".apng": "PNG", ".webp": "WEBP"}
MAX_VIDEO_FRAMES = 21_000  # An encoder holds them all in memory.
_GIF_TICK = 10  # A GIF counts time in hundredths of a second.
_DIFFERENCE_COLOUR = (255, 0, 255)

FilePath = str | os.PathLike[str]


def save_png(path: FilePath, picture: Picture) -> None:
    _write(path, _image_of(picture), "PNG")


def read_png(path: FilePath) -> Pixels:
    """The palette indices of an indexed picture, or the colours of another."""
    with Image.open(path) as image:
        return np.array(image, np.uint8)


def save_difference(path: FilePath, expected: Pixels, actual: Pixels, palette: Pixels) -> None:
    """Side by side: what was expected, what was drawn, and the pixels that differ, in magenta."""
    marked = palette[expected] // 4
    marked[expected != actual] = _DIFFERENCE_COLOUR
    save_png(path, Picture(np.hstack([palette[expected], palette[actual], marked])))


class VideoWriter:
    """Takes a picture for each tic, and writes them as an animation on leaving its `with` block."""

    def __init__(self, path: FilePath, tic_rate: int) -> None:
        self._path = Path(path)
        self._tic_rate = tic_rate
        self._frames: list[Image.Image] = []
        if self._path.suffix.lower() not in VIDEO_FORMATS:
            raise BadFileError(f"{path}: a video's name must end in one of {', '.join(VIDEO_FORMATS)}")
        if not self._path.parent.is_dir():
            raise BadFileError(f"{path}: the folder {self._path.parent} does not exist")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def add(self, picture: Picture) -> None:
        if len(self._frames) == MAX_VIDEO_FRAMES:
            raise BadFileError(
                f"{self._path}: a video holds at most {MAX_VIDEO_FRAMES:,} tics; it ends there"
            )
        self._frames.append(_image_of(picture))

    def close(self) -> None:
        """Write the frames so far. With none, there is no file."""
        if not self._frames:
            return
        first, *others = self._frames
        image_format = VIDEO_FORMATS[self._path.suffix.lower()]
        tick = _GIF_TICK if image_format == "GIF" else 1
        # Rounding the times, and not the durations, keeps the rate right over the whole video.
        times = [round(n * 1000 / self._tic_rate / tick) * tick for n in range(len(others) + 2)]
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


def _image_of(picture: Picture) -> Image.Image:
    if picture.palette is None:
        return Image.frombytes("RGB", picture.size, picture.pixels.tobytes())
    image = Image.frombytes("P", picture.size, picture.pixels.tobytes())
    image.putpalette(picture.palette.tobytes())
    return image


def _write(path: FilePath, image: Image.Image, image_format: str, **options: object) -> None:
    """Encode first, so that a failure leaves an older file as it was."""
    encoded = io.BytesIO()
    image.save(encoded, image_format, **options)
    try:
        Path(path).write_bytes(encoded.getvalue())
    except OSError as error:
        raise BadFileError(f"{path}: {error.strerror}") from error

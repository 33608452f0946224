"""Writing frames as picture files."""

import numpy as np
import pytest
from PIL import Image, ImageSequence

from doomc.runtime.host.errors import BadFileError
from doomc.runtime.host.images import VideoWriter, read_png, save_difference, save_png
from doomc.runtime.platform.picture import Picture

GREYS = np.repeat(np.arange(256, dtype=np.uint8), 3).reshape(256, 3)


def frames(count):
    return np.random.default_rng(1).integers(0, 256, (count, 200, 320), np.uint8)


def test_a_png_keeps_its_indices(tmp_path):
    (pixels,) = frames(1)
    save_png(tmp_path / "a.png", Picture(pixels, np.zeros((256, 3), np.uint8)))
    assert np.array_equal(read_png(tmp_path / "a.png"), pixels)


def test_a_difference_is_marked(tmp_path):
    (expected,) = frames(1)
    actual = expected.copy()
    actual[7, 9] ^= 1
    save_difference(tmp_path / "d.png", expected, actual, GREYS)
    marked = (read_png(tmp_path / "d.png") == (255, 0, 255)).all(axis=2)
    assert np.argwhere(marked).tolist() == [[7, 640 + 9]]


@pytest.mark.parametrize("suffix", [".gif", ".png", ".webp"])
def test_a_video_keeps_every_tic_and_its_pace(tmp_path, suffix):
    path = tmp_path / f"demo{suffix}"
    with VideoWriter(path, 35) as video:
        for pixels in frames(7):
            video.add(Picture(pixels, GREYS))
    with Image.open(path) as image:
        shown = [each.convert("L") for each in ImageSequence.Iterator(image)]
    assert np.array_equal(shown, frames(7))
    assert sum(each.info["duration"] for each in shown) == pytest.approx(200)


@pytest.mark.parametrize(
    ("name", "cause"), [("demo.mp4", "must end in"), ("absent/demo.gif", "does not exist")]
)
def test_a_video_that_cant_be_written_is_refused_at_once(tmp_path, name, cause):
    with pytest.raises(BadFileError, match=cause):
        VideoWriter(tmp_path / name, 35)

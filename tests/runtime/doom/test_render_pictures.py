"""Reading the WADs' pictures, and writing frames as picture files."""

import struct

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageSequence

from doomc.game.doom.interface import Interface
from doomc.runtime.doom.files import BadFileError, Changes, Edition, GameFiles, PlacedPatch, Texture
from doomc.runtime.doom.graphics.atlas import Atlas
from doomc.runtime.doom.graphics.patches import Composite, Patch, covered_rows, wall_columns
from doomc.runtime.host.images import VideoWriter, read_png, save_difference, save_png
from doomc.runtime.platform.picture import Picture

from .files import samples

GREYS = np.repeat(np.arange(256, dtype=np.uint8), 3).reshape(256, 3)


def patch(*columns):
    """Each column is a list of (top, texels)."""
    bodies = [b"".join(bytes([top, len(run), 0]) + run + b"\0" for top, run in c) + b"\xff" for c in columns]
    offsets = [8 + 4 * len(columns) + len(b"".join(bodies[:n])) for n in range(len(columns))]
    return Patch(struct.pack(f"<4h{len(columns)}I", len(columns), 8, 0, 0, *offsets) + b"".join(bodies))


def composite(width, *placed):
    texture = Texture("TEST", width, 8, tuple(PlacedPatch(x, y, None) for x, y, _ in placed))
    return Composite(texture, [each for _, _, each in placed])


def test_a_column_of_one_patch_ignores_its_place_and_runs_on():
    texture = composite(1, (0, 5, patch([(2, b"ab"), (6, b"c")])))
    assert wall_columns(texture, 8) == b"ab\0\6\1\0c\0"


def test_later_patches_cover_earlier_ones_and_lose_their_end_above_the_top():
    texture = composite(1, (0, 0, patch([(0, b"abcd"), (6, b"efgh")])), (0, -1, patch([(0, b"XYZ")])))
    assert wall_columns(texture, 8) == b"XYcd\0\0ef"
    assert covered_rows(texture.layers(0), 8) == [(0, 4), (6, 8)]


@settings(derandomize=True, deadline=None)
@given(st.integers(0, 40), st.binary(max_size=6), st.integers(0, 40))
def test_a_damaged_patch_points_only_into_itself(at, junk, length):
    data = patch([(0, b"abc"), (4, b"de")], [(1, b"fghi")]).data
    damaged = Patch((data[:at] + junk + data[at + len(junk) :])[:length])
    assert all(
        post.offset + post.length <= len(damaged.data)
        for x in range(damaged.width)
        for post in damaged.posts(x)
    )


def test_pictures_keep_the_addresses_that_stored_databases_hold():
    holed, small = patch([(0, b"ab"), (4, b"c")]).data, patch([(0, b"d")]).data
    sprites = ("S_START", ("POSSA0", small), ("TROOA0", holed), "S_END")
    wads = samples.stack(samples.iwad(("PATCH", holed), *sprites))
    atlas = Atlas(Interface, GameFiles(Edition.DOOM2, wads, Changes()))

    flat, wall, gap = 64 * 64, 64 * 128, 128
    second_wall = flat + wall + len(holed) + gap  # The posts of the first wall are read from its patch.
    assert [each.address for each in atlas.textures] == [flat, second_wall]
    assert {view.lump.name: view.address for view in atlas.sprites} == {
        "TROOA0": second_wall + wall,
        "POSSA0": second_wall + wall + len(holed) + gap,
    }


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

"""Reading the WADs' pictures, and laying them out."""

import struct

from hypothesis import given, settings
from hypothesis import strategies as st

from doomc.game.doom.interface import Interface
from doomc.runtime.doom.files import Changes, Edition, GameFiles, PlacedPatch, Texture
from doomc.runtime.doom.graphics.atlas import Atlas
from doomc.runtime.doom.graphics.patches import Composite, Patch, covered_rows, wall_columns
from tests.runtime.doom.files import samples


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

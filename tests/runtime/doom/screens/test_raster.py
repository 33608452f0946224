"""The automap's lines."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from doomc.runtime.doom.screens.raster import draw_lines

POINTS = st.tuples(st.integers(-40, 60), st.integers(-40, 60))


def drawn(lines, shape=(15, 20), shift=0):
    pixels, ends = np.zeros(shape, np.uint8), np.array(lines, np.int64).reshape(-1, 2, 2) + shift
    draw_lines(pixels, ends[:, 0], ends[:, 1], np.arange(1, len(lines) + 1, dtype=np.uint8))
    return pixels


def test_lines_have_both_ends_and_later_ones_cover_earlier():
    assert drawn([((0, 0), (3, 1)), ((2, 2), (2, 0)), ((0, 2), (0, 2))], (3, 4)).tolist() == [
        [1, 1, 2, 0],
        [0, 0, 2, 1],
        [3, 0, 2, 0],
    ]
    assert not drawn([]).any()


@given(st.lists(st.tuples(POINTS, POINTS), max_size=5))
def test_the_edges_cut_a_line_and_do_not_move_it(lines):
    assert np.array_equal(drawn(lines), drawn(lines, (101, 101), shift=40)[40:55, 40:60])


def test_a_line_may_be_far_longer_than_memory():
    assert drawn([((-(10**12), 3), (10**12, 3))])[3].all()

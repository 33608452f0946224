"""Draws many straight lines at once."""

from __future__ import annotations

import numpy as np
import numpy.typing as npt

from ..graphics.painter import Pixels

Points = npt.NDArray[np.int64]
"""Rows of x and y."""


def draw_lines(pixels: Pixels, starts: Points, ends: Points, colours: Pixels) -> None:
    """Later lines cover earlier ones. A line may reach any distance beyond the edges."""
    size = np.array(pixels.shape[::-1])
    near = ((np.maximum(starts, ends) >= 0) & (np.minimum(starts, ends) < size)).all(axis=1)
    starts, ends, colours = starts[near], ends[near], colours[near]

    # A line has a pixel for each step along its longer axis. Only the steps within the picture are taken.
    each, runs = np.arange(len(starts)), ends - starts
    axis = np.abs(runs).argmax(axis=1)
    origin, length = starts[each, axis], runs[each, axis]
    first = np.maximum(np.minimum(origin, origin + length), 0)
    counts = np.minimum(np.maximum(origin, origin + length), size[axis] - 1) - first + 1

    line = np.repeat(each, counts)
    along = first[line] + np.arange(len(line)) - (np.cumsum(counts) - counts)[line]
    share = (along - origin[line]) / np.where(length == 0, 1, length)[line]
    points = starts[line] + np.floor(runs[line] * share[:, None] + 0.5).astype(np.int64)
    inside = ((points >= 0) & (points < size)).all(axis=1)
    pixels[points[inside, 1], points[inside, 0]] = colours[line[inside]]

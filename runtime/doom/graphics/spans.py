"""Cuts planes into spans and steps their flats, as the game's render/pixels/spans.py does."""

from typing import NamedTuple

import numpy as np

from doomc.dsl import FRACBITS, FRACUNIT, fixed_div
from doomc.runtime.columns import Columns as Records

from .view import Numbers, Strips, View, fixed_mul, positions

_X_BITS, _Y_BITS = 9, 8


class Spans(NamedTuple):
    """Spans to paint. `start` and `step` each hold both coordinates of the flat, in 6.10."""

    y: Numbers
    left: Numbers
    right: Numbers
    flat: Numbers
    start: Numbers
    step: Numbers
    shade: Numbers


def plane_spans(view: View, planes: Records, strips: Strips) -> Spans:
    """R_MapPlane."""
    frame, quarter = view.frame, view.doom.FINEANGLES // 4
    record, y, left, right = _make_spans(strips)
    slope = (view.pixel_width << FRACBITS) // abs(2 * (y - view.horizon) + 1)
    distance = fixed_mul(planes["height"][record], slope)
    length = fixed_mul(distance, view.dist_scales[left])
    angle = view.directions(left)
    east, north = (view.sines[angle + turn] * length >> FRACBITS for turn in (quarter, 0))

    rightward = ((frame.view_angle >> view.doom.ANGLETOFINESHIFT) - quarter) % view.doom.FINEANGLES
    centre_x = frame.width // 2 * FRACUNIT
    x_scale = fixed_div(view.doom.FINESINE[rightward + quarter], centre_x)
    y_scale = -fixed_div(view.doom.FINESINE[rightward], centre_x)
    start = _position(frame.view_x + east, -frame.view_y - north)
    step = _position(distance * x_scale >> FRACBITS, distance * y_scale >> FRACBITS)
    shade = view.shade_at_distance(planes["light"][record], distance)
    return Spans(y, left, right, planes["picture"][record], start, step, shade)


def _position(x: Numbers, y: Numbers) -> Numbers:
    return (x >> 6 << 16) + (y >> 6 & 0xFFFF)


def _make_spans(strips: Strips) -> tuple[Numbers, Numbers, Numbers, Numbers]:
    """R_MakeSpans: each span's record, row, left and right.

    A span starts in a row that the column to the left lacks, and ends in one that the column to the right
    lacks. Sorted by record, row and column, the starts pair off with the ends.
    """
    place = (strips.record << _Y_BITS + _X_BITS) + strips.x
    touches = np.concatenate([[False], place[1:] == place[:-1] + 1, [False]])
    tops, bottoms = (np.concatenate([[0], rows, [0]]) for rows in (strips.top, strips.bottom))

    def uncovered(neighbours: slice, is_neighbour: slice) -> Numbers:
        top, bottom = tops[neighbours] * touches[is_neighbour], bottoms[neighbours] * touches[is_neighbour]
        first = np.concatenate([strips.top, np.maximum(strips.top, bottom)])
        counts = np.maximum(np.concatenate([np.minimum(strips.bottom, top), strips.bottom]) - first, 0)
        return np.sort(np.concatenate([place, place]).repeat(counts) + (positions(counts, first) << _X_BITS))

    starts, ends = uncovered(np.s_[:-2], np.s_[:-1]), uncovered(np.s_[2:], np.s_[1:])
    rows, left = np.divmod(starts, 1 << _X_BITS)
    record, y = np.divmod(rows, 1 << _Y_BITS)
    return record, y, left, left + ends - starts + 1

"""The renderer's shortcuts give what vanilla's plain methods do."""

import math
import random

import pytest

from doomc.codegen.frontend.python.program.loading import load_program
from doomc.dsl import FRACUNIT, Angle
from doomc.game.doom.maths import ANG180, point_to_angle
from doomc.game.doom.render import bsp, culling, edges
from doomc.game.doom.render.camera import camera, set_view_size, setup_frame, window
from doomc.game.doom.render.clipping import clear_clip, clip, has_open_column, mark_solid, narrow_clip
from doomc.runtime.engines.builds import open_engine
from tools import ROOT


@pytest.fixture(autouse=True)
def store():
    with open_engine(load_program(ROOT / "game/doom"), "python"):
        yield


@pytest.mark.parametrize(("screenblocks", "low_detail"), [(11, False), (3, True), (7, False)])
def test_culling_never_contradicts_the_angles(screenblocks, low_detail):
    chance, verdicts = random.Random(screenblocks), set()
    set_view_size(screenblocks, low_detail)

    def near(x, y, reach):
        direction, distance = chance.uniform(0, math.tau), reach * FRACUNIT * chance.random()
        return x + int(distance * math.cos(direction)), y + int(distance * math.sin(direction))

    for _ in range(200):
        setup_frame(*near(0, 0, 9000), 0, chance.getrandbits(32))
        clear_clip()
        gap = chance.randrange(window.width)
        mark_solid(0, gap)
        mark_solid(min(gap + chance.choice([1, 2, 9, 200]), window.width), window.width)
        for _ in range(100):
            start = near(camera.x, camera.y, chance.choice([40, 500, 12000]))
            end = near(*start, chance.choice([1, 30, 3000]))
            first, second = (point_to_angle(camera.x, camera.y, *point) for point in (start, end))
            shows = Angle(first - second) < ANG180 and has_open_column(*bsp.columns_between(first, second))
            columns = culling.rough_column(*start), culling.rough_column(*end)
            verdict = culling.is_surely_hidden(*columns), culling.is_surely_seen(*columns)
            assert verdict in [(False, False), (not shows, shows)]
            verdicts.add(verdict)
    assert len(verdicts) == 3


def test_clipping_by_runs_is_clipping_by_columns():
    chance = random.Random(1)
    set_view_size(11, False)
    for _ in range(100):
        clear_clip()
        for _ in range(12):
            left, right = sorted(chance.sample(range(window.width + 1), 2))
            tops, bottoms = clip.tops[left:right], clip.bottoms[left:right]
            is_top = chance.random() < 0.5
            row = chance.uniform(-40, 110) if is_top else chance.uniform(90, 240)
            slope = chance.choice([0, 0.02, 0.3, 2]) * chance.uniform(-1, 1)
            edge = edges.Edge(left, int(row * edges.HEIGHTUNIT), int(slope * edges.HEIGHTUNIT))
            columns = [(edge.row_at(n), tops[n], bottoms[n]) for n in range(right - left)]
            if is_top:
                tops = edges.lower_tops(edge, tops, bottoms)[0]
                assert list(tops) == [max(top, min(row, bottom)) for row, top, bottom in columns]
            else:
                bottoms = edges.raise_bottoms(edge, tops, bottoms)[0]
                assert list(bottoms) == [min(bottom, max(row, top)) for row, top, bottom in columns]
            narrow_clip(left, right, tops, bottoms)

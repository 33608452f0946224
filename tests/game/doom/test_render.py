"""The renderer, on maps made here: every way of finishing a frame, its queries, and its lack of limits."""

import itertools
from collections import namedtuple
from contextlib import ExitStack

import numpy as np
import pytest

from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.doom.commands import Command, Settings
from doomc.runtime.doom.files import BadFileError, load_game
from doomc.runtime.doom.game import doom_session
from doomc.runtime.doom.graphics.renderer import Renderer, Viewpoint
from doomc.runtime.engines.base import ProgramError
from doomc.runtime.engines.builds import open_engine
from doomc.runtime.host.frame_queue import FrameQueue
from tests.game.doom.gallery import BARREL, DEPTH, HEALTH_BONUS, PLAYER, SPECTRE, gallery, write_wad
from tools import ROOT

GAME = ROOT / "game/doom"
ENGINES = ("python", "firebird")
TICS_TO_RAISE_WEAPON = 20
GRATE_LINE, EAST_WALL_LINE = 1, 2

Scene = namedtuple("Scene", "engine session renderer")
Source = namedtuple("Source", "part picture line plane mobj colormap")


def start(engine, files):
    session = doom_session(engine.program, files, engine)
    session.start(Settings())
    return Scene(engine, session, Renderer(session.typed, files))


@pytest.fixture(scope="module")
def scenes(freedoom2, tmp_path_factory):
    """Looking east: a barrel to the left and a spectre to the right, then a grate, then a wall."""
    things = [(40, 256, 0, PLAYER), (170, 330, 0, BARREL), (200, 160, 0, SPECTRE), (400, 256, 0, BARREL)]
    lumps = gallery(["FLOOR0_1", "NUKAGE1"], 256, things, grate_at=GRATE_LINE)
    files = load_game(freedoom2, [write_wad(tmp_path_factory.mktemp("render") / "grate.wad", *lumps)])
    with ExitStack() as stack:
        engines = {kind: stack.enter_context(open_engine(load_program(GAME), kind)) for kind in ENGINES}
        started = {kind: start(engine, files) for kind, engine in engines.items()}
        for scene in started.values():
            for _ in range(TICS_TO_RAISE_WEAPON):
                scene.session.tic([Command()])
        yield started


@pytest.fixture(params=ENGINES)
def scene(scenes, request):
    return scenes[request.param]


def draw(scene, mode="painter", screenblocks=11, detail="high", **view):
    scene.renderer.mode, scene.renderer.screenblocks, scene.renderer.detail = mode, screenblocks, detail
    return scene.renderer.draw(**view)


def source_of(scene, x, y):
    (row,) = scene.engine.call("frame_pixel", x, y)
    return Source(*row)


@pytest.mark.parametrize("detail", ["high", "low"])
@pytest.mark.parametrize("screenblocks", range(3, 12))
def test_painter_sql_and_python_agree(scenes, screenblocks, detail):
    first, *others = (
        draw(scenes[kind], mode, screenblocks, detail)
        for kind, mode in itertools.product(ENGINES, ["painter", "sql"])
    )
    for other in others:
        assert np.array_equal(first, other)
    width, height = (320, 200) if screenblocks == 11 else (screenblocks * 32, screenblocks * 168 // 10 & ~7)
    left, top = (320 - width) // 2, max(168 - height, 0) // 2
    rows, columns = np.nonzero(first)
    assert (rows.min(), rows.max() + 1) == (top, top + height)
    assert (columns.min(), columns.max() + 1) == (left, left + width)
    assert np.array_equal(first[:, 0::2], first[:, 1::2]) == (detail == "low")


def test_a_free_view_from_the_players_place_lacks_only_the_weapon(scenes):
    own = draw(scenes["python"])
    for kind, mode in itertools.product(ENGINES, ["painter", "sql"]):
        free = draw(scenes[kind], mode, at=Viewpoint(40, 256, 0))
        assert np.array_equal(own[:100], free[:100])
        assert not np.array_equal(own[100:], free[100:])


def test_the_fuzz_shimmers_only_when_asked(scene):
    assert scene.engine.call("frame", 0, 11, False, 0) == scene.engine.call("frame", 0, 11, False, 50)
    shimmering = (
        Renderer(scene.session.typed, scene.session.files, mode, shimmer=True) for mode in ("painter", "sql")
    )
    painted, selected = (renderer.draw() for renderer in shimmering)
    assert np.array_equal(painted, selected)
    assert not np.array_equal(painted, draw(scene))


def test_what_drew_a_flat(scene):
    floor, ceiling = source_of(scene, 10, 195), source_of(scene, 160, 2)
    assert floor[:3] == ("floor", "FLOOR0_1", None)
    assert ceiling[:3] == ("ceiling", "CEIL3_5", None)
    planes = {row[0]: row[1:4] for row in scene.engine.call("frame_planes")}
    assert planes[floor.plane] == ("FLOOR0_1", 0, 192)
    assert planes[ceiling.plane] == ("CEIL3_5", 128 << 16, 192)


def test_what_drew_a_sprite(scene):
    # 130 units ahead and 74 to the left; the row is 16 units above the floor.
    barrel = source_of(scene, 160 - 74 * 160 // 130, 100 + (41 - 16) * 160 // 130)
    assert (barrel.part, barrel.picture[:4], barrel.line, barrel.mobj) == ("sprite", "BAR1", None, 2)
    assert source_of(scene, 160, 190).part == "weapon"
    sprites = {row[0]: (row[1][:4], row[6] is None) for row in scene.engine.call("frame_sprites")}
    assert sprites == {2: ("BAR1", False), 3: ("SARG", True), 4: ("BAR1", False)}


def test_what_drew_a_masked_texture_and_the_wall_behind_it(scene):
    slices = [row for row in scene.engine.call("frame_walls") if row[4] == "masked"]
    barred = {(x, y) for x, y1, y2, *_ in slices for y in range(y1, y2 + 1)}
    above_the_far_barrel = list(itertools.product(range(140, 180), range(75, 95)))
    bar = next(pixel for pixel in above_the_far_barrel if pixel in barred)
    hole = next(pixel for pixel in above_the_far_barrel if pixel not in barred)
    assert source_of(scene, *bar)[:3] == ("masked", "MIDGRATE", GRATE_LINE)
    assert source_of(scene, *hole)[:3] == ("middle", "STARTAN2", EAST_WALL_LINE)


def test_nothing_drew_a_pixel_off_the_screen(scene):
    assert scene.engine.call("frame_pixel", 320, 0) == []


def test_bad_views_are_refused(scene):
    with pytest.raises(ProgramError, match="screenblocks is 12"):
        draw(scene, screenblocks=12)
    with pytest.raises(BadFileError, match="no view from 40000,0,0"):
        draw(scene, at=Viewpoint(40000, 0, 0))


@pytest.mark.parametrize("kind", ENGINES)
@pytest.mark.slow
def test_a_view_past_vanillas_limits(kind, freedoom2, tmp_path):
    """Strips with 150 different flats, all of one colour, must look like strips with one flat."""
    strips, width = 150, 6
    flats = [f"PLAIN{n}" for n in range(strips)]
    bonuses = [(n * width + 3, DEPTH - 20, 0, HEALTH_BONUS) for n in range(strips)]
    things = [(strips * width // 2 + 1, 20, 90, PLAYER), *bonuses]
    same = gallery([flats[0]] * strips, width, things)
    varied = ["MAP02", *gallery(flats, width, things)[1:]]
    plain = ["FF_START", *((name, bytes([200]) * 4096) for name in flats), "FF_END"]
    files = load_game(freedoom2, [write_wad(tmp_path / "strips.wad", *same, *varied, *plain)])

    with open_engine(load_program(GAME), kind) as engine:
        scene = start(engine, files)
        scene.session.tic([Command()])
        expected = draw(scene)
        assert len(engine.call("frame_planes")) == 2

        scene.session.start(Settings(map=2))
        scene.session.tic([Command()])
        assert engine.call("seen_lines") == []
        assert np.array_equal(draw(scene), expected)
        assert len(engine.call("frame_planes")) > 128
        assert sum(pixels > 0 for *_, pixels in engine.call("frame_sprites")) == strips
        seen = {line for (line,) in engine.call("seen_lines")}
        north_walls, south_walls = (set(range(strips + n, 3 * strips + 1, 2)) for n in (1, 2))
        assert len(seen) > 256
        assert north_walls <= seen
        assert not south_walls & seen


def test_queued_frames_show_their_own_tics_in_order(freedoom2):
    """Tics without a frame, and frames without a tic, must not make two connections write one row."""
    tics_before_each_frame = [1, 1, 1, 4, 0, 1, 1, 4, 1]

    def play(scene, connections):
        frames = []
        scene.session.start(Settings())
        with FrameQueue(scene.session.frames(), connections) as queue:
            for tics in tics_before_each_frame:
                for _ in range(tics):
                    scene.session.tic([Command(turn=4000)])
                queue.put(lambda picture: frames.append(picture.pixels))
            queue.drain()
        scene.engine.commit()
        return frames, scene.engine.call("seen_lines")

    with open_engine(load_program(GAME), "firebird") as engine:
        scene = start(engine, load_game(freedoom2))
        (one_by_one, seen), (queued, seen_when_queued) = play(scene, 1), play(scene, 3)
    assert len({frame.tobytes() for frame in queued}) == len(tics_before_each_frame) - 1
    assert np.array_equal(one_by_one, queued)
    assert seen and seen == seen_when_queued

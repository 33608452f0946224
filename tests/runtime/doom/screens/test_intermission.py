"""The scores between levels: what is counted when, and where it is drawn."""

from functools import cache

import numpy as np
import pytest

from doomc.game.doom.display.tally import Score
from doomc.runtime.doom.demos.statdump import statdump
from doomc.runtime.doom.screens.canvas import Canvas
from tests.runtime.doom.screens.stage import Stage, block, small_game, with_lumps

SPLAT, POINTS_RIGHT, POINTS_LEFT = 250, 251, 252


@cache
def illustrated():
    """Freedoom's marks and animations are blank, so these are blocks. An animation's colour is its frame."""
    frames = [
        (f"WIA{episode}{number:02}{frame:02}", block(1 + frame + 3 * number * (episode == 1), 4, 4))
        for episode in range(3)
        for number in range(10)
        for frame in range(3)
    ]
    marks = [("WISPLAT", block(SPLAT)), ("WIURH0", block(POINTS_RIGHT, 60, 4, -9))]
    return with_lumps(small_game(1), *frames, *marks, ("WIURH1", block(POINTS_LEFT, 60, 4, 69)))


def shows_number(stage, digits, right, y):
    width = Canvas(stage.files.wads).picture("WINUM0").width
    return all(
        stage.shows(f"WINUM{digit}", right - width * place, y) for place, digit in enumerate(digits[::-1], 1)
    )


def test_one_players_figures_are_counted_in_turn():
    stage = Stage(small_game(2)).play(35 * 5)
    stage.engine.update("Player", 0, kill_count=1, item_count=1)
    stage.exit()
    assert (stage.tally.scores[0][:3], stage.tally.time, stage.tally.par) == ((-1, -1, -1), -1, -1)
    seen = [(*stage.play().tally.scores[0][:3], stage.tally.time) for _ in range(300)]
    assert list(dict.fromkeys(seen))[:4] == [(kills, -1, -1, -1) for kills in (-1, 1, 3, 5)]
    assert (50, 51, -1, -1) in seen and seen[-1] == (50, 100, 0, 5)
    assert stage.heard.count("barexp") == 4 and stage.heard.count("pistol") > 20
    assert shows_number(stage, "50", 270, 50) and shows_number(stage, "05", 144, 168)
    assert stage.press().heard[-1] == "sgcock" and stage.tally.is_entering


def test_a_patchs_par_time_is_shown_but_does_not_time_the_count():
    def counted(par):
        stage = Stage(with_lumps(small_game(2), pars={"MAP01": par})).exit()
        tics = stage.play_until(lambda: stage.heard.count("barexp") == 4)
        return stage.tally.par, tics, statdump(stage.session.typed)

    short, long = counted(6), counted(600)
    assert (short[0], long[0]) == (6, 600)
    assert short[1:] == long[1:] and "(par: 0:30)" in short[2]


def test_the_fourth_episode_has_neither_map_nor_par():
    stage = Stage(illustrated(), episode=4).exit().press()
    assert stage.shows("WITIME", 16, 168) and not stage.shows("WIPAR", 176, 168)
    assert np.array_equal(stage.press().screen()[50:], stage.page("INTERPIC")[50:])
    assert Stage(illustrated(), episode=3).exit().shows("WIPAR", 176, 168)


def test_a_very_long_time_is_not_given():
    stage = Stage(small_game(2))
    stage.engine.set_state("Level", time=35 * 3600)
    width = Canvas(stage.files.wads).picture("WISUCKS").width
    assert stage.exit().press().shows("WISUCKS", 144 - width, 168)


def test_co_op_has_a_row_for_each_player_and_frags_only_if_there_are_any():
    def scores(frags):
        stage = Stage(small_game(2), players=(0, 2), console_player=2)
        stage.engine.update("Player", 2, kill_count=1, frags=frags)
        assert stage.exit().tally.scores == dict.fromkeys((0, 2), Score(0, 0, 0, 0, (0,) * 4))
        return stage.play(260)

    peaceful = scores([0] * 4)
    assert not peaceful.tally.shows_frags and "pldeth" not in peaceful.heard
    stage = scores([3, 0, 1, 0])
    assert stage.tally.scores[2][:4] == (50, 0, 0, 2) and stage.heard[-1] == "pldeth"
    size = Canvas(stage.files.wads).picture
    left, top = 32 + size("STFST01").width // 2, 50 + size("WIOSTK").height
    assert stage.shows("STPB0", left - size("STPB0").width, top)
    assert stage.shows("STFST01", left - size("STPB2").width, top + 33)
    assert shows_number(stage, "50", left + 64 - size("WIPCNT").width, top + 43)
    assert shows_number(stage, "2", left + 256, top + 43)


def test_deathmatch_has_a_table_of_killers_and_victims():
    stage = Stage(small_game(2), players=(0, 1, 3), deathmatch=1)
    stage.engine.update("Player", 1, frags=[120, 1, 0, 3])
    stage.engine.update("Player", 3, frags=[0, 0, 0, 4])
    assert stage.exit().play(36).tally.scores[1].victims == (2, 1, 0, 2)
    scores = stage.press().tally.scores
    assert (scores[1].victims, scores[1].frags, scores[3].frags) == ((99, 1, 0, 3), 99, -4)
    digit = Canvas(stage.files.wads).picture("WINUM0").width
    assert shows_number(stage, "03", 202 + digit, 111) and shows_number(stage, "04", 269 + digit, 177)
    assert stage.shows("WIMINUS", 269 - digit - 8, 177)
    assert stage.press().heard[-1] == "slop"


def test_the_episodes_map_marks_the_levels_done_and_the_next():
    stage = Stage(illustrated(), map=3).exit()
    assert stage.screen()[164, 185] != SPLAT
    screen = stage.press(2).screen()
    assert [screen[y, x] == SPLAT for x, y in ((185, 164), (69, 122), (209, 102), (71, 24))] == [1, 1, 0, 0]
    lit = [stage.play(4).screen()[102, 220] == POINTS_RIGHT for _ in range(8)]
    assert lit.count(True) == 5


def test_the_secret_level_is_marked_and_the_pointer_stays_on_the_screen():
    stage = Stage(illustrated(), episode=3, map=9).exit().press(3)
    screen = stage.screen()
    assert [screen[y, x] == SPLAT for x, y in ((281, 136), (279, 23), (198, 48))] == [1, 1, 0]
    stage = Stage(illustrated(), episode=3, map=3).exit().press(3)
    assert stage.screen()[75, 250] == POINTS_LEFT


def test_the_maps_are_animated():
    stage = Stage(illustrated()).exit()
    assert [stage.play(11).screen()[104, 224] for _ in range(4)] == [2, 3, 1, 2]
    towers = [Stage(illustrated(), episode=2, map=number).exit().screen()[136, 128] for number in (1, 7)]
    assert towers == [1, 19]
    stage = Stage(illustrated(), episode=2, map=5).exit(secret=True).press(2)
    assert [stage.play(10).screen()[144, 192] for _ in range(4)] == [22, 23, 24, 24]


@pytest.mark.parametrize(("secret", "is_announced"), [(False, True), (True, False)])
def test_the_first_secret_map_of_doom2_is_a_surprise(secret, is_announced):
    stage = Stage(small_game(2), map=15).exit(secret).press(2)
    assert np.array_equal(stage.screen(), stage.page("INTERPIC")) != is_announced


def test_a_map_with_no_title_picture_is_named_in_the_small_font():
    stage = Stage(with_lumps(small_game(2), without=["CWILV00"], strings={"HUSTR_1": "I"})).exit()
    assert stage.shows("STCFN073", (320 - Canvas(stage.files.wads).picture("STCFN073").width) // 2, 2)

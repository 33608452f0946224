"""Text screens, the episodes' endings and the cast call."""

from functools import cache
from itertools import groupby

import attrs
import numpy as np
import pytest

from doomc.runtime.doom.files import Edition, load_game
from doomc.runtime.doom.screens.canvas import Canvas
from doomc.runtime.doom.screens.story import cast_names, chapters
from tests.runtime.doom.screens.stage import FIRE, USE, Stage, block, program, small_game, with_lumps

TEXT = "The end\nof it"
READ_AFTER = 3 * len(TEXT) + 250


@cache
def briefly(edition=Edition.ULTIMATE):
    strings = {f"E{episode}TEXT": TEXT for episode in range(1, 5)}
    holes = [(f"END{number}", block(100 + number)) for number in range(7)]
    return attrs.evolve(with_lumps(small_game(1), *holes, strings=strings), edition=edition)


def text_screen(files, flat, text):
    canvas = Canvas(files.wads)
    canvas.tile(flat)
    canvas.text(text, 10, 10)
    return canvas.pixels


def test_a_text_is_typed_and_an_episodes_cannot_be_skipped():
    stage = Stage(briefly(), map=8).reach_text()
    assert np.array_equal(stage.play(20).screen(), text_screen(stage.files, "FLOOR4_8", "The"))
    assert np.array_equal(stage.play(100, FIRE).screen(), text_screen(stage.files, "FLOOR4_8", TEXT))


@pytest.mark.parametrize(
    ("edition", "episode", "page"),
    [
        (Edition.SHAREWARE, 1, "HELP2"),
        (Edition.ULTIMATE, 1, "CREDIT"),
        (Edition.ULTIMATE, 2, "VICTORY2"),
        (Edition.ULTIMATE, 4, "ENDPIC"),
    ],
)
def test_an_episode_ends_on_its_picture(edition, episode, page):
    stage = Stage(briefly(edition), episode=episode, map=8).reach_text()
    assert stage.play_until(lambda: stage.status.scene == "picture") == READ_AFTER
    assert np.array_equal(stage.press(40).screen(), stage.page(page))
    assert stage.status.music == "victor"


def test_the_third_episode_scrolls_and_is_shot_at():
    stage = Stage(briefly(), episode=3, map=8).reach_text().play(READ_AFTER)
    first, second = stage.page("PFUB1"), stage.page("PFUB2")
    assert (stage.status.scene, stage.status.music) == ("bunny", "bunny")
    assert np.array_equal(stage.play(230).screen(), first)
    assert np.array_equal(stage.play(200).screen(), np.hstack([second[:, -100:], first[:, :-100]]))
    assert np.array_equal(stage.play(699).screen(), second)
    assert stage.play().screen()[68, 108] == 100 and not stage.heard
    assert stage.play(60).screen()[68, 108] == 102
    assert stage.play(200).screen()[68, 108] == 106 and stage.heard == ["pistol"] * 6


@pytest.mark.parametrize(("number", "chapter"), [(6, 1), (11, 2), (20, 3), (30, 4), (15, 5), (31, 6)])
def test_doom2_tells_a_chapter_after_some_maps(number, chapter):
    stage = Stage(small_game(2), map=number).reach_text(secret=chapter > 4).play(100)
    strings = stage.files.changes.strings
    expected = text_screen(stage.files, strings[f"BGFLAT{number:02}"], strings[f"C{chapter}TEXT"][:30])
    assert np.array_equal(stage.screen(), expected) and stage.status.music == "read_m"
    assert stage.press().play().status.scene == ("cast" if number == 30 else "")


def test_final_doom_has_its_own_texts():
    files = with_lumps(small_game(2), strings={"C2TEXT": "c", "T2TEXT": "t", "P2TEXT": "p"})
    editions = (Edition.DOOM2, Edition.TNT, Edition.PLUTONIA)
    assert [chapters(attrs.evolve(files, edition=each))[2].text for each in editions] == ["c", "t", "p"]


def test_our_own_words_fit_the_screen(freedoom1, freedoom2):
    for files in (load_game(iwad, nodehlump=True) for iwad in (freedoom1, freedoom2)):
        files = with_lumps(files, strings={})
        for text, flat in chapters(files).values():
            changed = text_screen(files, flat, text) != text_screen(files, flat, "")
            assert flat in files.wads.flats and changed.any() and not changed[:, 310:].any()
        assert len(set(cast_names(files))) == len(program().module("flow.cast").ORDER)


def cast_call(files=None):
    stage = Stage(files or small_game(2), map=30).reach_text().play(60).press()
    stage.heard.clear()
    return stage


def test_an_actor_walks_and_attacks_until_killed():
    stage = cast_call()
    assert stage.status.music == "evil" and stage.shows("POSSA1", 160, 170)
    frames = "".join("ABCDEFGHIJKL"[stage.play(1, USE).ending.frame] for _ in range(76))
    assert "".join(frame for frame, _ in groupby(frames)) == "ABCDABEFEA"
    assert stage.heard == ["pistol"]
    stage.press(3)
    assert stage.play_until(lambda: stage.ending.cast_member == 1) == 30
    assert stage.heard == ["pistol", "podth1", "posit2"]


def test_everyone_is_called_in_turn_and_has_their_sounds():
    stage, sprites, attacks = cast_call(), [], []
    for member in range(17):
        sprites.append(program().module("data").names("sprites")[stage.ending.sprite])
        stage.heard.clear()
        attacks += stage.play(110).heard
        stage.press().play_until(lambda member=member: stage.ending.cast_member != member)
    assert " ".join(sprites) == (
        "POSS SPOS CPOS TROO SARG SKUL HEAD BOS2 BOSS BSPI PAIN SKEL FATT VILE SPID CYBR PLAY"
    )
    assert set(attacks) >= {"pistol", "shotgn", "claw", "sgtatk", "sklatk", "plasma", "rlaunc", "vilatk"}
    assert stage.ending.cast_member == 0


def test_a_sprite_that_is_missing_or_mirrored_is_called_too():
    lopsided = [("S_START", b""), ("MINEB1A1", block(7, 8, 8, 0, 0)[:-13] + block(9)[-13:]), ("S_END", b"")]
    stage = cast_call(with_lumps(small_game(2), *lopsided, sprite_names={"POSS": "MINE"}))
    assert list(stage.screen()[170, 160:168]) == [9] + [7] * 7
    assert np.array_equal(stage.play(16).screen()[:180], stage.page("BOSSBACK")[:180])

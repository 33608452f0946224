"""A game that we record plays the same in Chocolate Doom."""

import random
import struct

import pytest

from doomc.runtime.doom.commands import Settings
from doomc.runtime.doom.demos.statdump import statdump
from doomc.runtime.host.play.drivers import NewGame
from doomc.runtime.platform.events import MouseMoved
from tests.game.doom.gallery import DEPTH, HEALTH_BONUS, PLAYER, gallery, write_wad
from tests.runtime.doom.files.samples import words
from tools.doom.chocolate import chocolate_statdump

pytestmark = pytest.mark.slow

ZOMBIE, CLIP, EXIT_SWITCH, SECRET = 3004, 2007, 11, 9
STRIPS, STRIP = 4, 128


def arena(chance):
    """A room of zombies and bonuses, with a secret strip, whose walls are exits."""
    kinds = [ZOMBIE] * 5 + [HEALTH_BONUS] * 20 + [CLIP] * 5
    things = [(chance.randrange(150, 480), 30 + 15 * n, 180, kind) for n, kind in enumerate(kinds)]
    things[:5] = [(x, 50 + 100 * n, *rest) for n, (x, _, *rest) in enumerate(things[:5])]
    lumps = dict(gallery(["FLOOR4_8"] * STRIPS, STRIP, [(64, DEPTH // 2, 0, PLAYER), *things])[1:])
    lines = list(struct.iter_unpack("<7h", lumps["LINEDEFS"]))
    lumps["LINEDEFS"] = b"".join(words(*line[:3], EXIT_SWITCH * (line[6] < 0), *line[4:]) for line in lines)
    lumps["SECTORS"] = lumps["SECTORS"][:48] + words(SECRET) + lumps["SECTORS"][50:]
    # Every block lists every line.
    lumps["BLOCKMAP"] = words(-8, -8, 5, 5, *[29] * 25, 0, *range(len(lines)), -1)
    return lumps.items()


def fight_and_leave(rig, chance):
    rig.step("tab")  # The automap is quicker to draw than the view.
    rig.post("left-ctrl")
    for _ in range(25):
        key = chance.choice("wwad")
        rig.post(key)
        rig.window.send(MouseMoved(chance.randrange(-60, 61)))
        rig.step(tics=chance.randrange(5, 15))
        rig.post(key, 0)
    rig.post("left-ctrl", 0)
    rig.post("w")
    rig.press_use_until("intermission")
    rig.post("w", 0)


@pytest.mark.parametrize(
    ("iwad", "episode", "names"),
    [
        ("freedoom2", 1, ["MAP05", "MAP06", "MAP07"]),
        pytest.param("freedoom1", 2, ["E2M5", "E2M6", "E2M7"], marks=pytest.mark.slow),
    ],
)
def test_vanilla_scores_our_demo_of_three_levels_alike(request, start, tmp_path, iwad, episode, names):
    iwad, chance, demo = request.getfixturevalue(iwad), random.Random(3), tmp_path / "run.lmp"
    pwad = write_wad(tmp_path / "arenas.wad", *(lump for name in names for lump in (name, *arena(chance))))
    settings = Settings(episode, 5, skill=1)
    rig = start(iwad, pwad, driver=NewGame(settings))
    rig.record(demo)
    for name in names:
        assert rig.ui.title == f"doomc - {name}"
        fight_and_leave(rig, chance)
        # The presses come as the time is being counted, or just after, which depends on the par time.
        rig.step(tics=330)
        rig.press_use_until("level")
    rig.loop.close()
    ours = statdump(rig.session.typed)
    assert ours == chocolate_statdump(demo, iwad, pwad)
    results = rig.session.engine.rows("Result")
    assert len(results) == 3 and all(
        any(each[kind] for each in results) for kind in ("kills", "items", "secrets")
    )

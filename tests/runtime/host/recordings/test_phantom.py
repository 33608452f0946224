"""The hunt in docs/games/recordings.md, from playing the mod to each answer that the page shows."""

import re
import shlex
import shutil

import pytest

from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.doom.commands import Settings
from doomc.runtime.doom.files import load_game
from doomc.runtime.doom.game import doom_session
from doomc.runtime.host.play.drivers import NewGame
from tests.runtime.doom.play.conftest import dummy_drivers
from tests.runtime.doom.play.rig import Rig
from tools import ROOT

__all__ = ["dummy_drivers"]


def blocks(language):
    return re.findall(
        rf"```{language}\n(.*?)```", (ROOT / "docs/games/recordings.md").read_text(), flags=re.S
    )


@pytest.mark.slow
def test_one_query_names_the_phantom_and_its_flag(doomc, program, dummy_drivers, tmp_path, freedoom_0_12_1):
    _, _, _, mod, _, iwad, _, number = blocks("sh")[1].split()
    copy = shutil.copytree(ROOT / mod, tmp_path / "phantom")
    session = doom_session(load_program(program.root, [copy]), load_game(iwad))
    rig = Rig(session, NewGame(Settings(map=int(number))))
    rig.record()
    rig.step(tics=40)
    rig.loop.close()
    shutil.rmtree(copy)

    (tmp_path / "hunt.py").write_text(blocks("python")[0])
    for block in blocks("console"):
        command, _, shown = block.partition("\n")
        assert doomc(*shlex.split(command)[2:]).out == shown
    assert re.search(r"TROO.* MT_TELEPORTMAN .* MF_NOSECTOR", blocks("console")[0])

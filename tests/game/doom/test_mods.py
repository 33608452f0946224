"""Mods of DOOM, in CPython. tests/runtime/testing/test_wheel.py compiles one."""

import re
import shutil

from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.doom.commands import Settings
from doomc.runtime.doom.files import load_game
from doomc.runtime.doom.game import doom_session
from doomc.runtime.engines.builds import open_engine
from tools import ROOT

DOOM = ROOT / "game" / "doom"


def test_the_documented_mod_and_the_example_work_together_on_a_renamed_copy(tmp_path, freedoom1):
    gentle = tmp_path / "gentle" / "__init__.py"
    gentle.parent.mkdir()
    gentle.write_text(re.findall(r"```python\n(.*?)```", (ROOT / "docs/games/mods.md").read_text(), re.S)[0])
    copy = shutil.copytree(DOOM, tmp_path / "edited")
    program = load_program(copy, [gentle.parent, ROOT / "examples" / "vampire"])
    with open_engine(program, "python") as engine:
        doom_session(engine.program, load_game(freedoom1), engine).start(Settings())
        schema, hurt = program.module("schema"), program.module("world.damage").hurt
        player = schema.Player.get(0)
        monster = next(mo for mo in schema.Mobj.all() if mo.flags & program.module("names.mf").COUNTKILL)
        hurt(player.mo, None, None, 40)
        assert player.health == 80
        hurt(monster, None, player.mo, 12)
        assert (player.health, engine.call("blood_drunk")) == (83, 3)

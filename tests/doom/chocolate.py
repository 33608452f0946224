"""Runs Chocolate Doom with no display or sound, as a reference."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

TIMEOUT_SECONDS = 300


def chocolate_statdump(demo, iwad, *pwads, timer=0):
    """What its -statdump writes after playing this .lmp file as fast as it can."""
    program = shutil.which("chocolate-doom", path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))
    if not program:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("this check needs Chocolate Doom: sudo apt-get install chocolate-doom")
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        shutil.copyfile(demo, home / "played.lmp")
        files = ["-file", *(Path(pwad).resolve() for pwad in pwads)] if pwads else []
        arguments = [
            "-iwad",
            Path(iwad).resolve(),
            *files,
            "-timedemo",
            "played.lmp",
            "-statdump",
            "stats.txt",
        ]
        done = subprocess.run(
            [program, *arguments, "-timer", str(timer), "-nodraw", "-nosound", "-nogui"],
            cwd=home,
            env={"HOME": name, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"},
            capture_output=True,
            text=True,
            errors="replace",
            timeout=TIMEOUT_SECONDS,
            check=False,
        )
        # It reports the end of a timed demo as an error, so its status says nothing.
        assert "gametics in" in done.stderr, f"chocolate-doom did not finish the demo:\n{done.stderr}"
        return (home / "stats.txt").read_text()

"""Runs Chocolate Doom with no display or sound, as a reference."""

import contextlib
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

TIMEOUT_SECONDS = 300


class UnfinishedError(AssertionError):
    """Chocolate Doom stopped, crashed or hung before the end of the demo."""


def chocolate_statdump(demo, iwad, *pwads, timer=0):
    """What its -statdump writes after playing this .lmp file."""
    files = ["-file", *(Path(pwad).resolve() for pwad in pwads)] if pwads else []
    with _home_after(demo, iwad, *files, "-timer", str(timer), "-statdump", "stats.txt") as home:
        return (home / "stats.txt").read_text()


def chocolate_saves(demo, iwad, patch, seconds=TIMEOUT_SECONDS):
    """The savegames that this .lmp file asks for, by slot."""
    with _home_after(demo, iwad, "-deh", Path(patch).resolve(), seconds=seconds) as home:
        return {int(path.stem[-1]): path.read_bytes() for path in home.rglob("doomsav?.dsg")}


@contextlib.contextmanager
def _home_after(demo, iwad, *arguments, seconds=TIMEOUT_SECONDS):
    """Its home folder, once it has played the demo as fast as it can."""
    program = shutil.which("chocolate-doom", path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))
    if not program:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("this check needs Chocolate Doom: sudo apt-get install chocolate-doom")
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        shutil.copyfile(demo, home / "played.lmp")
        (home / "extra.cfg").write_text("vanilla_savegame_limit 0\n")
        headless = ["-nodraw", "-nosound", "-nogui", "-extraconfig", "extra.cfg"]
        try:
            done = subprocess.run(
                [program, "-iwad", Path(iwad).resolve(), *arguments, "-timedemo", "played.lmp", *headless],
                cwd=home,
                env={"HOME": name, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"},
                capture_output=True,
                text=True,
                errors="replace",
                timeout=seconds,
                check=False,
            )
        except subprocess.TimeoutExpired:
            raise UnfinishedError("chocolate-doom hung") from None
        # It reports the end of a timed demo as an error, so its status says nothing.
        if "gametics in" not in done.stderr:
            raise UnfinishedError(
                f"chocolate-doom ended with status {done.returncode}: {done.stderr.strip()}"
            )
        yield home

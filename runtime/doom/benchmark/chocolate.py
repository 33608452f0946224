"""Times a demo in Chocolate Doom, as a native baseline."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from ..commands import TIC_RATE


def chocolate_milliseconds(iwad: Path, name: str) -> float | None:
    """Chocolate Doom's mean time for a tic and its frame, or None if it is not installed or says nothing."""
    program = shutil.which("chocolate-doom") or shutil.which("chocolate-doom", path="/usr/games")
    if program is None:
        return None
    with tempfile.TemporaryDirectory() as home:
        quiet = {"HOME": home, "XDG_DATA_HOME": home, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        command = [program, "-iwad", str(iwad), "-timedemo", name.lower(), "-nosound", "-nogui", "-noblit"]
        try:
            run = subprocess.run(command, env=os.environ | quiet, capture_output=True, text=True, timeout=120)
        except subprocess.TimeoutExpired:
            return None
    found = re.search(r"timed (\d+) gametics in (\d+) realtics", run.stdout + run.stderr)
    return int(found[2]) / TIC_RATE * 1000 / int(found[1]) if found else None

"""A process that is killed while it writes leaves the old file or the new one, and nothing else."""

import signal
import subprocess
import sys

import pytest

from doomc.runtime.host.recordings.log import read_log
from doomc.runtime.storage.atomic import create_atomically, write_atomically
from tools.doom.keep_save import KEPT

RECORDING = KEPT / "0.1.0" / "game.doomrec"
# The kernel kills a process that writes past its limit, in the middle of the write.
KILLED_AT_BYTE_20 = f"""
import resource, signal, sys
from pathlib import Path
from doomc.runtime.storage.atomic import write_atomically
from doomc.runtime.host.recordings import library, log
from doomc.runtime.doom.recordings import start_demo
from doomc.runtime.doom.commands import INPUTS

path, kept = Path(sys.argv[1]), Path({str(RECORDING)!r})
found = log.read_log(kept)
recording = found.decode(INPUTS)
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))
"""


@pytest.mark.parametrize(
    "write",
    [
        "write_atomically(path.with_name('0.save'), bytes(100))",
        "library.keep(kept, str(path))",
        "log.LogWriter(path, found.origin, recording).close()",
        "start_demo(recording.up_to(100), path)",
    ],
    ids=["save", "keep", "recording", "demo"],
)
def test_nothing_is_left_of_a_write_that_is_killed(tmp_path, write):
    (tmp_path / "0.save").write_text("earlier")
    command = [sys.executable, "-c", KILLED_AT_BYTE_20 + write, tmp_path / "new.doomrec"]
    assert subprocess.run(command, check=False).returncode == -signal.SIGXFSZ
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"0.save": "earlier"}


def test_what_a_kill_at_the_last_moment_leaves_goes_with_the_next_write(tmp_path):
    code = (
        "import os, pathlib, sys; from doomc.runtime.storage.atomic import write_atomically;"
        "sys.addaudithook(lambda event, _: event == 'os.rename' and os._exit(9));"
        "write_atomically(pathlib.Path('0.save'), b'lost')"
    )
    assert subprocess.run([sys.executable, "-B", "-c", code], cwd=tmp_path, check=False).returncode == 9
    assert not (tmp_path / "0.save").exists()
    write_atomically(tmp_path / "1.save", b"next")
    assert [path.name for path in tmp_path.iterdir()] == ["1.save"]


def test_a_new_file_replaces_none(tmp_path):
    create_atomically(tmp_path / "a.doomrec", RECORDING.read_bytes())
    with pytest.raises(FileExistsError, match=r"a\.doomrec"):
        create_atomically(tmp_path / "a.doomrec", b"other")
    assert read_log(tmp_path / "a.doomrec").digest == read_log(RECORDING).digest

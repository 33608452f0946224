"""Saves all through a demo, loads each save in a new process, and compares the traces that follow.

python -m tools.doom.resume_sweep [CASE] [--saver ENGINE] [--loader ENGINE] [--every N] [--further N]
"""

import argparse
import hashlib
import multiprocessing
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from pathlib import Path

from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.doom.demos.trace import Tracer
from doomc.runtime.doom.game import doom_session
from doomc.runtime.engines.builds import open_engine
from doomc.runtime.games import DOOM_SOURCE
from doomc.runtime.host import saves
from tools.doom.sample_demos import CASES, open_case


def traced(tracer, tic):
    """All of the trace's state after this tic, and the tic's sounds."""
    sounds = [line for line in tracer.record(tic).splitlines() if line.startswith("sounds")]
    state = {key: sorted(fields.split()) for key, fields in tracer.state().items()}
    return hashlib.sha256(repr((sorted(state.items()), sounds)).encode()).hexdigest()[:8]


def play_on(name, kind, folder, tics, further):
    files, demo = open_case(name)
    followed = {}
    with open_engine(load_program(DOOM_SOURCE), kind) as engine:
        session = doom_session(engine.program, files, engine)
        for start in reversed(tics):
            saves.load(session, Path(folder, f"{start}.save"))
            tracer = Tracer(session.typed)
            followed[start] = [traced(tracer, start)]
            for tic, commands in enumerate(islice(demo, start, start + further), start + 1):
                session.tic(commands)
                engine.commit()
                followed[start].append(traced(tracer, tic))
    return followed


def sweep(name, saver, loader, every, further):
    """For each tic that was saved, whether the `further` tics after it were the same."""
    files, demo = open_case(name)
    with tempfile.TemporaryDirectory() as folder:
        with open_engine(load_program(DOOM_SOURCE), saver) as engine:
            session, digests = doom_session(engine.program, files, engine), []
            tracer = Tracer(session.typed)
            for tic in session.play_demo(demo):
                digests.append(traced(tracer, tic))
                if tic % every == 0:
                    saves.save(session, Path(folder, f"{tic}.save"))
        tics = range(0, len(digests), every)
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            followed = process.submit(play_on, name, loader, folder, tics, further).result()
    return {tic: followed[tic] == digests[tic : tic + further + 1] for tic in tics}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("name", nargs="?", choices=CASES, default="lab-monster-archvile")
    for side in ("--saver", "--loader"):
        parser.add_argument(side, choices=("firebird", "python"), default="firebird")
    parser.add_argument("--every", type=int, default=10, help="tics from one save to the next")
    parser.add_argument("--further", type=int, default=35, help="tics to compare after each")
    same = sweep(**vars(parser.parse_args()))
    print(f"{sum(same.values())} of {len(same)} saves play on alike", *(tic for tic in same if not same[tic]))
    sys.exit(not all(same.values()))

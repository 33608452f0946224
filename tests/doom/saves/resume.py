"""Loads saves of a demo and plays on from each: `python -m tests.doom.saves.resume CASE ENGINE TICS SAVE...`

Prints a digest of the trace that follows each save, which is named after its tic.
"""

import hashlib
import sys
from itertools import islice
from pathlib import Path

from doomc.codegen.program import load_program
from doomc.game import doom
from doomc.runtime.build import open_engine
from doomc.runtime.doom import saves
from doomc.runtime.doom.session import Session
from doomc.runtime.doom.trace import Tracer
from tests.doom.saves.cases import open_case


def traced(tracer, tic):
    """All of the trace's state after this tic, and the tic's sounds."""
    sounds = [line for line in tracer.record(tic).splitlines() if line.startswith("sounds")]
    state = {key: sorted(fields.split()) for key, fields in tracer.state().items()}
    return hashlib.sha256(repr((sorted(state.items()), sounds)).encode()).hexdigest()[:8]


def main(name, kind, count, *paths):
    files, demo = open_case(name)
    with open_engine(load_program(Path(doom.__file__)), kind) as engine:
        session = Session(engine, files)
        for path in map(Path, paths):
            saves.load(session, path)
            tracer, start = Tracer(engine), int(path.stem)
            digests = [traced(tracer, start)]
            for tic, commands in enumerate(islice(demo, start, start + int(count)), start + 1):
                session.tic(commands)
                digests.append(traced(tracer, tic))
            print(*digests)


if __name__ == "__main__":
    main(*sys.argv[1:])

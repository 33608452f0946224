"""Draws, in Firebird, the view from every start of Freedoom's maps and every frame of its demos.

    python -m tools.doom.render_sweep [starts | demos] [--every N] [--most N]

There are no reference pictures for these. It fails if one raises.
"""

import argparse
import struct
from collections import Counter
from contextlib import closing
from itertools import islice
from pathlib import Path

from doomc.codegen.frontend.python.program.loading import load_program
from doomc.game import doom
from doomc.runtime.doom.commands import Settings
from doomc.runtime.doom.files import load_game
from doomc.runtime.doom.frames import DoomFrames
from doomc.runtime.doom.game import doom_session
from doomc.runtime.doom.graphics.renderer import Renderer, Viewpoint
from doomc.runtime.engines.builds import open_engine
from doomc.runtime.host.frame_queue import FrameQueue

START_TYPES = (1, 2, 3, 4, 11)


def draw_starts(files, session, renderer, _every):
    for name in files.wads.map_names:
        episode, number = (int(name[1]), int(name[3])) if files.edition.episodic else (1, int(name[3:]))
        session.start(Settings(episode=episode, map=number))
        for x, y, angle, kind, _ in struct.iter_unpack("<5h", files.wads.map(name).things):
            if kind in START_TYPES:
                renderer.draw(at=Viewpoint(x, y, angle))
                session.engine.commit()
                yield name


def draw_demos(files, session, renderer, every):
    with FrameQueue(DoomFrames(session, renderer.mode, renderer.screenblocks, renderer.detail)) as queue:
        for name in ("DEMO1", "DEMO2", "DEMO3", "DEMO4"):
            for tic in session.play_demo(files.demo(name)):
                if tic % every == 0 and session.status().phase == "level":
                    queue.put(lambda _picture: None)
                    yield name
            queue.drain()


def main():
    sweeps = {"starts": draw_starts, "demos": draw_demos}
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("which", nargs="?", choices=sweeps)
    parser.add_argument("--every", type=int, default=1, help="draw only every Nth tic of a demo")
    parser.add_argument("--most", type=int, help="stop each sweep after this many frames")
    chosen = parser.parse_args()
    for iwad in ("freedoom1.wad", "freedoom2.wad"):
        files = load_game(iwad)
        with open_engine(load_program(Path(doom.__file__)), "firebird") as engine:
            session = doom_session(engine.program, files, engine)
            renderer = Renderer(session.typed, files)
            for name in [chosen.which] if chosen.which else sweeps:
                with closing(sweeps[name](files, session, renderer, chosen.every)) as frames:
                    drawn = Counter(islice(frames, chosen.most))
                print(f"{iwad}: {drawn.total():,} frames from {name}, in {len(drawn)} levels", flush=True)


if __name__ == "__main__":
    main()

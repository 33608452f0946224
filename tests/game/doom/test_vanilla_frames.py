"""Some frames of Freedoom's demos against vanilla DOOM's, in every pixel."""

import hashlib
from pathlib import Path

import pytest

from doomc.codegen.frontend.python.program.loading import load_program
from doomc.game import doom
from doomc.runtime.doom.files import load_game
from doomc.runtime.doom.game import doom_session
from doomc.runtime.doom.graphics.renderer import Renderer
from doomc.runtime.engines.builds import open_engine

# By tic, screenblocks and detail: the start of the SHA-256 of Chocolate Doom's 64,000 palette indices.
FRAMES = {
    ("freedoom1.wad", "DEMO3"): {
        (100, 11, "high"): "9971d4ce5741b50bdcbdb374bf9e6f40",
    },
    ("freedoom2.wad", "DEMO3"): {
        (300, 11, "high"): "03f767fec1ccc8318078a29c934c4d03",
        (400, 11, "high"): "b9e3222311e51854c9b174b1f89d7de5",
        (400, 10, "high"): "2610c040c9f6a6fbf6a0817b96fc8575",
    },
    ("freedoom2.wad", "DEMO4"): {
        (400, 11, "high"): "b9d94536650a41d171f43a6e144937b6",
        (400, 11, "low"): "f151e517f048b69e94055268b8f38017",
    },
}


@pytest.mark.parametrize("kind", ["python", "firebird"])
@pytest.mark.parametrize(("iwad", "demo"), FRAMES)
def test_vanilla_frames(iwad, demo, kind, freedoom_0_12_1):
    expected, files = FRAMES[iwad, demo], load_game(iwad)
    with open_engine(load_program(Path(doom.__file__)), kind) as engine:
        session = doom_session(engine.program, files, engine)
        tics = session.play_demo(files.demo(demo))
        renderer = Renderer(session.typed, files)
        tic = next(tics)
        for view in sorted(expected):
            wanted_tic, renderer.screenblocks, renderer.detail = view
            while tic < wanted_tic:
                tic = next(tics)
            for mode in ("painter", "sql"):
                renderer.mode = mode
                digest = hashlib.sha256(renderer.draw().tobytes()).hexdigest()
                assert digest.startswith(expected[view]), f"{view}, finished by {mode}"

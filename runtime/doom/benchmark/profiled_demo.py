"""A demo as the work that `doomc profile` measures."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ..files import Demo, GameFiles
from ..session import DoomSession

if TYPE_CHECKING:
    from ..graphics.renderer import RenderMode


def start_demo(
    session: DoomSession, files: GameFiles, demo: Demo, render: RenderMode | None, tics: int | None
) -> Iterator[int]:
    """Loads the level now. Each item that is then taken plays one tic, and fetches its frame if asked to."""
    renderer = None
    if render:
        from ..graphics.renderer import Renderer  # It needs the play extra.

        renderer = Renderer(session.typed, files, render)
    numbers = session.play_demo(demo)
    next(numbers)

    def played() -> Iterator[int]:
        for number in itertools.islice(numbers, tics):
            if renderer and session.status().phase == "level":
                renderer.fetch()
            yield number

    return played()

"""The pictures that a replay draws and keeps."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..terminal import UsageProblem, working

if TYPE_CHECKING:
    from doomc.runtime.doom.files import GameFiles
    from doomc.runtime.doom.session import DoomSession
    from doomc.runtime.platform.picture import Picture


def check_writable(*paths: Path | None) -> None:
    """Refuse before the work, not after it."""
    for path in filter(None, paths):
        if path.is_dir():
            raise UsageProblem(f"{path} is a folder")
        if not path.parent.is_dir():
            raise UsageProblem(f"{path}: there is no folder {path.parent}")
        if not os.access(path if path.exists() else path.parent, os.W_OK):
            raise UsageProblem(f"{path}: no permission to write it")


class Pictures:
    """Takes replay's drawing options. When they ask for nothing, it needs no numpy."""

    def __init__(
        self,
        files: GameFiles,
        last_tic: int,
        render: str,
        frames: Path | None,
        at: frozenset[int],
        video: Path | None,
        **view: Any,
    ) -> None:
        if (frames is None) != (not at):
            raise UsageProblem("--frames DIR and --at TIC,TIC... go together")
        if at and max(at) > last_tic:
            raise UsageProblem(f"--at {max(at)}: the replay ends at tic {last_tic}")
        self.drawn = 0
        self.missed: list[int] = []
        self._files = files
        self._folder = frames
        self._saved_tics = at
        self._every_tic = video is not None or (render != "none" and not at)
        self._view: dict[str, Any] = {"mode": "sql" if render == "sql" else "painter", **view}
        self._video = None
        if self._every_tic or at:
            from doomc.runtime.doom.session import TIC_RATE
            from doomc.runtime.host import images

            if video:
                check_writable(video)
                if last_tic >= images.MAX_VIDEO_FRAMES:
                    raise UsageProblem(
                        f"a video holds at most {images.MAX_VIDEO_FRAMES - 1} tics: give --tics"
                    )
                self._video = images.VideoWriter(video, TIC_RATE)
        if frames:
            frames.mkdir(parents=True, exist_ok=True)
            check_writable(frames / f"{min(at)}.png")

    @contextlib.contextmanager
    def attached(self, session: DoomSession) -> Iterator[None]:
        """A video keeps the frames so far, even if the replay is interrupted."""
        if not (self._every_tic or self._saved_tics):
            yield
            return
        from doomc.runtime.doom.frames import DoomFrames
        from doomc.runtime.host.frame_queue import FrameQueue

        with working("Loading the graphics"):
            frames = DoomFrames(session, **self._view)
            session.engine.commit()
            self._queue = FrameQueue(frames, None if self._every_tic else 1)
        try:
            with self._queue:
                yield
        finally:
            if self._video and self.drawn:
                with working("Encoding the video"):
                    self._video.close()

    def record(self, tic: int) -> None:
        saved = tic in self._saved_tics
        if not (saved or self._every_tic):
            return
        if not self._queue.offer(partial(self._keep, tic)) and saved:
            self.missed.append(tic)

    def finish(self) -> None:
        """Wait for the frames still being drawn."""
        if self._every_tic:
            self._queue.drain()

    def _keep(self, tic: int, picture: Picture) -> None:
        from doomc.runtime.host.images import save_png

        self.drawn += 1
        if self._video:
            self._video.add(picture)
        if self._folder and tic in self._saved_tics:
            save_png(self._folder / f"{tic}.png", picture)

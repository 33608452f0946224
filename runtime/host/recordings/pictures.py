"""The pictures that a replay draws and keeps."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import attrs

from doomc.runtime.platform.picture import Picture

from ..errors import BadFileError
from ..frame_queue import FrameQueue
from ..images import MAX_VIDEO_FRAMES, VideoWriter, save_png
from ..protocol import FrameSource


@attrs.frozen
class PicturePlan:
    every_tic: bool = False
    """Whether every frame is drawn, even if nothing keeps it."""
    video: Path | None = None
    folder: Path | None = None
    saved_tics: frozenset[int] = frozenset()
    """Those that are written to the folder, as TIC.png."""


class PictureOutput:
    """An `Output`. `missed` lists the tics that were to be saved, but have no view."""

    def __init__(self, plan: PicturePlan, last_tic: int, tic_rate: int) -> None:
        """Raises `BadFileError` for a plan that can't be carried out."""
        if plan.video and last_tic >= MAX_VIDEO_FRAMES:
            raise BadFileError(f"a video holds at most {MAX_VIDEO_FRAMES - 1} tics: give --tics")
        self.drawn = 0
        self.missed: list[int] = []
        self._plan = plan
        self._every_tic = plan.every_tic or plan.video is not None
        self._video = VideoWriter(plan.video, tic_rate) if plan.video else None

    @contextlib.contextmanager
    def drawing(self, frames: FrameSource) -> Iterator[None]:
        frames.engine.commit()  # Other connections must see the graphics.
        with FrameQueue(frames, None if self._every_tic else 1) as self._queue:
            yield

    def record(self, tic: int, *, afresh: bool) -> None:
        is_saved = tic in self._plan.saved_tics
        if (is_saved or self._every_tic) and not self._queue.offer(partial(self._keep, tic)) and is_saved:
            self.missed.append(tic)

    def flush(self) -> None:
        self._queue.drain()

    def write_video(self) -> None:
        """Of the frames so far, if there are any."""
        if self._video and self.drawn:
            self._video.close()

    def _keep(self, tic: int, picture: Picture) -> None:
        self.drawn += 1
        if self._video:
            self._video.add(picture)
        if self._plan.folder and tic in self._plan.saved_tics:
            save_png(self._plan.folder / f"{tic}.png", picture)

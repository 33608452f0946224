"""The pictures that a replay draws and keeps."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .terminal import UsageProblem, working

if TYPE_CHECKING:
    from doomc.runtime.doom.files import GameFiles
    from doomc.runtime.doom.session import Session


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
            from doomc.runtime.doom import images

            self._palette = images.palettes(files)[0]
            if video:
                check_writable(video)
                if last_tic >= images.MAX_VIDEO_FRAMES:
                    raise UsageProblem(
                        f"a video holds at most {images.MAX_VIDEO_FRAMES - 1} tics: give --tics"
                    )
                self._video = images.VideoWriter(video, self._palette)
        if frames:
            frames.mkdir(parents=True, exist_ok=True)
            check_writable(frames / f"{min(at)}.png")

    def attach(self, session: Session, player: int) -> None:
        self._session = session
        self._player = player
        if self._every_tic or self._saved_tics:
            from doomc.runtime.doom.renderer import Renderer

            self._renderer = Renderer(session.engine, self._files, **self._view)

    def record(self, tic: int) -> None:
        saved = tic in self._saved_tics
        if not (saved or self._every_tic):
            return
        if self._session.status().phase != "level":
            self.missed += [tic] * saved
            return
        pixels = self._renderer.draw(self._player)
        self.drawn += 1
        if self._video:
            self._video.add(pixels)
        if saved and self._folder:
            from doomc.runtime.doom.images import save_png

            save_png(self._folder / f"{tic}.png", pixels, self._palette)

    def close(self) -> None:
        if self._video and self.drawn:
            with working("Encoding the video"):
                self._video.close()

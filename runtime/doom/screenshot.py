"""A picture of a map, from the player's start or from anywhere."""

from __future__ import annotations

from doomc.runtime.platform.picture import Picture

from .commands import Command, Settings
from .frames import DoomFrames
from .graphics.renderer import Detail, RenderMode, Viewpoint
from .session import DoomSession

RAISE_WEAPON_TICS = 18


def take_screenshot(
    session: DoomSession,
    settings: Settings,
    at: Viewpoint | None,
    mode: RenderMode,
    screenblocks: int,
    detail: Detail,
) -> Picture:
    """With no viewpoint, the player's view once the weapon is raised."""
    session.start(settings)
    if at is None:
        for _ in range(RAISE_WEAPON_TICS):
            session.tic([Command()])
    frames = DoomFrames(session, mode, screenblocks, detail)
    return frames.blank._replace(pixels=frames.renderer.draw(at=at))

"""The maps that a game can start on."""

from __future__ import annotations

from .files import Edition, GameFiles

_LAST_EPISODES = {Edition.SHAREWARE: 1, Edition.REGISTERED: 3, Edition.ULTIMATE: 4}


def starting_maps(files: GameFiles) -> list[tuple[int, int]]:
    """Episodes and maps, in order. A game without episodes has all its maps in the first."""
    episodes = range(1, _LAST_EPISODES.get(files.edition, 1) + 1)
    numbers = range(1, 10 if files.edition.episodic else 100)
    present = set(files.wads.map_names)
    return [(episode, n) for episode in episodes for n in numbers if files.map_name(episode, n) in present]


def maps_of_episode(files: GameFiles, episode: int) -> list[tuple[int, int]]:
    return [start for start in starting_maps(files) if start[0] == episode]


def first_map(files: GameFiles, episode: int | None = None) -> tuple[int, int]:
    """The first that a PWAD brings, or else the first: of the whole game, or of one episode."""
    starts = starting_maps(files) if episode is None else maps_of_episode(files, episode)
    added = {lump.name for wad in files.wads.wads[1:] for lump in wad.lumps}
    brought = [start for start in starts if files.map_name(*start) in added]
    return min(brought or starts, default=(episode or 1, 1))

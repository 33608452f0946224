"""The scores of each level played, laid out as Chocolate Doom's -statdump does."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from doomc.dsl import cdiv, i16

from ..interface import DoomEngine

if TYPE_CHECKING:
    from ..interface import Interface

_BANNER = "=" * 43
_COLOURS = ("Green", "Indigo", "Brown", "Red")
_TICS_PER_SECOND = 35
_EPISODIC, _COMMERCIAL = "E{episode}M{map}", "MAP{map:02}"
# Chocolate Doom tells the game by its par times, and gives both names when it can't.
_SAME_PAR_IN_BOTH_GAMES = {(1, 1), (1, 3)}


def statdump(engine: DoomEngine) -> str:
    """A report on the levels completed since the game started."""
    results = engine.rows(engine.doom.Result)
    naming = _COMMERCIAL if engine.state(engine.doom.Rules).commercial else _EPISODIC
    if all((result.episode, result.map) in _SAME_PAR_IN_BOTH_GAMES for result in results):
        naming = f"{_EPISODIC} / {_COMMERCIAL}"
    levels = groupby(results, key=lambda result: result.ended_at)
    return "".join(f"{line}\n" for _, of_level in levels for line in _level(list(of_level), naming))


def _level(results: Sequence[Interface.Result], naming: str) -> Iterator[str]:
    """`results` has one for each player."""
    level = results[0]
    yield from (_BANNER, naming.format(episode=level.episode, map=level.map), _BANNER, "")
    yield f"Time: {_clock(level.tics // _TICS_PER_SECOND)} (par: {_clock(level.par)})"
    yield ""
    for result in results:
        yield f"Player {result.player + 1} ({_COLOURS[result.player]}):"
        yield f"\tKills: {_share(result.kills, result.total_kills)}"
        yield f"\tItems: {_share(result.items, result.total_items)}"
        yield f"\tSecrets: {_share(result.secrets, result.total_secrets)}"
    if len(results) > 1:
        yield from _frag_table(results)
    yield ""


def _clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def _share(count: int, total: int) -> str:
    # The percentage wraps at 16 bits, as it did in the DOS tool whose output this follows.
    return f"{count} / {total} ({cdiv(i16(count * 100), total)}%)" if total else "0"


def _frag_table(results: Sequence[Interface.Result]) -> Iterator[str]:
    players = [result.player for result in results]
    yield "Frags:"
    yield "\t\t" + "".join(f"{_COLOURS[player]}\t" for player in players)
    yield "\t\t-------------------------------- VICTIMS"
    for result in results:
        frags = "".join(f"{result.frags[player]}\t" for player in players)
        yield f"\t{_COLOURS[result.player]}\t|{frags}"
    yield "\t\t|"
    yield "\t     KILLERS"

"""Chooses the two sides of a hunt, from what the user says a recording is to be compared against."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from doomc.codegen.frontend.python.program.loading import load_program

from ..interface import declares_game
from ..recordings.opening import Replayable, ReplayOpener
from .hunt import PlayedSide, Side


def sides_of(
    opener: ReplayOpener, own: Replayable, names: tuple[str, str], *, is_trace: bool
) -> tuple[Side, PlayedSide[Any, Any]]:
    """The expected side and the tested one. `names` are those given for `own` and for what it is against.

    That is a trace, an edited copy of the game, a mod, or another recording.
    """
    game, recording, _ = own
    path = Path(names[1])
    if is_trace or game.inspector().is_trace(path):
        return game.inspector().read_trace(path), PlayedSide("doomc", game, recording)
    if path.is_dir() or path.suffix == ".py":
        # A copy of game/ as a whole will do for the game's own folder in it.
        root = inner if declares_game(inner := path / game.identity.game) else path
        is_copy, program = declares_game(root), game.program
        edited = load_program(root) if is_copy else load_program(program.root, (*program.mods, root))
        other, inputs = opener.with_program(game, edited, recording.name), recording.inputs_only()
        return PlayedSide("the original", game, inputs), PlayedSide(
            "the copy" if is_copy else "the mod", other, inputs
        )
    second = opener.open(names[1])
    second.game.identity.require_game(game.identity.game, names[1])
    first_name, second_name = ("the first", "the second") if names[0] == names[1] else names
    return PlayedSide(first_name, game, recording), PlayedSide(second_name, second.game, second.recording)

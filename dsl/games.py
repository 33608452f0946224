"""How a program says that it is a game: `GAME = ...` in its interface module.

That module is `interface.py` in a package, and the file itself for a program of one file.
"""

import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from types import ModuleType
from typing import Annotated, Any, NamedTuple

import attrs

from .values.text import MaxLen

INTERFACE_MODULE = "interface"
DECLARATION = "GAME"

SavedColumns = dict[str, list[Any]]
"""A table or a state as a save holds it: the values of each field, as JSON."""
Migration = Callable[[dict[str, SavedColumns]], None]
"""Changes the tables and states of an older save, in place, to suit the next revision of the game."""


class Shape(NamedTuple):
    """A filled box or, if it has text, a line of that height in the middle of the box. In pixels."""

    x: int
    y: int
    width: int
    height: int
    colour: int
    """Red, green and blue, as 0xRRGGBB."""
    text: Annotated[str, MaxLen(80)] = ""


@attrs.frozen(kw_only=True)
class GameInterface:
    """All that the host needs in order to play, save, record and rewind a game. The functions are routines.

    Every table and state is saved, apart from scratch ones. Tables number their rows without gaps, unless
    they say otherwise, so that a tic gives the same ids wherever it is played.
    """

    name: str
    """Saves and recordings carry it, so that those of another game are refused."""
    tic_rate: int
    """Tics a second."""
    command: Callable[..., tuple[float, ...]]
    """A NamedTuple of what a player does in a tic. Its defaults are the command to do nothing."""
    start: Callable[[], None]
    """Sets up a new game. Before it is called, the tables are emptied and the states take their defaults."""
    tic: Callable[..., None]
    """Plays one tic. It has a parameter of the type `command` for each player."""
    clock: Callable[[], int]
    """The number of tics played since `start`."""
    frame: Callable[[], Iterable[Shape]]
    """Yields what is to be seen, from back to front."""
    screen: tuple[int, int] = (640, 480)
    """The frame's width and height."""
    keys: Mapping[str, str] = attrs.Factory(dict)
    """For each field of `command`, the keys that set it by default, such as "w up pad-up"."""
    leave: Callable[[int], None] | None = None
    """Told the number of a player who has left. From then on, that player's commands do nothing."""
    migrations: Sequence[Migration] = ()
    """Append one whenever a saved field is renamed or dropped, or changes its meaning."""


@attrs.frozen
class BuiltInGame:
    """One of doomc's own games, or an edited copy of it. Its host is the package runtime/NAME."""

    name: str


def declared_game(top: ModuleType) -> GameInterface | BuiltInGame | None:
    """That of the program whose file or package this is, once all its modules are imported."""
    module = sys.modules.get(f"{top.__name__}.{INTERFACE_MODULE}") if hasattr(top, "__path__") else top
    declaration = getattr(module, DECLARATION, None)
    return declaration if isinstance(declaration, GameInterface | BuiltInGame) else None

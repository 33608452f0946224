"""Each field of the game's command is a control, which keys can be bound to."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import cast

from doomc.dsl.games import GameInterface
from doomc.runtime.platform.inputs import is_input

from ..declared import Command
from ..errors import BadFileError
from ..input.bindings import SHORTCUT_KEYS, Bindings, Control, Meaning, Shortcut
from ..input.controls import Controls

_HOST_KEYS = SHORTCUT_KEYS | {Shortcut.HOLD: "p pause backslash pad-start"}
# Calling an enum that has no members makes a subclass with these.
_make_controls = cast(Callable[[str, Mapping[str, str]], Iterable[Meaning]], Control)


def default_bindings(declaration: GameInterface) -> Bindings:
    """The game's keys take the place of the host's. Raises `BadFileError` if they are declared wrongly."""
    fields = _fields_of(declaration)
    if taken := [name for name in fields if name in _HOST_KEYS]:
        raise BadFileError(
            f"{declaration.name}: rename the command's field {taken[0]}: a hotkey has that name"
        )
    for name, keys in declaration.keys.items():
        if name not in fields:
            raise BadFileError(
                f"{declaration.name}: keys names {name!r}, which is not a field of its command"
            )
        if unknown := [key for key in keys.split() if not is_input(key)]:
            raise BadFileError(f"{declaration.name}: keys: {name}: there is no key {unknown[0]!r}")
    controls = list(_make_controls("Field", {f"FIELD_{at}": name for at, name in enumerate(fields)}))
    bindings = Bindings.of(dict.fromkeys(controls, "") | _HOST_KEYS)
    for control in controls:
        bindings = bindings.with_inputs(control, declaration.keys.get(control, "").split())
    return bindings


def _fields_of(declaration: GameInterface) -> Sequence[str]:
    return list(declaration.command.__annotations__)


class FieldControls(Controls[Command]):
    """A field is true or 1 while one of its keys is down. A float follows a stick from 0 to 1."""

    def __init__(self, declaration: GameInterface, bindings: Bindings) -> None:
        super().__init__(meaning for meaning in bindings.inputs if isinstance(meaning, Control))
        self._command = declaration.command
        self._idle = declaration.command()

    def make_command(self, mouse_right: int, mouse_down: int) -> Command:
        values = []
        for switch, idle in zip(self.switches.values(), self._idle, strict=True):
            pressed = switch.level if isinstance(idle, float) else type(idle)(1)
            values.append(pressed if switch.level else idle)
        return self._command(*values)

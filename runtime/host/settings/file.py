"""Keeps the preferences in a TOML file that people may edit."""

from __future__ import annotations

import difflib
import json
from collections.abc import Collection
from pathlib import Path
from typing import Any

import attrs
import platformdirs
import tomlkit
from tomlkit.exceptions import TOMLKitError

from doomc.runtime.doom.input.bindings import MEANINGS, name_of
from doomc.runtime.doom.input.names import NAMES, is_input
from doomc.runtime.doom.play.preferences import CHOICES, Preferences
from doomc.runtime.storage.atomic import write_atomically

VERSION = 1
LARGEST_FILE = 1 << 16
_MEANINGS = {name_of(meaning): meaning for meaning in MEANINGS}


def default_path() -> Path:
    return platformdirs.user_config_path("doomc") / "settings.toml"


class SettingsFile:
    """`problems` says what is wrong with the file. One that has any is never written to."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.problems: list[str] = []

    def read(self) -> Preferences:
        """What is missing or wrong keeps its default."""
        return self._understand(self._parse())

    def write(self, before: Preferences, after: Preferences) -> None:
        """Store only what differs, which spares comments and the changes that another game has made."""
        document = self._parse()
        self._understand(document)
        if self.problems:
            return
        for name in CHOICES:
            if getattr(after, name) != getattr(before, name):
                document[name] = getattr(after, name)
        for name, meaning in _MEANINGS.items():
            if (inputs := after.bindings.inputs[meaning]) != before.bindings.inputs[meaning]:
                document.setdefault("keys", {})[name] = list(inputs)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(self.path.resolve(), tomlkit.dumps(document).encode())

    def _parse(self) -> tomlkit.TOMLDocument:
        self.problems = []
        try:
            if not self.path.exists():
                return tomlkit.parse(_template())
            if not self.path.is_file() or self.path.stat().st_size > LARGEST_FILE:
                raise ValueError(f"it is not a file of at most {LARGEST_FILE:,} bytes")
            return tomlkit.parse(self.path.read_text(encoding="utf-8-sig"))
        except OSError as error:
            self.problems.append(error.strerror or str(error))
        except (TOMLKitError, ValueError, RecursionError) as error:
            self.problems.append(str(error))
        return tomlkit.document()

    def _understand(self, document: tomlkit.TOMLDocument) -> Preferences:
        preferences, given = Preferences(), document.unwrap()
        if (version := given.pop("version", VERSION)) != VERSION:
            self.problems.append(f"its version is {version!r}, and this doomc knows version {VERSION}")
            return preferences
        keys = given.pop("keys", {})
        for name, value in given.items():
            if name not in CHOICES:
                self.problems.append(_unknown("setting", name, CHOICES))
            elif type(value) is not type(CHOICES[name][0]) or value not in CHOICES[name]:
                self.problems.append(f"{name} must be {_describe(name)}")
            else:
                setattr(preferences, name, value)
        if isinstance(keys, dict):
            self._bind(preferences, keys)
        else:
            self.problems.append("keys must be a table, under the heading [keys]")
        return preferences

    def _bind(self, preferences: Preferences, keys: dict[str, Any]) -> None:
        """A key that the file names loses its default use, but keeps all those that the file gives it."""
        chosen = {}
        for name, value in keys.items():
            inputs = [str(each).lower() for each in (value if isinstance(value, list) else [value])]
            if name not in _MEANINGS:
                self.problems.append(_unknown("action", name, _MEANINGS))
            elif wrong := [each for each in inputs if not is_input(each)]:
                self.problems.append(f"{name}: {_unknown('key', wrong[0], NAMES)}")
            else:
                preferences.bindings = preferences.bindings.with_inputs(_MEANINGS[name], inputs)
                chosen[_MEANINGS[name]] = preferences.bindings.inputs[_MEANINGS[name]]
        preferences.bindings = attrs.evolve(preferences.bindings, inputs=preferences.bindings.inputs | chosen)


def _unknown(kind: str, name: str, known: Collection[str]) -> str:
    hints = [f" (did you mean {near}?)" for near in difflib.get_close_matches(name, known, 1)]
    return f"there is no {kind} {name!r}{''.join(hints)}"


def _describe(name: str) -> str:
    choices = CHOICES[name]
    if not isinstance(choices, range):
        return " or ".join(map(json.dumps, choices))
    return f"from {choices[0]} to {choices[-1]}" + (f", in steps of {choices.step}" * (choices.step > 1))


def _template() -> str:
    usual = Preferences()
    return "\n".join(
        [
            "# doomc's settings. The comments show the defaults.",
            *(f"# {name} = {json.dumps(getattr(usual, name))}  # {_describe(name)}" for name in CHOICES),
            f"version = {VERSION}\n\n[keys]",
            *(f"# {name} = {json.dumps(usual.bindings.inputs[each])}" for name, each in _MEANINGS.items()),
            "",
        ]
    )

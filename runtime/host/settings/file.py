"""Keeps a game's preferences in a TOML file that people may edit."""

from __future__ import annotations

import difflib
import json
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Generic

import attrs
import platformdirs
import tomlkit
from tomlkit.exceptions import TOMLKitError

from doomc.runtime.platform.inputs import NAMES, is_input
from doomc.runtime.storage.atomic import write_atomically

from ..input.bindings import Bindings
from .preferences import P

VERSION = 1
LARGEST_FILE = 1 << 16


def settings_folder() -> Path:
    return platformdirs.user_config_path("doomc")


class SettingsFile(Generic[P]):
    """`problems` says what is wrong with the file. One that has any is never written to."""

    def __init__(self, path: Path, defaults: P) -> None:
        self.path = path
        self.problems: list[str] = []
        self._defaults = defaults
        self._choices = defaults.choices()
        self._meanings = {meaning.value: meaning for meaning in defaults.bindings.inputs}

    def read(self) -> P:
        """What is missing or wrong keeps its default."""
        return self._interpret(self._parse())

    def write(self, before: P, after: P) -> None:
        """Store only what differs, which spares comments and the changes that another window has made."""
        document = self._parse()
        self._interpret(document)
        if self.problems:
            return
        for name in self._choices:
            if getattr(after, name) != getattr(before, name):
                document[name] = getattr(after, name)
        for name, meaning in self._meanings.items():
            if (inputs := after.bindings.inputs[meaning]) != before.bindings.inputs[meaning]:
                document.setdefault("keys", {})[name] = list(inputs)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(self.path.resolve(), tomlkit.dumps(document).encode())

    def _parse(self) -> tomlkit.TOMLDocument:
        self.problems = []
        try:
            if not self.path.exists():
                return tomlkit.parse(self._template())
            if not self.path.is_file() or self.path.stat().st_size > LARGEST_FILE:
                raise ValueError(f"it is not a file of at most {LARGEST_FILE:,} bytes")
            return tomlkit.parse(self.path.read_text(encoding="utf-8-sig"))
        except OSError as error:
            self.problems.append(error.strerror or str(error))
        except (TOMLKitError, ValueError, RecursionError) as error:
            self.problems.append(str(error))
        return tomlkit.document()

    def _interpret(self, document: tomlkit.TOMLDocument) -> P:
        preferences, given = attrs.evolve(self._defaults), document.unwrap()
        if (version := given.pop("version", VERSION)) != VERSION:
            self.problems.append(f"its version is {version!r}, and this doomc knows version {VERSION}")
            return preferences
        keys = given.pop("keys", {})
        for name, value in given.items():
            choices = self._choices.get(name)
            if choices is None:
                self.problems.append(_unknown("setting", name, self._choices))
            elif type(value) is not type(choices[0]) or value not in choices:
                self.problems.append(f"{name} must be {_describe(choices)}")
            else:
                setattr(preferences, name, value)
        if isinstance(keys, dict):
            preferences.bindings = self._bind(keys)
        else:
            self.problems.append("keys must be a table, under the heading [keys]")
        return preferences

    def _bind(self, keys: Mapping[str, object]) -> Bindings:
        """A key that the file names loses its default use, but keeps all those that the file gives it."""
        bindings, chosen = self._defaults.bindings, {}
        for name, value in keys.items():
            inputs = [str(each).lower() for each in (value if isinstance(value, list) else [value])]
            if name not in self._meanings:
                self.problems.append(_unknown("action", name, self._meanings))
            elif wrong := [each for each in inputs if not is_input(each)]:
                self.problems.append(f"{name}: {_unknown('key', wrong[0], NAMES)}")
            else:
                meaning = self._meanings[name]
                bindings = bindings.with_inputs(meaning, inputs)
                chosen[meaning] = bindings.inputs[meaning]
        return Bindings(bindings.inputs | chosen)

    def _template(self) -> str:
        lines = ["# doomc's settings. The comments show the defaults."]
        for name, choices in self._choices.items():
            lines.append(f"# {name} = {json.dumps(getattr(self._defaults, name))}  # {_describe(choices)}")
        lines += [f"version = {VERSION}", "", "[keys]"]
        for meaning, inputs in self._defaults.bindings.inputs.items():
            lines.append(f"# {meaning} = {json.dumps(inputs)}")
        return "\n".join(lines) + "\n"


def _unknown(kind: str, name: str, known: Collection[str]) -> str:
    near = difflib.get_close_matches(name, known, 1)
    return f"there is no {kind} {name!r}" + (f" (did you mean {near[0]}?)" if near else "")


def _describe(choices: Sequence[object]) -> str:
    if not isinstance(choices, range):
        return " or ".join(map(json.dumps, choices))
    steps = f", in steps of {choices.step}" if choices.step > 1 else ""
    return f"from {choices[0]} to {choices[-1]}{steps}"

"""Checks a command that can't be run, as it has placeholders or is only named, against the real options."""

import importlib.util
import re
import shlex
from pathlib import Path

import click

from doomc.cli.games.spelling import respell
from doomc.cli.main import doomc
from tests.docs.pages import ROOT

_OPTION = re.compile(r"(?<![\w-])(--?[A-Za-z][\w-]*)(?: ([a-z]+(?:\|[a-z]+)+))?")


def is_synopsis(command):
    return command.has_placeholders or command.is_output or (command.is_inline and _is_only_named(command))


def faults(command):
    """What a synopsis says that is not so."""
    text = command.unquoted
    if found := re.search(r"\bdoomc (.*)", text):
        return _of_doomc(found[1])
    if found := re.search(r"\bpython[\d.]* (?:-m ([\w.]+)|(\S+\.py))(.*)", text):
        return _of_script(_module_file(found[1]) if found[1] else ROOT / found[2], found[3])
    if found := re.search(r"\bmake (\w+)", text):
        return [] if f"\n{found[1]}:" in (ROOT / "Makefile").read_text() else [f"no target {found[1]}"]
    return []


def _subcommand(words):
    """The command that the words name, and the words that follow. None if there is none."""
    command = doomc
    while isinstance(command, click.Group) and words and words[0].isalpha() and words[0].islower():
        command, words = command.get_command(click.Context(command), words[0]), words[1:]
    return command, words


def _is_only_named(command):
    """As in "`doomc load` refuses": it lacks something that it must be given."""
    program, *words = shlex.split(command.text)
    found, words = _subcommand(words) if program.endswith("doomc") else (None, words)
    if found is None:
        return False
    if found.name == "profile" and not words:  # It needs one of two things, which click does not know.
        return True
    try:
        found.make_context(found.name, respell(found, words))
    except (click.MissingParameter, click.BadOptionUsage):
        return True
    except (click.ClickException, click.exceptions.Exit):
        return False
    return False


def _of_doomc(text):
    command, words = _subcommand(text.split())
    if command is None:
        return ["there is no such command"]
    options = {name: each for each in command.params for name in (*each.opts, *each.secondary_opts)}
    found = []
    for typed, choices in _OPTION.findall(" ".join(words)):
        option = options.get(respell(command, [typed])[0])
        if option is None and typed != "--help":
            found.append(f"no option {typed}")
        elif choices and isinstance(option.type, click.Choice):
            found += [
                f"{typed} is never {each}" for each in choices.split("|") if each not in option.type.choices
            ]
    return found


def _module_file(name):
    spec = importlib.util.find_spec(name)
    if spec and spec.submodule_search_locations:
        spec = importlib.util.find_spec(f"{name}.__main__")
    return Path(spec.origin) if spec else ROOT / name


def _of_script(path, text):
    if not path.is_file():
        return [f"no {path.name}"]
    return [
        f"no option {typed}" for typed, _ in _OPTION.findall(text) if f'"{typed}"' not in path.read_text()
    ]

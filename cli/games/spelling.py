"""Turns vanilla's command lines into what click parses.

-FILE a.wad b.wad -warp 1 3    =>    --file a.wad --file b.wad --warp "1 3"
"""

from __future__ import annotations

import re

import click

LISTS = ("--file", "--deh")
SYNONYMS = {
    "--merge": "--file",
    "--bex": "--deh",
    "--server": "--host",
    "--connect": "--join",
    "--nodes": "--players",
}

# A list of files ends at the next option, or at what can only be the command's own argument.
_ENDS_LIST = re.compile(r"(?is)-.*|.*\.(lmp|doomrec|py(:.*)?)|demo\d|last|\s*(select|with)\s.*")


def respell(command: click.Command, words: list[str]) -> list[str]:
    options = {name: each for each in command.params if isinstance(each, click.Option) for name in each.opts}
    pending = list(words)
    result = []
    while pending and pending[0] != "--":
        word = pending.pop(0)
        if word.startswith("-") and word not in options:
            long = "--" + word.lstrip("-").lower()
            long = SYNONYMS.get(long, long)
            word = long if long in options or long == "--help" else word
        result.append(word)
        if word not in options or options[word].is_flag or not pending:
            continue
        if word == "--host" and pending[0].startswith("-"):  # Its value may be left out.
            continue
        value = pending.pop(0)
        if word == "--warp" and pending and pending[0].isdigit():
            value += " " + pending.pop(0)
        result.append(value)
        while word in LISTS and pending and not _ENDS_LIST.fullmatch(pending[0]):
            result += [word, pending.pop(0)]
    return result + pending

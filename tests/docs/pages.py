"""Finds the commands in the README and docs/."""

import re
from dataclasses import dataclass
from pathlib import Path

from tools import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]

_BLOCK = re.compile(
    r"^ *```(?P<language>\w*)\n(?P<fenced>(?s:.*?))^ *```$|(?<=\n\n)(?P<indented>(?:    .*\n)+)", re.M
)
_PROGRAMS = r"doomc|make|python[\d.]*|pytest|pip|isql|ssh|sudo|git|grep|gbak|gfix|mypy|bash"
_COMMAND = re.compile(rf"(\w+=\S+ +)*(\.venv/bin/)?({_PROGRAMS}) +\S")
_PROMPT = re.compile(r"^(?:SQL|doom|sql| *\.\.\.)> (.*\n)", re.M)
_QUOTED = re.compile(r"""'[^']*'|"[^"]*\"""")
_PLACEHOLDER = re.compile(r"\[|(?<!\S)([A-Z]+(,[A-Z]+)*|\.\.\.)(\.\.\.)?(?!\S)")
_SAVED_AS = re.compile(r"(?:Save this as|at the end of) `(\S+)`:\n\n$")
# The first lines of doomc's own files.
_FORMAT_LINE = re.compile(r"doomc (save|recording) \d+")


@dataclass(frozen=True)
class Command:
    """`shown` is what the page has beneath it. One that `is_inline` is in a sentence or a table."""

    page: Path
    line: int
    text: str
    shown: str = ""
    is_inline: bool = False
    is_output: bool = False

    def __str__(self):
        return f"{self.page.name}:{self.line}: {self.text}"

    @property
    def unquoted(self):
        """Without what is quoted, and without its comment."""
        return _QUOTED.sub("''", self.text).partition(" #")[0].strip()

    @property
    def has_placeholders(self):
        return _PLACEHOLDER.search(self.unquoted) is not None

    @property
    def typed_next(self):
        """What the page types at the prompts that follow."""
        return "".join(_PROMPT.findall(self.shown))


@dataclass(frozen=True)
class Listing:
    """Code that the page says to save as a file, or to add at the end of one."""

    name: str
    code: str


def name_of(page):
    return str(page.relative_to(ROOT))


def blocks(page, language):
    return [each["fenced"] for each in _BLOCK.finditer(_text(page)) if each["language"] == language]


def steps(page):
    """Its commands and listings, in order."""
    text, position = _text(page), 0
    for block in _BLOCK.finditer(text):
        yield from _inline(page, text, position, block.start())
        group = "fenced" if block["indented"] is None else "indented"
        if named := _SAVED_AS.search(text[position : block.start()]):
            yield Listing(named[1], block[group])
        else:
            first = text.count("\n", 0, block.start(group)) + 1
            yield from _in_block(page, first, block[group], block["language"])
        position = block.end()
    yield from _inline(page, text, position, len(text))


def commands(page):
    return [step for step in steps(page) if isinstance(step, Command)]


def _text(page):
    return page.read_text(encoding="utf-8")


def _inline(page, text, start, stop):
    for span in re.compile(r"`([^`]+)`").finditer(text, start, stop):
        code = " ".join(span[1].replace("\\|", "|").split())
        if _COMMAND.match(code) and not _FORMAT_LINE.fullmatch(code):
            yield Command(page, text.count("\n", 0, span.start()) + 1, code, is_inline=True)


def _in_block(page, first, block, language):
    if language is None:
        block = re.sub(r"(?m)^    ", "", block)
    is_session = re.search(r"(?m)^\$ ", block) is not None
    if is_session:
        entries = re.finditer(r"(?m)^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", block)
    else:  # A command goes on after a backslash, and a synopsis on lines that are indented.
        entries = re.finditer(r"(?m)^([^\s#](?:.*\\\n|.*\n(?= +\S))*.*)\n()", block)
    for entry in entries:
        line = first + block.count("\n", 0, entry.start())
        text = re.sub(r"\s*\\?\n\s*", " ", entry[1])
        if is_session or language in ("sh", "bash", "shell") or (not language and _COMMAND.match(text)):
            yield Command(page, line, text, entry[2])
            for printed in re.findall(r"(?m)^ +(doomc \w+ .*)", entry[2]):
                yield Command(page, line, printed, is_output=True)

"""Text stays text, wherever it stands: it never ends a literal, a comment, a name or a statement."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from doomc.codegen.compiler import compile_program
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.engines.base import ProgramError
from doomc.runtime.engines.firebird import FirebirdEngine
from doomc.runtime.firebird import Database

AWKWARD = [
    *(
        "'",
        "''",
        '"',
        "\\",
        "--",
        "/*",
        "*/",
        ";",
        "^",
        "?",
        ":a",
        "@1",
        "%_",
        "q'{",
        " ",
        "\0",
        "\n",
        "\r",
        "\x1a",
    ),
    *(
        "\n^\nSET TERM ; ^\nDROP TABLE note;",
        "'); DELETE FROM note; --",
        "é",
        "ß😀",
        "\u2028",
        "\ufeff",
        "\uffff",
    ),
]
TEXT = "".join(AWKWARD)
ONE_LINE = "".join(each for each in TEXT if each not in "\0\n\r")
NAME = 'it\'s "a" -- /* ^ ; é'
SOURCE = f"""
TEXTS = {tuple(AWKWARD)!r}
@table(indexes=["text"])
class Note(Row):
    text: str = {TEXT!r}
    data: bytes = {TEXT.encode()!r}
@routine
def literal(n: int) -> str:  # {ONE_LINE}
    {TEXT!r}
    if n < 0:  # /* '
        return {TEXT!r}  # {ONE_LINE}
    return TEXTS[n]  # ^
@routine
def default(text: str = {TEXT!r}) -> str:
    return text
@routine
def blank() -> tuple[str, bytes]:
    note = Note()
    return note.text, note.data
@routine
def stored(text: str) -> tuple[str, int]:
    Note.clear()
    Note(text=text + " ")
    Note(text=text + "\\0")
    note = Note(text=text)
    return f"<{{note.text}}>", len(Note.where(text=text))
@routine(name={NAME!r})
def fail(text: str) -> None:
    raise ValueError(text)
"""


def check(engine):
    assert [engine.call("literal", n) for n in range(-1, len(AWKWARD))] == [TEXT, *AWKWARD]
    assert engine.call("default") == TEXT
    assert engine.call("blank") == (TEXT, TEXT.encode())
    with pytest.raises(ProgramError) as raised:
        engine.call(NAME, NAME)
    assert (raised.value.kind, raised.value.message) == ("ValueError", NAME)


@pytest.mark.parametrize("optimise", [False, True])
def test_text_in_the_source(load, optimise):
    check(load(SOURCE, optimise))


def test_text_in_the_source_through_isql(write_program, isql, tmp_path):
    program, path = load_program(write_program(SOURCE)), tmp_path / "text.fdb"
    build = compile_program(program)
    Database.open(path, create=True).close()
    isql(path, "".join(text for _, text in sorted(build.files().items())))
    with Database.open(path) as database:
        check(FirebirdEngine(build, database))


def test_text_in_arguments(load):
    engine = load(SOURCE)

    @settings(max_examples=60, derandomize=True, deadline=None, database=None)
    @given(st.lists(st.sampled_from(AWKWARD) | st.text(max_size=4), max_size=5).map("".join))
    @example(TEXT)
    def round_trip(text):
        assert engine.call("stored", text) == (f"<{text}>", 1)
        with pytest.raises(ProgramError) as raised:
            engine.call(NAME, text)
        assert raised.value.kind == "ValueError"

    round_trip()

"""Follows docs/compiler/tutorial.md, and checks what each of its commands prints."""

import re
import shlex

import pytest

from doomc.cli.main import run
from tools import ROOT

DOCS = ROOT / "docs" / "compiler"
BLOCK = re.compile(r"([^\n]*)\n\n```(python|console)\n(.*?)```", re.DOTALL)


def matches(expected, printed):
    pattern = re.escape(expected).replace(re.escape("...\n"), r"(?s:.*?)\n").replace(re.escape("..."), ".*")
    return re.fullmatch(pattern, printed) is not None


def follow_python(folder, sentence, code):
    """The sentence before a block says what to do with it."""
    if named := re.search(r"(Save this as|at the end of) `(\S+)`", sentence):
        with (folder / named[2]).open("a") as file:
            file.write("\n\n" + code)
    else:
        assert code in (folder / re.search(r"`(\S+\.py)`", sentence)[1]).read_text()


@pytest.mark.slow
def test_the_tutorial_is_true(project, monkeypatch, capsys):
    monkeypatch.chdir(project.folder)
    commands = 0
    for sentence, language, text in BLOCK.findall((DOCS / "tutorial.md").read_text()):
        if language == "python":
            follow_python(project.folder, sentence, text)
            continue
        for line, expected in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", text, re.MULTILINE):
            program, *words = shlex.split(line.replace("\\$", "$"))
            commands += 1
            if program == "cd":
                project.folder /= words[0]
                monkeypatch.chdir(project.folder)
                continue
            if program == "doomc":
                run(words)
                out, err = capsys.readouterr()
                printed = out.replace("\r\n", "\n") + re.sub(r"(?m)^.*\.\.\.\n", "", err)
            else:
                printed = project.run(program, *words)[1]
            assert matches(expected, printed), f"{line}\n{printed}"
    assert commands == 11

    project.write("report.py", BLOCK.search((DOCS / "calling.md").read_text())[3])
    assert project.run("python", "report.py") == (0, "Ann has only 100\n")

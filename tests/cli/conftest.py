"""Runs the `doomc` command in a folder of its own."""

from typing import NamedTuple

import pytest

from doomc.cli.main import run

GCD = """\
from doomc.dsl import routine

@routine
def gcd(a: int, b: int) -> int:
    while b:
        a, b = b, a % b
    return a
"""


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    def refused(self, words):
        """Status 2, and one line that has these words. Lines of progress don't count."""
        lines = [line for line in self.err.splitlines() if not line.endswith("...")]
        return self.status == 2 and len(lines) == 1 and words in lines[0]


@pytest.fixture
def doomc(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def command(*words):
        status = run([str(word) for word in words])
        return Outcome(status, *capsys.readouterr())

    return command


@pytest.fixture
def gcd(tmp_path):
    path = tmp_path / "gcd.py"
    path.write_text(GCD)
    return path

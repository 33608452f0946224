"""A user's own project, in which commands run as processes."""

import os
import subprocess
import sys
import textwrap

import pytest


class Project:
    def __init__(self, folder):
        self.folder = folder

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(textwrap.dedent(text))

    def command(self, program, *words):
        if program == "python":
            return [sys.executable, *words]
        if program == "pytest":
            # By name, so that it is found however long ago the checkout was installed.
            words = ("-p", "doomc.runtime.pytest_plugin", "-p", "no:cacheprovider", *words)
        return [sys.executable, "-P", "-m", {"doomc": "doomc.cli"}.get(program, program), *words]

    def run(self, *words, typed=""):
        """Its status, and all that it printed."""
        done = subprocess.run(
            self.command(*words),
            cwd=self.folder,
            env={name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")},
            input=typed,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=600,
        )
        return done.returncode, done.stdout


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)

"""The files that a command is told to write."""

from __future__ import annotations

import os
from pathlib import Path

from ..terminal import UsageProblem


def check_writable(*paths: Path | None) -> None:
    """Refuse before the work, not after it."""
    for path in filter(None, paths):
        if path.is_dir():
            raise UsageProblem(f"{path} is a folder")
        if not path.parent.is_dir():
            raise UsageProblem(f"{path}: there is no folder {path.parent}")
        if not os.access(path if path.exists() else path.parent, os.W_OK):
            raise UsageProblem(f"{path}: no permission to write it")

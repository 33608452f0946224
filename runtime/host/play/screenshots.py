"""The screenshot key."""

from __future__ import annotations

import itertools
from pathlib import Path

from doomc.runtime.platform.picture import Picture

from ..errors import BadFileError
from ..images import save_png


def save_screenshot(picture: Picture) -> str:
    """Save it in the current folder. Returns what to tell the player."""
    try:
        path = _claim_name()
        save_png(path, picture)
    except OSError as error:
        return f"No screenshot: {error.strerror}"
    except BadFileError as error:
        return f"No screenshot: {error}"
    return f"Screenshot: {path}"


def _claim_name() -> Path:
    """Creates the file, so that another game in the same folder can't choose the same name."""
    for number in itertools.count(1):
        path = Path(f"doomc-{number:04}.png")
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            continue
        break
    return path

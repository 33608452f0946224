"""Lays out a Firebird root in the user's cache folder, and loads the libraries it needs.

The wheel's own root can't be used: Firebird would write its log there, inside site-packages.
"""

from __future__ import annotations

import ctypes
import hashlib
import os
import sys
from pathlib import Path

from doomc.runtime.storage.cache import cache_folder, ensure_folder, replace
from doomc.runtime.storage.drafts import draft_folder

from .errors import FirebirdMissingError

# Where tools/setup unpacks Debian's packages when it can't install them.
UNPACKED_LIBRARIES = Path(sys.prefix) / "lib" / "doomc"

CONFIGURATION = """\
DefaultDbCachePages = 16384
TempCacheLimit = 256M
# The game rewrites the same rows every tic: collect old versions at once, with no second thread.
GCPolicy = cooperative
ConnectionTimeout = 10
"""


def prepare_client_library() -> Path | None:
    """Set up this process for the embedded engine, and return the library to load: None for the system's."""
    wheel = _wheel_root()
    if wheel is None:
        return None
    _load_tommath()
    _preload("libicudata", "libicuuc", "libicui18n")
    root = _private_root(wheel)
    locks = ensure_folder(cache_folder() / "locks")
    os.environ["FIREBIRD"] = str(root)
    os.environ["FIREBIRD_LOCK"] = str(locks)
    return root / "lib" / "libfbclient.so.2"


def _load_tommath() -> None:
    _preload("libtommath")
    try:
        ctypes.CDLL("libtommath.so.1")
    except OSError:
        raise FirebirdMissingError(
            "Firebird needs libtommath, which is not installed: sudo apt-get install libtommath1"
        ) from None


def _preload(*names: str) -> None:
    """Load our unpacked copies, in this order. What needs them then finds them already loaded."""
    for name in names:
        for path in sorted(UNPACKED_LIBRARIES.glob(f"{name}.so.*"))[:1]:
            try:
                ctypes.CDLL(str(path))
            except OSError as error:
                raise FirebirdMissingError(f"{error}: delete {UNPACKED_LIBRARIES} and run make") from None


def require_engine() -> None:
    """A database file needs the embedded engine. A server needs only a client library."""
    if _wheel_root() is None:
        raise FirebirdMissingError(
            "Firebird is not installed: pip install 'firebird-embedded==5.*'"
            if sys.platform == "linux"
            else "doomc embeds Firebird on Linux only: use a Firebird 5 server, with --db host/port:path"
        )


def _wheel_root() -> Path | None:
    try:
        from firebird.embedded.provider import FirebirdProvider
    except ImportError:
        return None
    return Path(FirebirdProvider().root) if sys.platform == "linux" else None


def _links(wheel: Path) -> dict[str, Path]:
    links = {name: wheel / name for name in ("firebird.msg", "intl", "tzdata", "plugins.conf")}
    links |= {f"lib/{path.name}": path for path in wheel.glob("lib*")}
    links |= {f"plugins/{path.name}": path for path in wheel.glob("plugins/*")}
    # Firebird asks for ICU by names other than the one it is loaded under.
    for path in UNPACKED_LIBRARIES.glob("libicu*.so.*"):
        links[f"lib/{path.name}"] = links[f"lib/{path.name.split('.')[0]}.so"] = path
    return links


def _private_root(wheel: Path) -> Path:
    """A folder of links into the wheel, with our own configuration and log. Broken parts are made again."""
    links = _links(wheel)
    key = hashlib.sha256(ascii([CONFIGURATION, sorted(links.items())]).encode()).hexdigest()[:16]
    root = cache_folder() / "firebird" / key
    broken = {name: target for name, target in links.items() if not _leads_to(root / name, target)}
    if broken or not _holds(root / "firebird.conf", CONFIGURATION):
        # Each file is replaced atomically, because other processes may be using the root.
        with draft_folder(cache_folder()) as folder:
            draft = folder / "draft"
            draft.write_text(CONFIGURATION)
            replace(draft, root / "firebird.conf")
            for name, target in broken.items():
                draft.symlink_to(target)
                replace(draft, root / name)
    return root


def _leads_to(link: Path, target: Path) -> bool:
    try:
        return link.readlink() == target
    except OSError:
        return False


def _holds(path: Path, text: str) -> bool:
    try:
        return path.read_bytes() == text.encode()
    except OSError:
        return False

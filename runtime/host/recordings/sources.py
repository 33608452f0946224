"""The game's source as a recording keeps it, and whether to run it.

Running a kept source is running Python that came in a file. So it is run only if it has been
played on this machine before, or if the user says so.
"""

from __future__ import annotations

import hashlib
import json
import re
import sys
import zlib
from pathlib import Path

import attrs
import platformdirs

from doomc.codegen.frontend.python.program.importing import source_files
from doomc.codegen.frontend.python.program.loading import Program
from doomc.runtime.storage import cache
from doomc.runtime.storage.cache import cache_folder
from doomc.runtime.storage.drafts import draft_folder

from ..errors import MIB, BadFileError
from ..saves.packing import inflate

SOURCE_BYTES = 32 * MIB
_PATH = re.compile(r"\d{1,3}(/[^./\0][^/\0]{0,200}){1,16}\.(py|csv)")


@attrs.frozen
class GameSource:
    """The bytes of each file, as Latin-1 text. Root n, which is the game or a mod, is in folder n."""

    roots: tuple[str, ...]
    texts: dict[str, str] = attrs.field(repr=False)

    @staticmethod
    def of(program: Program) -> GameSource:
        roots = (program.root, *program.mods)
        texts = {
            f"{number}/{path.relative_to(root.parent).as_posix()}": path.read_bytes().decode("latin-1")
            for number, root in enumerate(roots)
            for path in (*source_files(root), *_imported_neighbours(root))
        }
        return GameSource(tuple(f"{number}/{root.name}" for number, root in enumerate(roots)), texts)

    @staticmethod
    def unpack(packed: bytes, name: str) -> GameSource:
        try:
            tree = json.loads(inflate(packed, SOURCE_BYTES))
            roots, texts = tuple(tree["roots"]), tree["texts"]
            "".join(texts.values()).encode("latin-1")
            tops = {"/".join(path.split("/")[:2]) for path in texts}
            is_in_order = all(root.startswith(f"{number}/") for number, root in enumerate(roots))
            if not (roots and is_in_order and tops.issuperset(roots) and all(map(_PATH.fullmatch, texts))):
                raise ValueError("its files are not those of a game")
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            raise BadFileError(f"{name}: damaged: the game that it keeps can't be read: {error}") from None
        return GameSource(roots, texts)

    def pack(self) -> bytes:
        return zlib.compress(self._json())

    @property
    def digest(self) -> str:
        return hashlib.sha256(self._json()).hexdigest()

    @property
    def game_digest(self) -> str:
        """Of the game without its mods, whatever its folder is called."""
        root = self.roots[0]
        own = {name.removeprefix(root): text for name, text in self.texts.items() if name.startswith("0/")}
        return hashlib.sha256(json.dumps(own, sort_keys=True).encode()).hexdigest()

    @property
    def mod_count(self) -> int:
        return len(self.roots) - 1

    @property
    def is_trusted(self) -> bool:
        return self._trust_mark().exists()

    def trust(self) -> None:
        """Note that the user has chosen to run this very source."""
        mark = self._trust_mark()
        mark.parent.mkdir(parents=True, exist_ok=True)
        mark.touch()

    def unpacked(self) -> list[Path]:
        """The game and its mods, as files in the cache. Nothing of them is run."""
        home = cache_folder() / "kept" / self.digest[:32]
        for name, text in self.texts.items():
            path, data = home / name, text.encode("latin-1")
            if not path.is_file() or path.read_bytes() != data:
                with draft_folder(cache_folder()) as folder:
                    (folder / "draft").write_bytes(data)
                    cache.replace(folder / "draft", path)
        # Python would run a stray module, or bytecode that no one has checked.
        for path in list(home.rglob("*")):
            if path.is_file() and path.relative_to(home).as_posix() not in self.texts:
                path.unlink(missing_ok=True)
        return [home / root for root in self.roots]

    def _json(self) -> bytes:
        return json.dumps(attrs.asdict(self), sort_keys=True).encode()

    def _trust_mark(self) -> Path:
        return platformdirs.user_data_path("doomc") / "trusted" / self.digest


def _imported_neighbours(root: Path) -> list[Path]:
    """A mod that is one file may import the files beside it."""
    if root.is_dir():
        return []
    return [
        path
        for path in root.parent.glob("*.py")
        if getattr(sys.modules.get(path.stem), "__file__", None) == str(path)
    ]

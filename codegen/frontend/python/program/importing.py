"""Imports a user's file or package from its path, under a name of our choosing."""

from __future__ import annotations

import contextlib
import hashlib
import importlib
import importlib.abc
import importlib.util
import pkgutil
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType

_PRIVATE = "_doomc_source_"
_NEVER_ALIASED = {*sys.stdlib_module_names, "attr", "attrs", "doomc"}
_FRESH_SECONDS = 2
_STEMS: dict[str, str] = {}


def source_files(root: Path) -> list[Path]:
    """The files that make up a file or package, its data included."""
    if root.is_file():
        return [root]
    paths = (path for path in root.rglob("*") if path.suffix in (".py", ".csv") and path.is_file())
    return sorted(path for path in paths if not any(part[0] == "." for part in path.relative_to(root).parts))


def entry_of(root: Path) -> Path:
    return root / "__init__.py" if root.is_dir() else root


def private_name(roots: Iterable[Path]) -> str:
    """Made from the contents, so that an edited source is imported anew."""
    digest = hashlib.sha256()
    for root in roots:
        digest.update(bytes(root) + b"\0")
        for path in source_files(root):
            digest.update(bytes(path) + b"\0" + path.read_bytes())
    return _PRIVATE + digest.hexdigest()[:16]


def is_private(name: str) -> bool:
    return name.startswith(_PRIVATE)


def readable(text: str) -> str:
    """The text, with the name of its file or folder for each of our private names."""
    return re.sub(rf"{_PRIVATE}\w+", lambda found: _STEMS.get(found[0], found[0]), text)


def installed_name(root: Path) -> str | None:
    """The name under which `root` is already imported, so that its classes are not made twice."""
    entry = str(entry_of(root))
    for name, module in list(sys.modules.items()):
        if getattr(module, "__dict__", {}).get("__file__") == entry and not name.startswith("_"):
            return name
    return None


def usual_names(root: Path) -> list[str]:
    """What an `import` statement may call it: its own name, and its dotted one if it is inside a package."""
    parts = [root.stem]
    for folder in root.parents:
        if not (folder / "__init__.py").is_file():
            break
        parts.insert(0, folder.name)
    names = {root.stem, ".".join(parts)}
    return sorted(name for name in names if name.partition(".")[0] not in _NEVER_ALIASED)


def import_all(
    root: Path, name: str, aliases: Mapping[str, str], wanted: Callable[[str], bool] = lambda _: True
) -> tuple[ModuleType, ...]:
    """Import `root` as `name`, with its wanted modules. Meanwhile each alias means the module it maps to."""
    _STEMS[name] = root.stem
    with aliased(aliases), _without_stale_bytecode(root):
        top = sys.modules.get(name) or _import_root(name, root)
        return (top, *_inner_modules(top, wanted))


def forget(name: str) -> None:
    """Have the next import start afresh, for every module whose name begins so."""
    for each in [each for each in sys.modules if each.startswith(name)]:
        del sys.modules[each]


def _inner_modules(package: ModuleType, wanted: Callable[[str], bool]) -> Iterator[ModuleType]:
    for name in sorted(found.name for found in pkgutil.iter_modules(getattr(package, "__path__", []))):
        if name != "__main__" and wanted(name):
            module = importlib.import_module(f"{package.__name__}.{name}")
            yield module
            yield from _inner_modules(module, wanted)


def _import_root(name: str, root: Path) -> ModuleType:
    entry = entry_of(root)
    if not entry.exists():
        bare = sys.modules[name] = ModuleType(name)
        bare.__path__ = [str(root)]
        return bare
    spec = importlib.util.spec_from_file_location(name, entry)
    assert spec is not None and spec.loader is not None
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    # A lone file may import its neighbours, as it could when run as a script.
    neighbours = [] if root.is_dir() else [str(root.parent)]
    sys.path[:0] = neighbours
    try:
        spec.loader.exec_module(module)
    except BaseException:
        forget(name)
        raise
    finally:
        del sys.path[: len(neighbours)]
    return module


@contextlib.contextmanager
def _without_stale_bytecode(root: Path) -> Iterator[None]:
    """A .pyc knows its source's time only to the second, so one written now could outlive a quick edit."""
    usual = sys.dont_write_bytecode
    if any(abs(time.time() - path.stat().st_mtime) < _FRESH_SECONDS for path in source_files(root)):
        sys.dont_write_bytecode = True
    try:
        yield
    finally:
        sys.dont_write_bytecode = usual


class _Aliases(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    def __init__(self, aliases: Mapping[str, str]) -> None:
        self._aliases = aliases

    def meaning(self, name: str) -> str | None:
        for alias, meant in self._aliases.items():
            if name == alias or name.startswith(f"{alias}."):
                return meant + name.removeprefix(alias)
        return None

    def find_spec(self, fullname: str, path: object, target: object = None) -> ModuleSpec | None:
        meant = self.meaning(fullname)
        exists = meant is not None and (meant in sys.modules or importlib.util.find_spec(meant))
        return ModuleSpec(fullname, self) if exists else None

    def exec_module(self, module: ModuleType) -> None:
        meant = self.meaning(module.__name__)
        assert meant is not None
        sys.modules[module.__name__] = importlib.import_module(meant)

    def withdraw(self) -> dict[str, ModuleType]:
        """Take out whatever is imported under these names."""
        taken = {name: sys.modules.pop(name) for name in list(sys.modules) if self.meaning(name)}
        for package, child in self._outer_packages():
            vars(package).pop(child, None)
        return taken

    def put_back(self, modules: Mapping[str, ModuleType]) -> None:
        sys.modules.update(modules)
        for package, child in self._outer_packages():
            if module := modules.get(f"{package.__name__}.{child}"):
                setattr(package, child, module)

    def _outer_packages(self) -> list[tuple[ModuleType, str]]:
        parts = (alias.rpartition(".") for alias in self._aliases)
        return [(sys.modules[outer], child) for outer, _, child in parts if outer in sys.modules]


@contextlib.contextmanager
def aliased(aliases: Mapping[str, str]) -> Iterator[None]:
    """Meanwhile, importing an alias, or a module inside it, gives the module that it maps to."""
    finder = _Aliases(aliases)
    hidden = finder.withdraw()
    sys.meta_path.insert(0, finder)
    try:
        yield
    finally:
        sys.meta_path.remove(finder)
        finder.withdraw()
        finder.put_back(hidden)

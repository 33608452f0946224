"""Imports a program's source and lists what it declares."""

from __future__ import annotations

import hashlib
import importlib
import importlib.util
import inspect
import pkgutil
import re
import sys
import sysconfig
from collections.abc import Callable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

import attrs

from doomc.dsl.routines import EXPORTS
from doomc.dsl.store import STATES, TABLES

from . import types
from .diagnostics import import_failure

_INSTALLED = tuple(sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib"))


class SourceNotFoundError(Exception):
    """The path is neither a Python file nor a package."""


@attrs.frozen(eq=False)
class Program:
    """An imported program. Tables and states go by class name, routines by their name in SQL."""

    name: str
    root: Path
    modules: tuple[ModuleType, ...]
    routines: dict[str, Callable[..., Any]]
    tables: dict[str, type[Any]]
    states: dict[str, type[Any]]

    def module(self, name: str) -> ModuleType:
        """A module of the package, by its dotted name within it."""
        return sys.modules[f"{self.modules[0].__name__}.{name}"]

    def imported_files(self) -> list[Path]:
        """The files of its modules, and of those that they take names from, installed packages aside."""
        seen: dict[str, ModuleType] = {}
        pending = list(self.modules)
        while pending:
            module = pending.pop()
            file = getattr(module, "__file__", None)
            if file and file not in seen and not file.startswith(_INSTALLED):
                seen[file] = module
                pending += filter(None, map(inspect.getmodule, vars(module).values()))
        neighbours = self.root.parent.glob("*.py") if self.root.is_file() else ()
        return [*map(Path, seen), *neighbours]


def source_files(root: Path) -> list[Path]:
    """The files that make up a file or package, its data included."""
    if root.is_file():
        return [root]
    paths = (path for path in root.rglob("*") if path.suffix in (".py", ".csv"))
    return sorted(paths)


def load_program(source: Path) -> Program:
    """Import a file, or a package with all its modules. Raises `CompileError` if that fails."""
    root = source.resolve()
    if root.name == "__init__.py":
        root = root.parent
    entry = root / "__init__.py" if root.is_dir() else root
    if not entry.is_file() or entry.suffix != ".py":
        problem = "is not a Python file or a package" if root.exists() else "does not exist"
        raise SourceNotFoundError(f"{source} {problem}")
    try:
        modules = _import_all(root, entry)
    except Exception as error:
        raise import_failure(error, entry) from error
    names = {module.__name__ for module in modules}
    values = [value for module in modules for value in vars(module).values()]
    routines = [wrapper for wrapper, export in EXPORTS.items() if export.module in names]
    classes = _with_referenced(value if isinstance(value, type) else type(value) for value in values)
    return Program(
        name=re.sub(r"[^a-z0-9]+", "_", root.stem.lower()).strip("_") or "program",
        root=root,
        modules=modules,
        routines={EXPORTS[each].name: each for each in sorted(routines, key=lambda r: EXPORTS[r].name)},
        tables={cls.__name__: cls for cls in classes if cls in TABLES},
        states={cls.__name__: cls for cls in classes if cls in STATES},
    )


def _import_all(root: Path, entry: Path) -> tuple[ModuleType, ...]:
    name = _installed_name(root)
    if name is None:
        # Named after the contents, so that an edited source is imported anew.
        digest = hashlib.sha256(bytes(root))
        for path in source_files(root):
            digest.update(path.read_bytes())
        name = f"_doomc_source_{digest.hexdigest()[:16]}"
        if name not in sys.modules:
            _import_file(name, entry)
    top = importlib.import_module(name)
    found = pkgutil.walk_packages(getattr(top, "__path__", []), f"{name}.")
    inner = sorted(module.name for module in found if not module.name.endswith(".__main__"))
    return (top, *map(importlib.import_module, inner))


def _installed_name(root: Path) -> str | None:
    """The name under which `root` is already imported, so that its classes are not made twice."""
    entry = str(root / "__init__.py" if root.is_dir() else root)
    for name, module in list(sys.modules.items()):
        if getattr(module, "__dict__", {}).get("__file__") == entry and not name.startswith("_"):
            return name
    return None


def _import_file(name: str, entry: Path) -> None:
    spec = importlib.util.spec_from_file_location(name, entry)
    assert spec is not None and spec.loader is not None
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    # A lone file may import its neighbours, as it could when run as a script.
    neighbours = [] if entry.name == "__init__.py" else [str(entry.parent)]
    sys.path[:0] = neighbours
    try:
        spec.loader.exec_module(module)
    except BaseException:
        del sys.modules[name]
        raise
    finally:
        del sys.path[: len(neighbours)]


def _with_referenced(classes: Iterator[type[Any]]) -> list[type[Any]]:
    """The tables and states among `classes`, and the tables that their fields refer to."""
    found: set[type[Any]] = set()
    pending = [cls for cls in classes if cls in TABLES or cls in STATES]
    while pending:
        cls = pending.pop()
        if cls not in found:
            found.add(cls)
            try:
                pending += [each for kind in types.fields_of(cls).values() for each in _tables_in(kind)]
            except types.UnsupportedTypeError:
                continue  # The front end reports it, with its place.
    return sorted(found, key=lambda cls: (cls.__name__, cls.__module__))


def _tables_in(kind: types.Type) -> Iterator[type[Any]]:
    match kind:
        case types.Ref(cls):
            yield cls
        case types.Optional(inner) | types.List(inner):
            yield from _tables_in(inner)
        case types.Tuple(items):
            for item in items:
                yield from _tables_in(item)

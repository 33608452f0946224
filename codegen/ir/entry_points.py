"""Changes what an entry does when SQL calls it, and not when the program does."""

from __future__ import annotations

from collections.abc import Callable

import attrs

from . import walk
from .module import Entry, Function, Module
from .names import Names
from .statements import Call


def rewrite_entries(module: Module, rewrite: Callable[[Entry, Function], Function]) -> Module:
    """An entry whose function is changed, and may also be called, gets a copy of it."""
    functions, entries, names = dict(module.functions), [], Names(module.functions)
    called = {*module.exports, *module.function_values.values()}
    for function in module.functions.values():
        called.update(stmt.function for stmt in walk.statements(function.body) if isinstance(stmt, Call))
    for entry in module.entries:
        name, function = entry.function, rewrite(entry, module.functions[entry.function])
        if function is not module.functions[name]:
            name = names.fresh(f"{name}$entry") if name in called else name
            functions[name] = attrs.evolve(function, name=name)
        entries.append(attrs.evolve(entry, function=name))
    return attrs.evolve(module, functions=functions, entries=tuple(entries))

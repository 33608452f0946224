"""Replaces words in a program's stored code, in a database that is only for testing."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from weakref import WeakKeyDictionary

from doomc.runtime.engines.firebird import FirebirdEngine
from doomc.runtime.firebird import Database

AUTONOMOUS_CALL = "IN AUTONOMOUS TRANSACTION DO EXECUTE PROCEDURE"
"""It counts as one word."""
_TOKEN = re.compile(AUTONOMOUS_CALL + r"""|'[^']*'|"[^"]*"|--.*|/\*(?s:.*?)\*/|[\w$]+""")
_CODE = ("function", "procedure", "package body", "trigger")
_texts: WeakKeyDictionary[FirebirdEngine, list[str]] = WeakKeyDictionary()


def replaced(engine: FirebirdEngine, words: Mapping[str, str]) -> Iterator[str]:
    """The statements that replace them. The caller must run these: a later call builds on them."""
    texts = _texts.setdefault(engine, [each.sql for each in engine.build.objects if each.kind in _CODE])
    for n, old in enumerate(texts):
        if any(word in old for word in words):
            texts[n] = _TOKEN.sub(lambda found: words.get(found[0], found[0]), old)
            if texts[n] != old:
                yield texts[n]


def run_each(database: Database, statements: Iterable[str]) -> None:
    """Afterwards, the connection has cached no old version of a routine."""
    database.forget_statements()
    for statement in statements:
        database.execute(statement)
        database.commit()
    database.reconnect()

"""Keeps each object's comment the same as its docstring, unless someone has written another."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from doomc.codegen.build import SqlObject, comment_statement

from ..catalogue import Catalogue, Key
from ..registry.reader import Entry, comment_digest
from .plan import Plan


def update_comments(
    plan: Plan,
    catalogue: Catalogue,
    wanted: Mapping[Key, SqlObject],
    ours: Mapping[Key, Entry],
    remade: Collection[Key],
) -> None:
    for key, made in wanted.items():
        is_new = key not in ours or key in remade
        written = {} if is_new else ours[key].comments
        changes = []
        for target, text in made.comments.items():
            if not (text or target in written):
                continue
            now = None if is_new else catalogue.comments.get(target)
            if (now or "") != text and (not now or comment_digest(now) == written.get(target)):
                changes.append(comment_statement(target, text))
        if changes and not is_new:
            plan.actions.append(f"comment on {key}")
        plan.switch += changes

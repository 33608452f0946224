"""Reads grammar.txt, whose head describes its format."""

import functools
from pathlib import Path
from typing import NamedTuple


class Rule(NamedTuple):
    weight: int
    construct: str
    needs: frozenset[str]
    forbids: frozenset[str]
    template: str


def _read():
    themes, sorts, rules = [], {}, []
    for line in Path(__file__).with_name("grammar.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("themes "):
            themes = line.split()[1:]
        elif line.startswith(" "):
            head, _, template = line.partition(" |")
            weight, construct, *conditions = head.split()
            needs, forbids = (frozenset(c[1:] for c in conditions if c[0] == sign) for sign in "+-")
            rules.append(Rule(int(weight), construct.strip("-"), needs, forbids, template[1:]))
        elif line and not line.startswith("#"):
            rules = sorts[line] = []
    return themes, sorts


THEMES, SORTS = _read()
CONSTRUCTS = {rule.construct for rules in SORTS.values() for rule in rules} - {""}


@functools.lru_cache(maxsize=2048)
def rules_for(sort, conditions):
    """The rules that apply, each as many times as its weight."""
    usable = (rule for rule in SORTS[sort] if rule.needs <= conditions and not rule.forbids & conditions)
    return [rule for rule in usable for _ in range(rule.weight)]

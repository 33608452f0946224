"""Verdicts and coverage as lines of text."""

from collections.abc import Iterator

from .branches import Branches
from .harness import Verdict

MOST_PLACES = 8


def verdict_lines(verdict: Verdict, branches: Branches) -> Iterator[str]:
    if verdict.difference is not None and verdict.example is not None:
        yield f"DIFFERENT {verdict.name}, in {verdict.difference.engine}"
        yield from (f"  given {line}" for line in verdict.example.story)
        yield from (f"  after {call}" for call in verdict.example.calls)
        yield from (f"  {line}" for line in verdict.difference.lines)
        return
    counts = {
        "calls equal": min(verdict.equal.values(), default=0),
        "raised": verdict.raised,
        "overflowed": max(verdict.overflowed.values(), default=0),
        "too slow": verdict.dropped,
    }
    tally = ", ".join(f"{count:,} {what}" for what, count in counts.items() if count)
    if verdict.unchecked:
        engines = " or ".join(verdict.unchecked)
        yield f"UNCHECKED {verdict.name}: no call ran to its end in {engines} ({tally or 'no examples'})"
    else:
        yield f"ok {verdict.name}: {tally}" + (f"; {coverage_text(branches)}" if branches.total else "")


def coverage_text(branches: Branches) -> str:
    text = (
        f"{branches.taken} of {branches.total} branches ({100 * branches.taken // max(branches.total, 1)}%)"
    )
    if 0 < len(branches.missed) <= MOST_PLACES:
        text += f", missing {' '.join(branches.missed)}"
    return text

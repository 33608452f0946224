"""Verdicts and coverage as lines of text."""

import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from .cpython.branches import Branches, BranchMeter
from .harness import Verdict
from .sessions import story

MOST_PLACES = 8
Stretches = Mapping[str, Sequence[Sequence[int]]]


def verdict_lines(verdict: Verdict, meter: BranchMeter) -> Iterator[str]:
    if verdict.difference is not None and verdict.example is not None:
        yield f"DIFFERENT {verdict.name}, in {verdict.difference.engine}"
        yield from (f"  given {line}" for line in verdict.example.story)
        yield from (f"  given {line}" for line in story(verdict.example.session))
        yield from (f"  given the clock at {moment}" for moment in verdict.example.moments[:1])
        yield from (f"  after {call}" for call in verdict.example.calls)
        yield from (f"  {line}" for line in verdict.difference.lines)
        return
    counts = {
        "calls equal": min(verdict.equal.values(), default=0),
        "raised": verdict.raised,
        "overflowed": max(verdict.overflowed.values(), default=0),
        "too slow": verdict.dropped,
        **verdict.others,
    }
    tally = ", ".join(f"{count:,} {what}" for what, count in counts.items() if count)
    if verdict.unchecked:
        engines = " or ".join(verdict.unchecked)
        yield f"UNCHECKED {verdict.name}: no call ran to its end in {engines} ({tally or 'no examples'})"
    else:
        branches, unrun = meter.of([verdict.name]), meter.never_run([verdict.name], is_nearby=True)
        parts = [f"{'partly' if unrun else 'ok'} {verdict.name}: {tally}"]
        if branches.total:
            parts.append(coverage_text(branches))
        if unrun:
            parts.append(
                "never ran " + " ".join(f"{Path(file).name}:{_spans(unrun[file])}" for file in unrun)
            )
        yield "; ".join(parts)
    yield from (f"  {note}" for note in verdict.notes.values())


def coverage_text(branches: Branches) -> str:
    text = (
        f"{branches.taken} of {branches.total} branches ({100 * branches.taken // max(branches.total, 1)}%)"
    )
    if 0 < len(branches.missed) <= MOST_PLACES:
        text += f", missing {' '.join(branches.missed)}"
    return text


def never_run_lines(unrun: Stretches) -> Iterator[str]:
    if unrun:
        yield "These lines never ran, so they were not compared:"
        yield from (f"  {os.path.relpath(file)}:{_spans(stretches)}" for file, stretches in unrun.items())


def _spans(stretches: Sequence[Sequence[int]]) -> str:
    return ",".join(f"{each[0]}-{each[-1]}" if each[1:] else str(each[0]) for each in stretches)

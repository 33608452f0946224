"""A seeded run of many programs, and its figures."""

import re
from collections import Counter

from hypothesis import HealthCheck, Phase, given, seed, settings

from tools.fuzz.programs.bench import SETUP, Bench
from tools.fuzz.programs.grammar import CONSTRUCTS
from tools.fuzz.programs.programs import programs
from tools.fuzz.programs.shrink import shrink
from tools.fuzz.programs.world import SCHEMA

LONGEST = 1_500
"""Characters in a program. Its cost is in proportion, and most faults show in a small one."""
_BATCH = 250


class Tally:
    def __init__(self):
        self.verdicts = Counter()
        self.refusals = Counter()
        self.outcomes = Counter()
        self.constructs = Counter(dict.fromkeys(CONSTRUCTS, 0))

    @property
    def failures(self):
        return self.verdicts.total() - self.verdicts["same"] - self.verdicts["refused"]

    def add(self, sample, verdict):
        self.verdicts[verdict.kind] += 1
        if verdict.kind == "refused":
            self.refusals[verdict.detail] += 1
        elif verdict.kind == "same":
            self.constructs.update(sample.constructs)
            self.outcomes.update(
                each if each.startswith("raises") else "returns" for each in verdict.outcomes
            )

    def __str__(self):
        sections = {
            "Programs that agreed, by the constructs in them": self.constructs,
            "Their calls": self.outcomes,
            "Refused": self.refusals,
            "Programs": self.verdicts,
        }
        return "\n".join(
            f"{title}:\n" + "".join(f"{count:8}  {name}\n" for name, count in counts.most_common())
            for title, counts in sections.items()
            if counts
        )


def samples(count, seed_number, longest):
    """Different programs, drawn a batch at a time so that Hypothesis's record of them stays small."""
    seen, batch = set(), 0
    while len(seen) < count:
        batch += 1
        for sample in _draw(min(count + 1, _BATCH), f"{seed_number}/{batch}", longest):
            if hash(sample.source) not in seen and len(seen) < count:
                seen.add(hash(sample.source))
                yield sample


def _draw(count, seed_text, longest):
    drawn = []

    @seed(seed_text)
    @settings(
        max_examples=count,
        phases=[Phase.generate],
        deadline=None,
        database=None,
        derandomize=False,
        suppress_health_check=list(HealthCheck),
    )
    @given(programs(longest))
    def collect(sample):
        drawn.append(sample)

    collect()
    return drawn


def run_campaign(folder, tally, count, seed_number, *, longest=LONGEST, shrinks=True):
    """Yields a text case for each failure."""
    with Bench(folder) as bench:
        for number, sample in enumerate(samples(count, seed_number, longest), 1):
            verdict = bench.judge(sample.source, sample.calls)
            tally.add(sample, verdict)
            if verdict.kind not in ("same", "refused"):
                yield _as_case(bench, sample, verdict, f"seed {seed_number}, program {number}", shrinks)


def _symptom(verdict):
    """What must stay the same while a failure shrinks, or it may turn into an ill-typed program."""
    return verdict.kind, re.findall(r"\w+Error|^\S+", verdict.detail)


def _as_case(bench, sample, verdict, origin, shrinks):
    source, calls, symptom = sample.source, sample.calls, _symptom(verdict)
    if shrinks:
        source, calls = shrink(source, calls, lambda *smaller: _symptom(bench.judge(*smaller)) == symptom)
        verdict = bench.judge(source, calls)
    runs = "".join(
        f"{name}({', '.join(map(repr, arguments))}) -> {outcome}\n"
        for (name, *arguments), outcome in zip(calls, verdict.outcomes, strict=True)
    )
    source = re.sub(r"\n\n+", "\n", source)
    title = f"{origin}: {verdict.kind}, {verdict.detail.splitlines()[0][:200]}"
    return f"=== {title}\n{source}{SETUP}--- schema\n{SCHEMA}^\n--- run\nsetup() -> None\n{runs}"

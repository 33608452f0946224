"""The Hypothesis strategy for well-typed programs. grammar.txt has their statements and expressions."""

import re
import textwrap
from typing import NamedTuple

from hypothesis import strategies as st

from tools.fuzz.casefile import FREQUENT
from tools.fuzz.programs.grammar import SORTS, THEMES, rules_for

HEADER = (
    "from tools.fuzz.programs.world import *; from urllib import parse; "
    "import base64, csv, hashlib, html, json, posixpath, re, statistics, textwrap, uuid, zlib\n"
)
NUMBERS = (0, 1, -1, 2, 3, 5, 8, 255, 256, -256, 65536, 2**31 - 1, -(2**31))
TEXTS = ("", "a", "a ", "'; --", "é😀", "\0b")
CALLS = 4
FUNCTIONS = ("f0", "f1", "f2")
"""A later one is called freely, so that it can be inlined. Calling an earlier one spends fuel."""
_ARRAYS = (
    "list[i32] = [a, 2, 3]",
    "list[i32] = [a] * 362",
    "list[i32] = list(range(365 + a % 370))",
    "Annotated[list[i32], MaxLen(1500)] = [4, a]",
)
"""A chunk has 363 of these items."""
LOCALS = {
    "r": ("A", "r = A.get(1)"),
    "b": ("i32", "b = 1", "b: i32 = a", "b = a & 7"),
    "c": ("i32", "c = -2", "c: i32 = 300"),
    "s": ("A", "s = r", "s = A.get(2)"),
    "flag": ("bool", "flag = a > 0"),
    "w": ("int", "w = a * 4294967295", "w = a"),
    "own": (None, "own: list[i32] = [a, 4]", "own: Annotated[list[i32], MaxLen(40)] = [3, a, -1]"),
    "xs": (None, *(f"xs: {each}" for each in _ARRAYS)),
    "ys": (None, *(f"ys: {each}" for each in _ARRAYS)),
    "trio": (None, "trio: list[i32] = [a, 1, 2]", "trio: list[i32] = [5] * 3"),
    "grid": (None, "grid: list[list[i32]] = [[a, 1], [2, 3, 4]]", "grid: list[list[i32]] = [[a, 0]] * 3"),
    "dots": (None, "dots = [Point(a, 1), Point(2, 3)]", "dots = [Point(1, n) for n in range(185)]"),
    "halves": (None, "halves = [a / 2, 0.5]", "halves = [1.5] * (2 + a % 3)"),
    "labels": (None, "labels = ['b', 'a ' * 40]", "labels = 'é,,a'.split(',')"),
    "text": ("str", "text = str(a)[:3]", "text = 'a '"),
    "real": ("float", "real = a / 7"),
    "single": ("f32", "single = f32(i8(a)) / 7", "single = f32(0.1)"),
    "vector": ("Vec3", "vector = Vec3(i8(a), 0.1, -0.0)", "vector = Body.get(2).at"),
    "residue": ("Residue", "residue = Residue(a % 7)"),
    "maybe": ("int | None", "maybe: i32 | None = a if a & 1 else None"),
    "point": ("Point", "point = Point(a, 2)"),
    "amount": ("Money", "amount: Money = i8(a) * Decimal('0.25')"),
    "day": ("date", "day = date(2023, 12, 31) + timedelta(days=i8(a))"),
    "hue": ("Hue", "hue = Hue.GREEN"),
    "packed": ("Marks", "packed = Packed[Mark]()", "packed = scratch.marks.getvalue()"),
    "loose": ("int | None", "loose = a & 7"),
    "spot": ("Point | None", "spot: Point | None = Point(1, a & 3) if a & 2 else None"),
    "unsure": ("bool | None", "unsure: bool | None = a > 2 if a & 1 else None"),
    "costs": (None, "costs: dict[int, i32] = {2: a}"),
    "prices": (None, "prices: dict[int, i32] = {}", "prices: dict[int, i32] = {k: a for k in range(8)}"),
    "tally": (None, "tally = collections.Counter(['a', 'a ', 'a'])"),
    "groups": (None, "groups: dict[int, list[i32]] = collections.defaultdict(list)"),
    "members": (None, "members = {a & 7, 3}", "members: set[int] = set()"),
    "visited": (None, "visited = {(1, 'a')}"),
    "queue": (None, "queue = collections.deque([a, 2], maxlen=3)"),
    "heap": (None, "heap = [-3, 5]"),
    "box": (None, "box = Box(a, 2)"),
    "crate": (None, "crate = Box(1, a)"),
    "pending": (None, "pending = iter(SHORT)", "pending = (count(v) for v in range(3))"),
}
"""For each local: its type as a result, and ways to begin."""
_NUMBERS_OF = {
    "costs": "[*costs, *costs.values()]",
    "prices": "[*prices, *prices.values()]",
    "tally": "len(k) + 4 * v for k, v in tally.items()",
    "groups": "k + digest(v) for k, v in groups.items()",
    "members": "sorted(members)",
    "visited": "sorted(v * 4 + len(k) for v, k in visited)",
    "queue": "queue",
    "heap": "heap",
    "box": "box",
    "crate": "crate",
    "pending": "pending",
}
"""For each local that is not a list, and that a routine can't return: the numbers that show its value."""
_ITEMS = {"grid": "sum(v) * 3 + len(v)", "dots": "v.x - v.y", "halves": "int(v * 2)", "labels": "len(v)"}
"""What stands for an item of a list in its digest, if that is not the item itself."""
DECLARED = {"Duo": "duoclass", "Mode": "modeclass", "CHART": "chart"}
"""What a program declares for itself, with any of the options that Python has: the sort of each."""
_HOLE = re.compile(r"\$\{((?:[^{}]|\{[^{}]*\})*)\}|\$([a-z]+0?)((?:/[a-z]+)*)")
_CHOICES = 800
_RARITY = {"counted": 60, "rows": 40, "calls": 50, "nested": 65, "optionals": 70, "classes": 86}


class Sample(NamedTuple):
    source: str
    calls: tuple[tuple, ...]
    constructs: frozenset[str]


def programs(longest):
    """Each byte decides one choice, and 0 is the simplest. One draw is far cheaper than hundreds."""
    samples = st.binary(min_size=_CHOICES, max_size=_CHOICES).map(lambda choices: Writer(choices).sample())
    return samples.filter(lambda sample: len(sample.source) <= longest)


def _mentions(name, text):
    # With the name first, the search skips quickly to it.
    return re.search(rf"{name}\b(?<![\w.\"]{name})", text) is not None


def _digest(name):
    if name in _NUMBERS_OF:
        return f"digest({_NUMBERS_OF[name]})"
    """No helper works it out, as passing a list to one may change how it is held."""
    return f"i32(sum(n * ({_ITEMS.get(name, 'v')}) for n, v in enumerate({name}, 9)))"


class Writer:
    def __init__(self, choices):
        self.choices = iter(choices)
        self.constructs = set()
        # A few themes at a time meet each other far more often than all at once would.
        self.themes = frozenset(theme for theme in THEMES if self.below(100) >= _RARITY.get(theme, 78))
        self.position = 0
        self.loops = 0
        self.nesting = 0
        self.may_fault = False
        self.result = "$number"

    def below(self, limit):
        number = next(self.choices, 0)
        return (number if limit <= 32 else number * 256 + next(self.choices, 0)) % limit

    def pick(self, options):
        return options[self.below(len(options))]

    def fill(self, template, depth, conditions):
        def hole(match):
            if match[2] is None:
                return self.fill(self.pick(match[1].split(",")), depth, conditions)
            text = self.expand(match[2], depth, conditions.union(match[3].split("/")[1:]))
            # A block is indented further by the marks just before it.
            indent = re.search(r"(>>>)*$", template[: match.start()])[0] if "\n" in text else ""
            return text.replace("\n", "\n" + indent)

        return _HOLE.sub(hole, template)

    def expand(self, sort, depth, conditions):
        if sort not in SORTS:
            return getattr(self, f"write_{sort}")(conditions)
        if f"{sort}0" in SORTS:
            sort, depth = (sort, depth - 1) if depth > 0 else (f"{sort}0", 0)
        rule = self.pick(rules_for(sort, conditions | {"fault"} if self.may_fault else conditions))
        self.may_fault &= "fault" not in rule.needs
        self.constructs.add(rule.construct)
        if "scan" in conditions and rule.construct in ("row_write", "indexed_write", "insert", "delete"):
            self.constructs.add("write_during_iteration")
        return self.fill(rule.template, depth, conditions).replace(";;", "\n")

    def statements(self, count, conditions):
        lines = []
        for _ in range(count):
            self.may_fault = not self.themes.isdisjoint(("faults", "exceptions"))
            sort = "statement" if self.nesting < 3 - (self.position > 0) else "statement0"
            here = conditions | {"top"} if self.nesting == 1 else conditions - {"top"}
            lines.append(self.expand(sort, self.pick((2, 2, 3, 3) if self.nesting == 1 else (1, 2, 2)), here))
        return "\n".join(lines)

    def write_block(self, conditions, count=None):
        self.nesting += 1
        text = self.statements(count or self.pick((1, 1, 2)), conditions)
        self.nesting -= 1
        return textwrap.indent(text, ">>>")

    def write_loop(self, conditions):
        self.loops += 1
        if self.loops > 1:
            self.constructs.add("nested_loops")
        text = self.write_block(conditions | {"loop", *["deep"] * (self.loops > 1)}, self.pick((1, 2, 2, 3)))
        self.loops -= 1
        return text

    def write_counter(self, _):
        return f"i{self.loops}"

    def write_later(self, _):
        return self.pick(FUNCTIONS[self.position + 1 :])

    def write_earlier(self, _):
        return self.pick(FUNCTIONS[1 : max(self.position, 1) + 1])

    def write_return(self, conditions):
        return "return " + self.fill(self.result, 1, conditions)

    def body(self, position, count, result, *conditions):
        """The statements of a function, with `RESULT` standing for what the routine returns."""
        self.position, self.result = position, result
        later = ["later"] * (position + 1 < len(FUNCTIONS))
        holding = self.themes.union(conditions, later)
        text = self.write_block(holding, count)
        self.may_fault = False
        ending = (
            self.fill("yield $number", 1, holding) if "generator" in holding else self.write_return(holding)
        )
        return f"{text}\n>>>{ending}"

    def function(self, heading, body, given=("r",)):
        starts = [
            f">>>{self.pick(ways)}\n"
            for name, (_, *ways) in LOCALS.items()
            if name not in given and (name == "r" or _mentions(name, body))
        ]
        return f"def {heading}:\n{''.join(starts)}{body}\n".replace(">>>", "    ")

    def routine(self):
        is_generator = "generators" in self.themes and self.below(4) == 3
        if is_generator:
            self.constructs.add("selectable_procedure")
            body, result = self.body(0, 3, "", "main", "generator"), "Iterator[int]"
        else:
            body = self.body(0, self.pick((2, 3, 3, 4)), "RESULT", "main")
            # Most locals are returned, so that a wrong value shows. The others are left to die.
            used = [name for name in LOCALS if _mentions(name, body) and self.below(8) < 7]
            values = [
                "a",
                *(name if LOCALS[name][0] else _digest(name) for name in used),
            ]
            kinds = ["i32", *(LOCALS[name][0] or "i32" for name in used)]
            if _mentions("scratch", body) or _mentions("count", body):
                values, kinds = [*values, "scratch.n", "bytes(scratch.data)"], [*kinds, "i32", "bytes"]
            if "scratch.deep" in body:
                values, kinds = [*values, _digest("scratch.deep")], [*kinds, "i32"]
            body = body.replace("RESULT", ", ".join(values))
            result = f"tuple[{', '.join(kinds)}]" if kinds[1:] else kinds[0]
        heading = f"f0(a: i32, r: A, fuel: i32, text: Annotated[str, MaxLen(8)]) -> {result}"
        return "@routine\n" + self.function(heading, body, given=("r", "text"))

    def helper(self, name):
        parameters, last = "(a: i32, r: A, fuel: i32)", len(FUNCTIONS) - 1
        if name == "hook":
            body = self.body(last, 1, "$number", "hook", "deep")
            return self.function("hook(a: i32) -> i32", body, given=())
        if name == "produce":
            body = self.body(last, 2, "", "generator", "deep")
            return self.function(f"produce{parameters} -> Iterator[i32]", body)
        if name == "pair":
            return self.function(f"pair{parameters} -> Point", self.body(1, 1, "Point($number, $number)"))
        body = self.body(FUNCTIONS.index(name), self.pick((1, 1, 2)), "$number")
        return self.function(f"{name}{parameters} -> i32", body)

    def sample(self):
        calls = [
            ("f0", self.pick(NUMBERS), n % 3 + 1, self.pick((1, 2)), self.pick(TEXTS)) for n in range(CALLS)
        ]
        source, unwritten = HEADER + self.routine(), [*FUNCTIONS[1:], "pair", "produce", "hook"]
        while name := next((each for each in unwritten if _mentions(each, source)), None):
            unwritten.remove(name)
            if name == "f1" and self.below(6) == 5:
                self.constructs.add("second_routine")
                source += "@routine\n"
                calls.insert(2, ("f1", self.pick(NUMBERS), 2, 1))
            elif name == "f2" and self.below(4) == 3:
                self.constructs.add("cold_function")
                source += "@cold\n"
            source += self.helper(name)
        for name, sort in DECLARED.items():
            if _mentions(name, source):
                declaration = self.expand(sort, 0, self.themes).replace(">>>", "    ")
                source = source.replace(HEADER, f"{HEADER}{declaration}\n")
        if "counted" in self.themes:
            self.constructs.add("counted_calls")
            source += FREQUENT
        return Sample(source, tuple(calls), frozenset(self.constructs - {""}))

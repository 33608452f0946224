"""Writes random, well-typed programs. Every stored value is wrapped, so none may overflow."""

from tests.compiler.casefile import PRELUDE

SCHEMA = """
@table(indexes=["tag", ("other", "x")])
class A(Row):
    x: i32 = 0
    y: i32 = 0
    tag: u8 = 0
    other: A | None = None
    items: list[i16] = [1, 2, 3]
@state
class Kept:
    n: i32 = 0
    focus: A | None = None
@state(scratch=True)
class Scratch:
    n: i32 = 3
    data: bytearray = bytearray(b"abcd")
kept, scratch = Kept(), Scratch()
TABLE = (5, -300, 7, 70000, 0, -1, 2, 9)
"""
FUNCTIONS = 5
ROWS = 4
NUMBERS = ("a", "b", "c", "d")
EDGES = (0, 1, -1, 2, 3, 7, 8, 255, 256, -256, 65536, 2**31 - 1, -(2**31))


class Writer:
    def __init__(self, random):
        self.random = random
        self.function = 0
        self.loops = 0

    def one_of(self, *options):
        """Call one of the options. The first is the simplest, so that examples shrink toward it."""
        return options[self.random.randrange(len(options))]()

    def pick(self, *options):
        return options[self.random.randrange(len(options))]

    def row(self):
        return self.one_of(
            lambda: "r",
            lambda: "s",
            lambda: self.pick("r", "s"),
            lambda: f"({self.pick('r.other', 's.other', 'kept.focus')} or {self.pick('r', 's')})",
            lambda: f"A.get({self.random.randint(1, ROWS)})",
        )

    def place(self):
        return self.one_of(
            lambda: self.pick(*NUMBERS),
            lambda: self.pick(*NUMBERS),
            lambda: f"{self.row()}.{self.pick('x', 'y')}",
            lambda: f"{self.row()}.{self.pick('x', 'y')}",
            lambda: self.pick("kept.n", "scratch.n"),
        )

    def call(self, depth):
        callee = self.random.randrange(FUNCTIONS)
        # A later function is called freely, so that it can be inlined; an earlier one spends fuel.
        fuel = "fuel" if callee > self.function else "fuel - 1"
        call = f"f{callee}({self.number(depth - 1)}, {self.row()}, {fuel})"
        return call if callee > self.function else f"({call} if fuel > 0 else 1)"

    def sequence(self):
        return self.pick("scratch.data", "own", f"{self.row()}.items")

    def rows(self):
        return self.pick(
            "A.all()", "A.where(tag=1)", "A.where(other=r)", "A.between(2, 4)", "A.where(tag=a & 1)"
        )

    def number(self, depth):
        """An expression that fits 32 bits."""
        if depth <= 0:
            return self.one_of(lambda: str(self.pick(*EDGES)), self.place, self.place)

        def sub():
            return self.number(depth - self.random.randint(1, 2))

        return self.one_of(
            self.place,
            lambda: f"i32({sub()} {self.pick('+', '-', '*')} {sub()})",
            lambda: f"i32({sub()} {self.pick('+', '-')} {self.pick(1, 2, 9)})",
            lambda: f"({sub()} {self.pick('&', '|', '^')} {sub()})",
            lambda: f"i32({sub()} {self.pick('//', '%')} {self.pick(2, 3, 8, -5, f'({sub()} or 3)')})",
            lambda: f"i32({sub()} {self.pick('<<', '>>')} {self.pick(1, 16, f'({sub()} & 31)')})",
            lambda: f"{self.pick('i8', 'u8', 'i16', 'u16')}({sub()})",
            lambda: f"{self.pick('min', 'max', 'fixed_mul', 'fixed_div')}({sub()}, {sub()})",
            lambda: f"i32({self.pick('abs', '-', '~', 'u32')}({sub()}))",
            lambda: f"({sub()} if {self.test(depth - 1)} else {sub()})",
            lambda: f"({self.pick('c', 'd')} := {sub()})",
            lambda: self.call(depth) if self.loops < 2 else sub(),
            lambda: f"TABLE[{sub()} % 16 - 8]",
            lambda: f"{self.sequence()}[{sub()} % 4 - 2]",
            lambda: f"i32(sum(t.x for t in {self.rows()} if t.y < {self.pick('a', 'kept.n', 's.y', 5)}))",
            lambda: f"max((t.y for t in {self.rows()}), default=b)",
            lambda: f"len({self.pick(self.rows(), 'own', 'scratch.data')})",
        )

    def test(self, depth):
        def compare():
            return f"{self.number(depth - 1)} {self.pick('<', '<=', '==', '!=', '>', '>=')} {self.number(0)}"

        if depth <= 0:
            return self.one_of(compare, lambda: "flag")
        return self.one_of(
            compare,
            lambda: f"{self.pick(*NUMBERS)} {self.pick('<', '>', '==')} {self.pick(*EDGES)}",
            lambda: f"({self.test(depth - 1)} {self.pick('and', 'or')} {self.test(depth - 1)})",
            lambda: f"({self.test(depth - 1)} {self.pick('and', 'or')} {self.test(depth - 1)})",
            lambda: f"(not {self.test(depth - 1)})",
            lambda: f"{self.row()}{self.pick('', '.other')} is {self.pick('', 'not ')}{self.row()}",
            lambda: f"0 <= {self.number(depth - 1)} < 300",
            lambda: f"{self.number(depth - 1)} in (0, 1, 7)",
        )

    def loop(self, head, depth):
        self.loops += 1
        body = self.block(depth - 1)
        self.loops -= 1
        return [head, *body, *(["else:", *self.block(0)] if self.random.randrange(4) == 3 else [])]

    def leave(self):
        exits = [f"return {self.number(1)}", *(["break", "continue"] * 2 if self.loops else [])]
        return [f"if {self.test(2)}:", f"    {self.pick(*exits)}"]

    def statement(self, depth):
        simple = (
            lambda: [f"{self.place()} = {self.number(3)}"],
            lambda: [f"{self.place()} = {self.number(2)}"],
            lambda: [f"{self.place()} ^= {self.number(2)}"],
            lambda: [f"{self.place()}, {self.place()} = {self.number(1)}, {self.number(1)}"],
            lambda: [f"{self.pick('r', 's', 'kept.focus', self.row() + '.other')} = {self.row()}"],
            lambda: [f"{self.row()}.tag = {self.number(1)} & 1"],
            lambda: [f"flag = {self.test(2)}"],
            lambda: [f"{self.sequence()}[{self.pick(0, -1)}] = u8({self.number(1)})"],
            lambda: ["if len(own) < 9:", f"    own.append({self.number(1)})"],
            lambda: [f"s = min({self.rows()}, key=lambda t: t.x, default=s)"],
            lambda: ["if len(A.all()) < 6:", f"    s = A(x={self.number(1)}, other=r, tag=1)"],
            lambda: [f"if s.id > {ROWS}:", "    s.delete()", f"    s = {self.pick('r', 'r', 's')}"],
            self.leave,
            self.leave,
        )
        compound = (
            lambda: [f"if {self.test(3)}:", *self.block(depth - 1)],
            lambda: [f"if {self.test(2)}:", *self.block(depth - 1), "else:", *self.block(depth - 1)],
            lambda: self.loop(f"for {self.pick('c', 'd')} in range({self.number(1)} & 3):", depth),
            lambda: self.loop(f"for {self.pick('c', 'd')} in {self.pick('own', 'range(5, 0, -2)')}:", depth),
            lambda: self.loop(f"for s in {self.rows()}:", depth),
        )
        return self.one_of(*simple, *(compound * 2 if depth > 0 else ()))

    def block(self, depth, most=3):
        return [f"    {line}" for _ in range(self.random.randint(1, most)) for line in self.statement(depth)]

    def program(self):
        lines = []
        for self.function in range(FUNCTIONS):
            is_leaf = self.function >= FUNCTIONS - 2
            lines += [
                *(["@routine"] if self.function < 2 else []),
                f"def f{self.function}(a: i32, r: A, fuel: i32) -> i32:",
                "    b, c, d, s, flag = a, 1, 2, r, a > 0",
                "    own: list[i32] = [a, 4]",
                *self.block(0 if is_leaf else 2, 2 if is_leaf else 5),
                f"    return {self.number(2)}",
            ]
        return PRELUDE + SCHEMA + "\n".join(lines) + "\n"

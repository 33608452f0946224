"""Operators on text that Firebird lacks, or has with another meaning. Each is a small stored function.

What depends on Unicode is asked of the Python that compiles, so that the reference and the SQL agree.
Firebird's own tables are of another version.
"""

from __future__ import annotations

import functools
import itertools
import sys
import textwrap
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple

from sqlglot import exp

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import scalars
from doomc.codegen.ir.tables import routine_parts
from doomc.codegen.ir.type_rules import SPACES
from doomc.codegen.psql import nodes
from doomc.codegen.psql.dialect import Digest, to_sql
from doomc.codegen.psql.literals import long_literal, text_literal
from doomc.codegen.psql.naming import sql_type
from doomc.codegen.psql.nodes import Node, call, cast, column, equals, infix, joined, word
from doomc.codegen.psql.quirks import MARK, QUIRKS

if TYPE_CHECKING:
    from .expressions import Translator

_SHORT_PATTERN = 100
_EXACT = "COLLATE UTF8"
"""Without it, text has the database's default collation, which may ignore case and accents."""
_TEXT, _SHORT_TEXT, _CHARACTER = (
    f"{sql_type(scalars.string(ir.Kind.STR, 0, length))} {_EXACT}"
    for length in (scalars.MAX_CHARACTERS, 100, 1)
)
_ALL_ASCII = "OCTET_LENGTH(s) = CHAR_LENGTH(s)"
_ONLY_BLANKS = b"[^" + SPACES.replace(" ", "").encode() + b"]*"
"""A pattern for text that has no other white space."""
_STABLE = ((0, 0x17F), (0x400, 0x45F))
"""Latin and Cyrillic letters whose cases are the same in every version of Unicode."""
_SIGMA, _FINAL_SIGMA = "\N{GREEK CAPITAL LETTER SIGMA}", "\N{GREEK SMALL LETTER FINAL SIGMA}"

_OVERFILLS_PARAMETERS = {
    "package_": "VARCHAR(63) CHARACTER SET UTF8",
    "routine_": "VARCHAR(63) CHARACTER SET UTF8",
    "n": "INTEGER",
    "characters": "INTEGER",
    "octets_": "INTEGER",
}
_CHAR, _VARCHAR, _NO_CHARACTER_SET = 14, 37, 0
"""As the catalogue numbers them."""


class _Function(NamedTuple):
    parameters: dict[str, str]
    result: str
    body: str


def translate(translator: Translator, expr: ir.Op) -> Node | None:
    support = translator.support

    def calling(name: str, *args: ir.Expr) -> Node:
        result = call(name, *map(translator.node, args))
        return cast(result, sql_type(expr.type)) if expr.type.kind is ir.Kind.STR else result

    match expr.operator, expr.args:
        case O.QUIRK, (ir.Const(str(name)),):
            body = f"BEGIN {MARK}\n  RETURN {str(QUIRKS[name]).upper()};\nEND"
            return calling(support.function(name, {}, "BOOLEAN", lambda: body))
        case O.QUIRK_DATA, (ir.Const(str(name)), ir.Const(bytes(data))):
            body = f"BEGIN {MARK}\n  RETURN{long_literal(data)};\nEND"
            return calling(support.function(name, {}, f"VARBINARY({scalars.MAX_BYTES})", lambda: body))
        case O.OVERFILLS, (ir.Const(str(routine)), position, text):
            *package, own = (word(text_literal(each)) for each in routine_parts(routine))
            sizes = (call(measure, translator.node(text)) for measure in ("CHAR_LENGTH", "OCTET_LENGTH"))
            name = support.function("overfills", _OVERFILLS_PARAMETERS, "BOOLEAN", _overfills_function)
            return call(name, *package or [word("NULL")], own, translator.node(position), *sizes)
        case O.MAP_CASE, (text, ir.Const(str(method))):
            return calling(
                support.function(method, {"s": _TEXT}, _TEXT, lambda: _case_function(method)), text
            )
        case O.IS_CLASS, (text, ir.Const(str(method))):
            name = support.function(method, {"s": _TEXT}, "BOOLEAN", lambda: _class_function(method))
            return calling(name, text)
        case O.STRIP, (text, ir.Const(str(character)), left, right) if len(character) == 1:
            side = "BOTH" if left == right else "LEADING" if left == ir.TRUE else "TRAILING"
            return exp.Trim(
                this=translator.exact(text), expression=word(text_literal(character)), position=side
            )
        case O.HEX, (data,):
            return cast(call("LOWER", call("HEX_ENCODE", translator.node(data))), sql_type(expr.type))
        case O.DIGEST, (data, ir.Const(str(name))):
            return cast(Digest(this=translator.node(data), using=name.upper()), sql_type(expr.type))
        case O.UNHEX, (text,):
            return cast(call("HEX_DECODE", translator.node(text)), sql_type(expr.type))
        case O.USER, _:
            return cast(word("CURRENT_USER"), sql_type(expr.type))
        case O.ROLE, _:
            return call("NULLIF", cast(word("CURRENT_ROLE"), sql_type(expr.type)), word("'NONE'"))
        case O.NEXT_UUID, _:
            return call("GEN_UUID")
        case O.PLAIN_DIGITS, (text,):
            return calling(
                support.function("plain_digits", {"s": _TEXT}, _SHORT_TEXT, _digits_function), text
            )
        case ((O.STRIP | O.WEAVE | O.SQUEEZE | O.PIECE | O.GROUP | O.RADIX) as which, args):
            parameters, result, body = _FIXED[which]
            name = support.function(which.value, parameters, result, lambda: textwrap.dedent(body).strip())
            return calling(name, *args)
    return None


def _overfills_function() -> str:
    """Asks the catalogue whether parameter `n`, from 0, of an existing routine is shorter than a text."""
    routine, n = nodes.variable("routine_"), nodes.variable("n")

    def domain(catalogue: str, routine_column: str, *tests: Node) -> Node:
        is_in_package = infix(exp.NullSafeEQ, column("rdb$package_name"), nodes.variable("package_"))
        is_own = [equals(column(routine_column), routine), is_in_package]
        where = joined(exp.And, [*is_own, *tests])
        return nodes.select([column("rdb$field_source")], nodes.table(catalogue), where)

    is_argument = equals(column("rdb$argument_position"), infix(exp.Add, n, word(1)))
    is_input = equals(column("rdb$parameter_type"), word(0)), equals(column("rdb$parameter_number"), n)
    domains = exp.Union(
        this=domain("rdb$function_arguments", "rdb$function_name", is_argument),
        expression=domain("rdb$procedure_parameters", "rdb$procedure_name", *is_input),
        distinct=False,
    )
    is_binary = equals(column("rdb$character_set_id"), word(_NO_CHARACTER_SET))
    length = nodes.iif(is_binary, nodes.variable("octets_"), nodes.variable("characters"))
    tests = [
        exp.In(this=column("rdb$field_type"), expressions=[word(_CHAR), word(_VARCHAR)]),
        infix(exp.LT, column("rdb$character_length"), length),
        exp.In(this=column("rdb$field_name"), query=nodes.subquery(domains)),
    ]
    shorter = nodes.select([word(1)], nodes.table("rdb$fields"), joined(exp.And, tests))
    return f"BEGIN\n  RETURN {to_sql(nodes.exists(shorter))};\nEND"


def _characters(last: int = sys.maxunicode) -> Iterable[str]:
    """The characters that a string can hold, less the planes that have no letters and no case."""
    codes = itertools.chain(range(0xD800), range(0xE000, 0x40000), range(0xE0000, 0xE1000))
    return map(chr, itertools.takewhile(last.__ge__, codes))


def _class(holds: Callable[[str], object], last: int = sys.maxunicode) -> str:
    """The inside of a character class of SIMILAR TO."""
    runs: list[list[int]] = []
    for code in map(ord, filter(holds, _characters(last))):
        if runs and runs[-1][1] == code - 1:
            runs[-1][1] = code
        else:
            runs.append([code, code])
    return "".join("-".join(_escaped(chr(code)) for code in dict.fromkeys(run)) for run in runs)


def _escaped(character: str) -> str:
    return "\\" + character if character in "[]()|^-+*%_?{}\\" else character


def _exactly(text: str) -> str:
    return f"_utf8 x'{text.encode().hex()}' {_EXACT}"


def _similar(subject: str, pattern: str) -> str:
    written = long_literal(pattern) if len(pattern) > _SHORT_PATTERN else f" {text_literal(pattern)}"
    return f"{subject} SIMILAR TO{written} ESCAPE '\\'"


def _is_cased(character: str) -> bool:
    return character.islower() or character.isupper() or character.istitle()


def _pattern(method: str, last: int) -> str:
    if method == "int":
        digits = f"[{_class(str.isdecimal, last)}]+"
        return f"[\\+\\-]?{digits}(\\_{digits})*"
    holds = getattr(str, method)
    if method not in ("isupper", "islower"):
        return f"[{_class(holds, last)}]+"
    allowed = f"[^{_class(lambda c: _is_cased(c) and not holds(c), last)}]*"
    return f"{allowed}[{_class(holds, last)}]{allowed}"


@functools.cache
def _class_function(method: str) -> str:
    """Firebird compiles a pattern at each call, so ASCII has a small one of its own."""
    return (
        f"BEGIN {MARK}\n"
        f"  IF ({_ALL_ASCII}) THEN RETURN {_similar('s', _pattern(method, 127))};\n"
        f"  RETURN {_similar('s', _pattern(method, sys.maxunicode))};\nEND"
    )


def _mapped(method: str) -> str:
    """The character `c` under a method. Firebird's own function maps one character to one."""
    builtin, simple = ("UPPER", str.upper) if method in ("upper", "title") else ("LOWER", str.lower)
    convert = getattr(str, method)
    stable = [chr(code) for first, last in _STABLE for code in range(first, last + 1)]
    odd = [c for c in stable if convert(c) != simple(c) or len(simple(c)) > 1]
    others = sorted({c for c in _characters(0x1FFFF) if convert(c) != c}.difference(stable))

    def looked_up(characters: list[str], otherwise: str) -> str:
        keys = _exactly("".join(characters))
        results = _exactly("".join(convert(c).ljust(3) for c in characters))
        found = f"TRIM(SUBSTRING({results} FROM 3 * POSITION(c, {keys}) - 2 FOR 3))"
        return f"IIF(POSITION(c, {keys}) = 0, {otherwise}, {found})"

    is_stable = " OR ".join(f"UNICODE_VAL(c) BETWEEN {first} AND {last}" for first, last in _STABLE)
    return f"IIF({is_stable}, {looked_up(odd, f'{builtin}(c)')}, {looked_up(others, 'c')})"


def _final_sigma() -> str:
    """A test of whether the sigma at position `n` ends a word."""

    def ends_word(text: str) -> bool:
        return (text + _SIGMA).lower()[-1] == _FINAL_SIGMA

    letter, skipped = _class(ends_word), _class(lambda c: ends_word("A" + c) and not ends_word(c))
    before = _similar("LEFT(s, n - 1)", f"%[{letter}][{skipped}]*")
    after = _similar("SUBSTRING(s FROM n + 1)", f"[{skipped}]*[{letter}]%")
    return f"c = {_exactly(_SIGMA)} AND {before} AND NOT {after}"


@functools.cache
def _case_function(method: str) -> str:
    # A result that is too long must overflow, even if all that is left is spaces, which Firebird would drop.
    steps = [f"IF (CHAR_LENGTH(r) = {scalars.MAX_CHARACTERS}) THEN r = r || '.';"]
    if method in ("title", "capitalize"):
        steps.append(f"IF (NOT in_word) THEN r = r || {_mapped('title')}; ELSE")
    if method not in ("upper", "casefold"):
        steps.append(f"IF ({_final_sigma()}) THEN r = r || {text_literal(_FINAL_SIGMA)}; ELSE")
    steps.append(f"r = r || {_mapped(method if method in ('upper', 'casefold') else 'lower')};")
    quick = {"upper": "UPPER(s)", "capitalize": "UPPER(LEFT(s, 1)) || LOWER(SUBSTRING(s FROM 2))"}
    start = f"IF ({_ALL_ASCII}) THEN RETURN {quick.get(method, 'LOWER(s)')};"
    if method == "title":
        other = f"OCTET_LENGTH(c) > 1 AND {_similar('c', f'[{_class(_is_cased)}]')}"
        start = "IF (s IS NULL) THEN RETURN NULL;"
        steps.append(f"in_word = OCTET_LENGTH(c) = 1 AND UPPER(c) <> LOWER(c) OR {other};")
    elif method == "capitalize":
        steps.append("in_word = TRUE;")
    lines = [
        f"DECLARE r {_TEXT} = '';\nDECLARE c {_CHARACTER};",
        "DECLARE n INTEGER = 0;\nDECLARE in_word BOOLEAN = FALSE;",
        f"BEGIN {MARK}\n  {start}\n  WHILE (n < CHAR_LENGTH(s)) DO\n  BEGIN",
        *(f"    {step}" for step in ("n = n + 1;", "c = SUBSTRING(s FROM n FOR 1);", *steps)),
        "  END\n  RETURN r;\nEND",
    ]
    return "\n".join(lines)


@functools.cache
def _digits_function() -> str:
    """Each script has its ten digits in order. Past 20 of them, a number overflows whatever follows."""
    digits = long_literal("".join(filter(str.isdecimal, _characters())))
    return f"""\
DECLARE r {_SHORT_TEXT} = '';
DECLARE n INTEGER = 0;
DECLARE place INTEGER;
BEGIN {MARK}
  IF (OCTET_LENGTH(s) <= 20 AND {_ALL_ASCII}) THEN RETURN REPLACE(s, '_', '');
  WHILE (n < CHAR_LENGTH(s) AND CHAR_LENGTH(r) < 20) DO
  BEGIN
    n = n + 1;
    place = POSITION(SUBSTRING(s FROM n FOR 1),{digits});
    IF (place > 0) THEN r = TRIM(LEADING '0' FROM r || MOD(place - 1, 10));
  END
  RETURN TRIM(IIF(s STARTING WITH '-', '-0', '0')) || r;
END"""


_FIXED = {
    O.WEAVE: _Function(
        {"s": _TEXT, "part": _TEXT},
        _TEXT,
        f"""
        DECLARE n INTEGER;
        BEGIN
          n = CHAR_LENGTH(s);
          -- Too long a result must overflow, even if it ends in spaces, which Firebird would drop.
          IF (n + (n + 1) * CHAR_LENGTH(part) > {scalars.MAX_CHARACTERS}) THEN
            s = RPAD(s, {scalars.MAX_CHARACTERS}) || '.';
          WHILE (n >= 0) DO
          BEGIN
            s = LEFT(s, n) || part || SUBSTRING(s FROM n + 1);
            n = n - 1;
          END
          RETURN s;
        END""",
    ),
    O.STRIP: _Function(
        {"s": _TEXT, "unwanted": _TEXT, "from_left": "BOOLEAN", "from_right": "BOOLEAN"},
        _TEXT,
        """
        DECLARE head INTEGER = 1;
        DECLARE tail INTEGER;
        BEGIN
          tail = CHAR_LENGTH(s);
          WHILE (from_left AND head <= tail AND POSITION(SUBSTRING(s FROM head FOR 1), unwanted) > 0) DO
            head = head + 1;
          WHILE (from_right AND head <= tail AND POSITION(SUBSTRING(s FROM tail FOR 1), unwanted) > 0) DO
            tail = tail - 1;
          RETURN SUBSTRING(s FROM head FOR tail - head + 1);
        END""",
    ),
    O.SQUEEZE: _Function(
        {"s": _TEXT},
        _TEXT,
        f"""
        DECLARE spaces {_SHORT_TEXT} = {text_literal(SPACES)};
        BEGIN
          IF (s SIMILAR TO {text_literal(_ONLY_BLANKS)} || x'') THEN spaces = '';
          WHILE (CHAR_LENGTH(spaces) > 0) DO
          BEGIN
            s = REPLACE(s, LEFT(spaces, 1), ' ');
            spaces = SUBSTRING(spaces FROM 2);
          END
          WHILE (POSITION('  ', s) > 0) DO s = REPLACE(s, '  ', ' ');
          RETURN TRIM(s);
        END""",
    ),
    O.PIECE: _Function(
        {"s": _TEXT, "separator": _TEXT, "n": "INTEGER", "pieces": "INTEGER"},
        _TEXT,
        """
        DECLARE head INTEGER = 1;
        DECLARE passed INTEGER = 0;
        BEGIN
          IF ((n >= 0 AND n < pieces) IS NOT TRUE) THEN RETURN NULL;
          WHILE (passed < n) DO
          BEGIN
            head = POSITION(separator, s, head) + CHAR_LENGTH(separator);
            passed = passed + 1;
          END
          IF (n = pieces - 1) THEN RETURN SUBSTRING(s FROM head);
          RETURN SUBSTRING(s FROM head FOR POSITION(separator, s, head) - head);
        END""",
    ),
    O.GROUP: _Function(
        {"s": _SHORT_TEXT, "separator": _CHARACTER, "width": "INTEGER"},
        _SHORT_TEXT,
        """
        DECLARE n INTEGER;
        BEGIN
          n = POSITION('.', s || '.') - width;
          WHILE (n > 1) DO
          BEGIN
            s = OVERLAY(s PLACING separator FROM n FOR 0);
            n = n - width;
          END
          RETURN s;
        END""",
    ),
    O.RADIX: _Function(
        {"n": "BIGINT", "base": "INTEGER"},
        _SHORT_TEXT,
        f"""
        DECLARE s {_SHORT_TEXT} = '';
        BEGIN
          WHILE (n > 0 OR s = '') DO
          BEGIN
            s = SUBSTRING('0123456789abcdef' FROM MOD(n, base) + 1 FOR 1) || s;
            n = n / base;
          END
          RETURN s;
        END""",
    ),
}

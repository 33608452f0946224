"""The `re` module, for patterns that are known at compile time."""

from __future__ import annotations

import ast
import functools
import hashlib
import re
from collections.abc import Callable

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op

from ..core import expressions
from ..core.context import Context
from ..core.conversions import as_text, assume_not_none, coerce, is_none, not_none
from ..core.refusals import RefusalError, unsupported
from ..core.values import NONE, Value, constant_of, integer, tuple_of
from ..library import reductions
from ..program import layout, types
from ..support import matching
from . import known, templates
from .regex_programs import program_of

_STR = types.Str()
_ZERO = ast.Constant(0)
_FIRST_MARKER = 0xD800
"""No str of a program holds a surrogate, so these can stand for groups."""
Pattern = re.Pattern[str]


def pattern_of(cx: Context, node: ast.expr, flags: ast.expr = _ZERO) -> Pattern:
    kind = cx.capture(lambda: expressions.value(cx, node))[1].type
    text = kind.pattern if isinstance(kind, types.Pattern) else known.constant(cx, node, str, "a pattern")
    try:
        return re.compile(text, known.constant(cx, flags, int, "the flags"))
    except (re.error, ValueError) as error:
        hint = "put a backslash before each special character that stands for itself"
        raise RefusalError("format", f"Python refuses this pattern: {error}", hint, node) from error


def _text(cx: Context, node: ast.expr) -> Value:
    return cx.frozen(coerce(cx, as_text(not_none(cx, expressions.value(cx, node))), _STR), "text")


def _match_of(cx: Context, pattern: Pattern, spans: Value, text: Value) -> Value:
    longest = layout.scalars_of(types.Match(pattern))[0].high
    return Value(types.Match(pattern), (cx.freeze(op(O.SLICE, spans.expr, 0, longest), "spans"), text.expr))


def _code(pattern: Pattern, time_format: str | None = None) -> Value:
    """A pattern's program depends on the version of Python, so it is named for what the source says."""
    source = (pattern.pattern, pattern.flags) if time_format is None else time_format
    name = f"pattern${hashlib.sha256(ascii(source).encode()).hexdigest()[:16]}"
    return Value(types.Bytes(), (op(O.QUIRK_DATA, ir.const(name), ir.const(program_of(pattern).code)),))


def first_match(
    cx: Context, pattern: Pattern, text: Value, how: str, time_format: str | None = None
) -> Value:
    """`how` is match, fullmatch or search. strptime gives the format that Python made the pattern of."""
    size, zero = integer(op(O.LEN, text.expr)), integer(ir.ZERO)
    bounds = (zero, size if how == "search" else zero, size if how == "fullmatch" else zero)
    code, groups = _code(pattern, time_format), integer(ir.const(pattern.groups))
    spans = templates.call(cx, matching.search, code, zero, text, *bounds, groups)
    found = _match_of(cx, pattern, spans, text)
    return expressions.choose(cx, op(O.GT, op(O.LEN, spans.expr), 0), lambda: found, lambda: NONE)


def _first(how: str) -> Callable[..., Value]:
    def lower(cx: Context, pattern: Pattern, string: ast.expr) -> Value:
        return first_match(cx, pattern, _text(cx, string), how)

    return lower


def _all_matches(pattern: Pattern, text: Value, most: object = 0) -> dict[str, object]:
    """What a template needs to call `matches` or `pieces`."""
    return {"program": _code(pattern), "text": text, "groups": pattern.groups, "most": most}


def each_match(
    cx: Context, pattern: Pattern, text: Value, each: Callable[[Value], object], most: object = 0
) -> None:
    templates.loop(
        cx,
        "matches(program, text, groups, most)",
        lambda spans: each(_match_of(cx, pattern, spans, text)),
        matches=matching.matches,
        **_all_matches(pattern, text, most),
    )


def find_each(cx: Context, each: Callable[[Value], object], pattern: Pattern, string: ast.expr) -> None:
    """A loop over `finditer`."""
    each_match(cx, pattern, _text(cx, string), each)


def _finditer(cx: Context, pattern: Pattern, string: ast.expr) -> Value:
    raise unsupported("finditer() as a value", "loop over it at once, or pass it to list()")


def _findall(cx: Context, pattern: Pattern, string: ast.expr) -> Value:
    text = _text(cx, string)

    def item(cx: Context, spans: Value) -> Value:
        match = _match_of(cx, pattern, spans, text)
        found = [_captured(match, number) for number in range(min(pattern.groups, 1), pattern.groups + 1)]
        return found[0] if len(found) == 1 else tuple_of(found)

    source = "[item(spans) for spans in matches(program, text, groups, most)]"
    given = _all_matches(pattern, text)
    return templates.expand(cx, source, item=templates.Inline(item), matches=matching.matches, **given)


def _split(cx: Context, pattern: Pattern, string: ast.expr, maxsplit: ast.expr = _ZERO) -> Value:
    if len(program_of(pattern).certain) <= pattern.groups:
        raise unsupported("splitting by a group that may not take part", "write (?:...) for it")
    given = _all_matches(pattern, _text(cx, string), maxsplit)
    return templates.expand(cx, "list(pieces(program, text, groups, most))", pieces=matching.pieces, **given)


def _replacement(cx: Context, pattern: Pattern, node: ast.expr) -> Callable[[Value], ir.Expr]:
    if isinstance(node, ast.Lambda):
        return lambda match: coerce(cx, reductions.apply_key(cx, node, match), _STR).expr
    if not known.options(cx, node):
        hint = "for text that is to be used as it is, write `re.sub('a+', lambda match: text, text)`"
        raise RefusalError("constant", "a replacement must be a constant or a lambda", hint, node)
    names = {number: f"?P<{name}>" for name, number in pattern.groupindex.items()}
    markers = [chr(_FIRST_MARKER + number) for number in range(pattern.groups + 1)]
    groups = "".join(f"({names.get(number, '')}.)" for number in range(1, pattern.groups + 1))
    sample = re.match(f".(?={groups})", "".join(markers))
    assert sample is not None
    try:
        pieces = re.split(
            f"([{''.join(markers)}])", sample.expand(known.constant(cx, node, str, "a replacement"))
        )
    except (re.error, IndexError) as error:
        hint = r"name a group that the pattern has, as \1 or \g<name>, and double any other backslash"
        raise RefusalError("format", f"Python refuses this replacement: {error}", hint, node) from error

    def replacement(match: Value) -> ir.Expr:
        texts = [
            _captured(match, markers.index(each)).expr if each in markers else ir.const(each)
            for each in pieces
            if each
        ]
        return functools.reduce(functools.partial(op, O.CONCAT), texts or [ir.const("")])

    return replacement


def _subn(cx: Context, pattern: Pattern, repl: ast.expr, string: ast.expr, count: ast.expr = _ZERO) -> Value:
    replacement, text = _replacement(cx, pattern, repl), _text(cx, string)
    result = cx.variables("replaced", _STR)
    done, made = (cx.variables(name, types.Int(0, matching.UNSET)).vars[0] for name in ("done", "count"))
    cx.emit(ir.Assign(result.vars[0], ir.const("")), ir.Assign(done, ir.ZERO), ir.Assign(made, ir.ZERO))

    def replace(match: Value) -> None:
        new = cx.share(replacement(match), "replacement")
        kept = op(O.SLICE, text.expr, done, op(O.MAX, op(O.SUB, _mark(match, 0), done), 0))
        cx.write(
            result, coerce(cx, Value(_STR, (op(O.CONCAT, op(O.CONCAT, result.vars[0], kept), new),)), _STR)
        )
        cx.emit(
            ir.Assign(done, _mark(match, 1)), ir.Assign(made, op(O.MIN, op(O.ADD, made, 1), matching.UNSET))
        )

    each_match(cx, pattern, text, replace, count)
    whole = op(O.CONCAT, result.vars[0], op(O.SLICE, text.expr, done, op(O.LEN, text.expr)))
    return cx.frozen(tuple_of([Value(_STR, (whole,)), integer(made)]))


def _sub(cx: Context, pattern: Pattern, repl: ast.expr, string: ast.expr, count: ast.expr = _ZERO) -> Value:
    return _subn(cx, pattern, repl, string, count).items()[0]


def _mark(match: Value, number: int) -> ir.Expr:
    high, low = (op(O.BYTE, match.parts[0], 2 * number + offset, 255) for offset in (0, 1))
    return op(O.ADD, op(O.MUL, high, 256), low)


def _captured(match: Value, number: int) -> Value:
    """A group's text, which is empty if it took no part."""
    start, end = _mark(match, 2 * number), _mark(match, 2 * number + 1)
    return Value(_STR, (op(O.SLICE, match.parts[1], start, op(O.MAX, op(O.SUB, end, start), 0)),))


def _pattern(match: Value) -> Pattern:
    assert isinstance(match.type, types.Match)
    return match.type.pattern


def _number(match: Value, group: Value | None) -> int:
    pattern = _pattern(match)
    if group is None:
        return 0
    is_name = isinstance(group.type, types.Str)
    wanted = constant_of(group, str, "a group") if is_name else constant_of(group, int, "a group")
    numbers: dict[object, int] = {number: number for number in range(pattern.groups + 1)}
    numbers.update(pattern.groupindex.items())
    if wanted not in numbers:
        raise RefusalError("index", f"the pattern has no group {wanted}", f"use one of {[*numbers]}")
    return numbers[wanted]


def _unless_unset(cx: Context, match: Value, number: int, found: Value, otherwise: Value) -> Value:
    if number in program_of(_pattern(match)).certain:
        return found
    is_unset = op(O.EQ, _mark(match, 2 * number + 1), matching.UNSET)
    return expressions.choose(cx, is_unset, lambda: otherwise, lambda: found)


def group(cx: Context, match: Value, *groups: Value) -> Value:
    match = cx.shared(match)
    numbers = [_number(match, each) for each in groups] or [0]
    found = [_unless_unset(cx, match, number, _captured(match, number), NONE) for number in numbers]
    return found[0] if len(found) == 1 else tuple_of(found)


def _groups(cx: Context, match: Value, /, default: Value = NONE) -> Value:
    match, default = cx.shared(match), cx.shared(default)
    numbers = range(1, _pattern(match).groups + 1)
    return tuple_of([_unless_unset(cx, match, each, _captured(match, each), default) for each in numbers])


def _groupdict(cx: Context, match: Value, /, default: Value = NONE) -> Value:
    names = _pattern(match).groupindex
    source = ", ".join(f"{name!r}: groups[{number - 1}]" for name, number in names.items())
    return templates.expand(cx, f"{{{source}}}", groups=_groups(cx, match, default))


def span(cx: Context, match: Value, group: Value | None = None, /) -> Value:
    match, number = cx.shared(match), _number(match, group)
    found = tuple_of([integer(_mark(match, 2 * number + end)) for end in (0, 1)])
    return _unless_unset(cx, match, number, found, tuple_of([integer(ir.const(-1))] * 2))


def required(cx: Context, match: Value, message: str) -> Value:
    """A match, after a check that raises `ValueError` for None."""
    match = cx.shared(match)
    cx.fail("ValueError", message, when=is_none(match))
    return assume_not_none(match)


PATTERN_METHODS: dict[str, Callable[..., Value]] = {
    **{how: _first(how) for how in ("match", "fullmatch", "search")},
    "findall": _findall,
    "finditer": _finditer,
    "split": _split,
    "sub": _sub,
    "subn": _subn,
}
"""Each takes the syntax of its arguments. The module's function of each name also takes `flags`."""
MATCH_METHODS: dict[str, Callable[..., Value]] = {
    "group": group,
    "groups": _groups,
    "groupdict": _groupdict,
    "span": span,
    "start": lambda cx, match, group=None: span(cx, match, group).items()[0],
    "end": lambda cx, match, group=None: span(cx, match, group).items()[1],
}


def as_method(cx: Context, name: str, node: ast.Call) -> tuple[Pattern, ast.Call]:
    """For a call of a function of the module: its pattern, and the arguments of the method that it calls."""
    last = {"sub": 4, "subn": 4, "split": 3}.get(name, 1 if name == "compile" else 2)
    named = {each.arg: each.value for each in node.keywords}
    pattern = node.args[0] if node.args else named.get("pattern")
    if pattern is None or len(node.args) > last + 1:
        raise RefusalError(
            "arguments", f"wrong arguments for re.{name}()", "give the pattern first, and flags last"
        )
    flags = node.args[last] if node.args[last:] else named.get("flags", _ZERO)
    others = [each for each in node.keywords if each.arg not in ("pattern", "flags")]
    return pattern_of(cx, pattern, flags), ast.Call(node.func, node.args[1:last], others)

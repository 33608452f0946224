"""Finds the syntax of live functions and classes."""

from __future__ import annotations

import ast
import functools
import inspect
import linecache
import typing
from collections.abc import Callable, Iterator, Mapping
from types import CodeType, SimpleNamespace
from typing import Any
from weakref import WeakKeyDictionary

from doomc.codegen.diagnostics import Span

_OWN_SCOPE = (ast.Lambda, ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


REWRITTEN: WeakKeyDictionary[Callable[..., Any], ast.FunctionDef] = WeakKeyDictionary()
"""The syntax of each copy of a function that the compiler has changed."""


@functools.cache
def _parsed(text: str) -> ast.Module:
    return ast.parse(text)


def _text_of(file: str) -> str:
    linecache.checkcache(file)
    return "".join(linecache.getlines(file))


@functools.cache
def _definitions(text: str) -> dict[int, ast.FunctionDef]:
    """Functions by first line, which for a decorated one is its decorator's."""
    nodes = (node for node in ast.walk(_parsed(text)) if isinstance(node, ast.FunctionDef))
    return {min([node.lineno, *(each.lineno for each in node.decorator_list)]): node for node in nodes}


@functools.cache
def definition_of(function: Callable[..., Any]) -> ast.FunctionDef | None:
    if function in REWRITTEN:
        return REWRITTEN[function]
    code = function.__code__
    node = _definitions(_text_of(code.co_filename)).get(code.co_firstlineno)
    return node if node is not None and node.name == code.co_name else None


def file_of(function: Callable[..., Any]) -> ast.Module:
    return _parsed(_text_of(function.__code__.co_filename))


def lambda_of(function: Callable[..., Any]) -> ast.Lambda | None:
    """Several may share a line, so it is the innermost one round all its code."""
    code = function.__code__
    tree = file_of(function)
    starts = [(line, column or 0) for line, _, column, end in code.co_positions() if line and column != end]
    lambdas = (node for node in ast.walk(tree) if isinstance(node, ast.Lambda))
    found = [
        node
        for node in lambdas
        if node.lineno == code.co_firstlineno and starts
        if (node.lineno, node.col_offset) <= min(starts) and max(starts) < _end_of(node)
    ]
    return found[-1] if found else None


def _end_of(node: ast.expr) -> tuple[int, int]:
    return node.end_lineno or 0, node.end_col_offset or 0


def span_of(node: ast.AST, file: str, function: str) -> Span:
    line = getattr(node, "lineno", 1)
    end = getattr(node, "end_col_offset", None) if getattr(node, "end_lineno", line) == line else None
    return Span(file, line, getattr(node, "col_offset", 0), end, function)


def span_of_function(function: Callable[..., Any]) -> Span:
    code, node = function.__code__, definition_of(function)
    return Span(code.co_filename, node.lineno if node else code.co_firstlineno, function=function.__name__)


def summary_of(function: Callable[..., Any]) -> str:
    """The first line of its docstring."""
    return (inspect.getdoc(function) or "").partition("\n")[0]


def docstring_of(owner: Any) -> str:
    """Its own, without the indentation. A class does not inherit one."""
    text = vars(owner).get("__doc__") if isinstance(owner, type) else owner.__doc__
    return inspect.cleandoc(text).strip() if isinstance(text, str) else ""


_lines_of_class: Callable[[Any], tuple[list[str], int]] = functools.cache(inspect.getsourcelines)
"""Each search parses the whole file."""


def span_of_class(cls: type[Any], field: str = "") -> Span:
    """The line that declares a field, or else the class."""
    try:
        lines, first = _lines_of_class(cls)
    except (OSError, TypeError):
        return Span(cls.__module__, 1)
    for start in (f"{field}:", "class "):
        for offset, line in enumerate(lines):
            if line.lstrip().startswith(start):
                return Span(inspect.getfile(cls), first + offset)
    return Span(inspect.getfile(cls), first)


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """The nodes inside a function or statement, leaving out nested definitions."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, _OWN_SCOPE):
            yield from own_nodes(child)


@functools.cache
def local_names(function: Callable[..., Any]) -> frozenset[str]:
    """From Python 3.12 its code also lists the variables of its comprehensions, which are not its own."""
    definition = definition_of(function)
    nodes = list(ast.walk(definition)) if definition else []
    inner = {each for node in nodes if isinstance(node, ast.comprehension) for each in ast.walk(node.target)}
    targets = {each.id for each in inner if isinstance(each, ast.Name)}
    for node in own_nodes(definition) if definition else ():
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load) and node not in inner:
            targets.discard(node.id)
        elif isinstance(node, ast.arg):
            targets.discard(node.arg)
        elif isinstance(node, ast.ExceptHandler | ast.MatchAs | ast.MatchStar):
            targets.discard(node.name or "")
    return frozenset(function.__code__.co_varnames + function.__code__.co_cellvars) - targets


def parameters_of(node: ast.FunctionDef | ast.Lambda) -> list[ast.arg]:
    return [*node.args.posonlyargs, *node.args.args, *node.args.kwonlyargs]


def assigned_names(node: ast.AST) -> set[str]:
    return {
        each.id
        for each in ast.walk(node)
        if isinstance(each, ast.Name) and not isinstance(each.ctx, ast.Load)
    }


def nonlocal_names(node: ast.AST) -> set[str]:
    """Those that a function, or one inside it, declares so."""
    return {name for each in ast.walk(node) if isinstance(each, ast.Nonlocal) for name in each.names}


@functools.cache
def code_of(node: ast.FunctionDef | ast.Lambda, outer_names: tuple[str, ...], file: str) -> CodeType:
    """As Python compiles it inside a function that has these locals."""
    module = ast.parse("def outer(): pass")
    outer = module.body[0]
    assert isinstance(outer, ast.FunctionDef)
    outer.args.args = [ast.copy_location(ast.arg(name), outer) for name in outer_names]
    outer.body = [node if isinstance(node, ast.FunctionDef) else ast.copy_location(ast.Expr(node), node)]
    code = compile(module, file, "exec")
    for _ in range(2):
        code = [each for each in code.co_consts if isinstance(each, CodeType)][-1]
    return code


def free_names(node: ast.FunctionDef | ast.Lambda) -> tuple[str, ...]:
    """The names that an inner function uses and does not bind."""
    names = {each.id for each in ast.walk(node) if isinstance(each, ast.Name)} | nonlocal_names(node)
    return code_of(node, tuple(sorted(names)), "").co_freevars


def evaluated(annotation: ast.expr, names: Mapping[str, Any]) -> Any:
    """An annotation inside a function, which Python itself leaves unread. It may be, or hold, a string."""
    text = annotation.value if isinstance(annotation, ast.Constant) else ast.unparse(annotation)
    holder = SimpleNamespace(__annotations__={"it": str(text)})
    return typing.get_type_hints(holder, {}, dict(names), include_extras=True)["it"]

"""Finds the syntax of live functions and classes."""

from __future__ import annotations

import ast
import functools
import inspect
import linecache
from collections.abc import Callable, Iterator
from typing import Any

from doomc.codegen.diagnostics import Span

_OWN_SCOPE = (ast.Lambda, ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


@functools.lru_cache(maxsize=256)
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
    code = function.__code__
    node = _definitions(_text_of(code.co_filename)).get(code.co_firstlineno)
    return node if node is not None and node.name == code.co_name else None


def body_of_lambda(function: Callable[..., Any]) -> ast.expr | None:
    """Several may share a line, so it is the innermost one round all its code."""
    code = function.__code__
    tree = _parsed(_text_of(code.co_filename))
    starts = [(line, column or 0) for line, _, column, end in code.co_positions() if line and column != end]
    lambdas = (node for node in ast.walk(tree) if isinstance(node, ast.Lambda))
    found = [
        node
        for node in lambdas
        if node.lineno == code.co_firstlineno and starts
        if (node.lineno, node.col_offset) <= min(starts) and max(starts) < _end_of(node)
    ]
    return found[-1].body if found else None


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

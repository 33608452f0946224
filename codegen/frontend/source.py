"""Finds the syntax of live functions and classes."""

from __future__ import annotations

import ast
import functools
import inspect
import linecache
from collections.abc import Callable, Iterator
from typing import Any

from ..diagnostics import Span

_OWN_SCOPE = (ast.Lambda, ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


@functools.cache
def _definitions(text: str) -> dict[int, ast.FunctionDef]:
    """Functions by first line, which for a decorated one is its decorator's."""
    nodes = (node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.FunctionDef))
    return {min([node.lineno, *(each.lineno for each in node.decorator_list)]): node for node in nodes}


@functools.cache
def definition_of(function: Callable[..., Any]) -> ast.FunctionDef | None:
    code = function.__code__
    linecache.checkcache(code.co_filename)
    node = _definitions("".join(linecache.getlines(code.co_filename))).get(code.co_firstlineno)
    return node if node is not None and node.name == code.co_name else None


def span_of(node: ast.AST, file: str, function: str) -> Span:
    line = getattr(node, "lineno", 1)
    end = getattr(node, "end_col_offset", None) if getattr(node, "end_lineno", line) == line else None
    return Span(file, line, getattr(node, "col_offset", 0), end, function)


def span_of_function(function: Callable[..., Any]) -> Span:
    code, node = function.__code__, definition_of(function)
    return Span(code.co_filename, node.lineno if node else code.co_firstlineno, function=function.__name__)


def span_of_class(cls: type[Any], field: str = "") -> Span:
    """The line that declares a field, or else the class."""
    try:
        lines, first = inspect.getsourcelines(cls)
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


def local_names(function: Callable[..., Any]) -> frozenset[str]:
    return frozenset(function.__code__.co_varnames + function.__code__.co_cellvars)

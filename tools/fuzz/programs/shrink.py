"""Cuts a failing program down. Working on its syntax takes far fewer runs than working on its choices."""

import ast

_WRAPS = ("i8", "u8", "i16", "u16", "i32")
"""Without one, a value may outgrow its type, and one overflow would pass for another."""
_BODIES = ("body", "orelse", "finalbody")


def shrink(source, calls, still_fails):
    """A smaller source and fewer calls, for which `still_fails` holds."""
    calls = next(((call,) for call in calls if still_fails(source, (call,))), calls)
    tree = ast.parse(source)
    progress = True
    while progress:
        progress = False
        for _ in _simplify(tree, lambda: still_fails(ast.unparse(tree) + "\n", calls)):
            progress = True
    return ast.unparse(tree) + "\n", calls


def _simplify(node, holds):
    """Change the tree in place, from the top down. Yields for each change that is kept."""
    for name, value in ast.iter_fields(node):
        if name in _BODIES and isinstance(value, list):
            yield from _fewer_statements(value, holds, may_be_empty=name != "body")
        if name in ("annotation", "returns", "decorator_list", "func", "targets", "target", "pattern"):
            continue
        for position, child in enumerate(value if isinstance(value, list) else [value]):
            if isinstance(child, ast.expr):
                for simpler in _simpler_expressions(child):
                    _put(node, name, position, simpler)
                    if holds():
                        child = simpler
                        yield
                        break
                _put(node, name, position, child)
            if isinstance(child, ast.AST):
                yield from _simplify(child, holds)


def _put(node, name, position, child):
    if isinstance(getattr(node, name), list):
        getattr(node, name)[position] = child
    else:
        setattr(node, name, child)


def _fewer_statements(body, holds, may_be_empty):
    for position in reversed(range(len(body))):
        before, stmt = body[:], body[position]
        inner = [getattr(stmt, name, None) for name in _BODIES if not isinstance(stmt, ast.FunctionDef)]
        inner += [case.body for case in getattr(stmt, "cases", ())]
        for replacement in ([], *filter(None, inner)):
            body[position : position + 1] = replacement
            if not body and not may_be_empty:
                body.append(ast.Pass())
            if not (isinstance(stmt, ast.Pass) and len(body) == len(before)) and holds():
                yield
                break
            body[:] = before


def _simpler_expressions(node):
    if isinstance(node, ast.Constant | ast.Name):
        return []
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") in _WRAPS:
        return [ast.Constant(1)]
    inside = [each for each in ast.iter_child_nodes(node) if each is not getattr(node, "func", None)]
    return [ast.Constant(1), *(each for each in inside if isinstance(each, ast.expr))]

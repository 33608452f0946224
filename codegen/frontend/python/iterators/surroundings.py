"""What a function's source does with an expression, where that decides whether it can be compiled."""

from __future__ import annotations

import ast

from ..core import expressions
from ..core.context import Context
from ..program import source

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


class Surroundings:
    def __init__(self, cx: Context) -> None:
        self._cx = cx
        # A lambda has no definition, and that of a special method is a copy.
        roots = [source.file_of(cx.scope.function), source.definition_of(cx.scope.function) or ast.Pass()]
        nodes = (node for root in roots for node in ast.walk(root))
        self._parents = {child: node for node in nodes for child in ast.iter_child_nodes(node)}

    def parent(self, node: ast.AST | None) -> ast.AST | None:
        return self._parents.get(node) if node else None

    def is_one_of(self, node: ast.expr, *functions: object) -> bool:
        found = expressions.static(self._cx, node)
        return any(found is each for each in functions)

    def loop_over(self, node: ast.AST) -> ast.For | ast.comprehension | None:
        loop = self.parent(node)
        return loop if isinstance(loop, ast.For | ast.comprehension) and loop.iter is node else None

    def is_argument(self, node: ast.AST, *functions: object) -> bool:
        """Whether it is the only one by position, of one of these or of `join`."""
        match self.parent(node):
            case ast.Call(ast.Attribute(ast.Constant(str()), "join"), [only]):
                return only is node
            case ast.Call(function, [only]):
                return only is node and self.is_one_of(function, *functions)
        return False

    def uses(self, loop: ast.For | ast.comprehension, name: str) -> list[ast.Name]:
        """Where a variable of a loop may be read. That of a `for` statement outlives it."""
        scope = self.parent(loop)
        while isinstance(loop, ast.For) and scope and not isinstance(scope, ast.FunctionDef):
            scope = self.parent(scope)
        assert scope is not None
        changed = {each.target for each in ast.walk(scope) if isinstance(each, ast.AugAssign)}
        names = (each for each in ast.walk(scope) if isinstance(each, ast.Name) and each.id == name)
        return [each for each in names if isinstance(each.ctx, ast.Load) or each in changed]

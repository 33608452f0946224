"""Pieces of IR for tests that use no front end."""

from doomc.codegen import ir
from doomc.codegen.ir.scalars import INT32, INT64
from doomc.codegen.manifest import Manifest, Routine, ValueType
from doomc.codegen.pipeline import compile_module
from doomc.runtime.deploy import deploy

N, RESULT = ir.Var("n", INT64), ir.Var("result", INT64)
UNARY = ir.Prototype((INT64,), (INT64,))


def function(name, *body):
    """One that takes `N`, and gives an integer."""
    return ir.Function(name, (N,), (INT64,), body)


def giving(name, value):
    return function(name, ir.Return((value,)))


def calling(name, callee):
    return function(name, ir.Call((RESULT,), callee, (N,)), ir.Return((RESULT,)))


def table(name, **columns):
    return ir.Table(name, {"id": INT32, **columns})


def module(name, *functions, entries=(), tables=(), variables=(), exports=(), **others):
    """`entries` names the functions that SQL may call."""
    return ir.Module(
        name,
        tuple(tables),
        {each.var.name: each for each in variables},
        {each.name: each for each in functions},
        tuple(ir.Entry(each, each, "function", ("result",)) for each in entries),
        exports=frozenset(exports),
        **others,
    )


def manifest_for(module):
    """Enough of one to compile a module whose entries are all like `function`."""
    number = ValueType.of(INT64)
    routines = {each.name: Routine(each.name, "function", {"n": number}, number) for each in module.entries}
    return Manifest(module.name, routines=routines)


def loaded(database, module, manifest=None, **options):
    """Compiles a module into a database. Gives a function that evaluates an expression of SQL there."""
    deploy(database, compile_module(module, manifest or manifest_for(module), **options))
    return lambda expression: database.execute(f"SELECT {expression} FROM rdb$database")[0][0]

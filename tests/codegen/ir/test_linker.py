"""Modules that were built by hand, linked and run in Firebird."""

import attrs
import pytest

from doomc.codegen import ir
from doomc.codegen.diagnostics import LinkError, Span
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op, scalars
from doomc.codegen.ir.linker import link
from doomc.codegen.ir.scalars import BOOL, INT32, INT64
from doomc.codegen.pipeline import compile_module
from tests.codegen.modules import (
    RESULT,
    UNARY,
    N,
    calling,
    function,
    giving,
    loaded,
    manifest_for,
    module,
    table,
)

both_levels = pytest.mark.parametrize("optimise", [False, True], ids=["O0", "optimised"])


def parity(name, other, of_zero):
    count_down = function(
        name,
        ir.If(op(O.EQ, N, 0), (ir.Return((ir.const(of_zero),)),)),
        ir.Call((RESULT,), other, (op(O.SUB, N, 1),)),
        ir.Return((RESULT,)),
    )
    return module(name, count_down, entries=[name], exports=[name], imports={other: UNARY})


@both_levels
def test_two_modules_call_each_other(database, optimise):
    sql = loaded(database, link([parity("even", "odd", 1), parity("odd", "even", 0)]), optimise=optimise)
    assert [sql("even(10)"), sql("even(7)"), sql("odd(7)")] == [1, 0, 1]


def test_a_call_is_inlined_across_modules():
    user = module("user", calling("area", "square"), entries=["area"], imports={"square": UNARY})
    library = module("library", giving("square", op(O.MUL, N, N)), exports=["square"])
    linked = link([user, library])
    build = compile_module(linked, manifest_for(linked))
    [area] = [each.sql for each in build.objects if each.name == "area"]
    assert "n * n" in area
    assert "DECLARE FUNCTION" not in area


def with_private_names(name, number):
    """Each has a function `helper`, a global `total` and a constant table `numbers` of its own."""
    total = ir.Var("total", INT64, is_global=True)
    numbers = ir.ConstantTable("numbers", tuple(range(number, number + 5000)), scalars.integer(0, 99_999))
    item = ir.Lookup(numbers, op(O.INDEX, N, 5000))
    helper = function("helper", ir.Assign(total, op(O.ADD, total, item)), ir.Return((total,)))
    return module(
        name, helper, calling(name, "helper"), exports=[name], variables=[ir.Global(total, ir.ZERO)]
    )


@both_levels
def test_private_names_are_kept_apart(database, optimise):
    first = ir.Var("first", INT64)
    both = function(
        "helper",
        ir.Call((first,), "low", (N,)),
        ir.Call((RESULT,), "high", (N,)),
        ir.Return((op(O.ADD, op(O.MUL, first, 1_000_000), RESULT),)),
    )
    main = module("main", both, entries=["helper"], imports={"low": UNARY, "high": UNARY})
    linked = link([main, with_private_names("low", 10), with_private_names("high", 20_000)])
    assert loaded(database, linked, optimise=optimise)("helper(3)") == 13_020_003


@both_levels
def test_a_write_in_one_module_is_seen_by_a_read_in_the_other(database, optimise):
    ours, theirs = table("box", size=INT64), table("box", size=INT64)
    shared = ir.Global(ir.Var("bonus", INT64, is_global=True), ir.ZERO)
    fill = function(
        "fill",
        ir.Insert(ours, (("id", ir.ONE), ("size", ir.ZERO))),
        ir.Call((), "resize", (N,)),
        ir.Load(ours, ir.ONE, (("size", RESULT),)),
        ir.Return((op(O.ADD, RESULT, shared.var),)),
    )
    resize = function(
        "resize",
        ir.Store(theirs, ir.ONE, (("size", N),)),
        ir.Store(theirs, ir.ONE, (("size", op(O.MUL, N, 2)),)),
        ir.Assign(shared.var, ir.const(100)),
        ir.Return((N,)),
    )
    imports = {"resize": UNARY}
    parts = [
        module(
            "a", fill, entries=["fill"], tables=[ours], variables=[shared], exports=["bonus"], imports=imports
        ),
        module("b", resize, tables=[theirs], variables=[shared], exports=["resize", "bonus"]),
    ]
    sql = loaded(database, link(parts), optimise=optimise)
    assert [sql("fill(7)"), sql("(SELECT SUM(size) FROM box)")] == [114, 14]


SAME = giving("f", N)
DEFINES = module("b", SAME, exports=["f"])
SMALL = attrs.evolve(SAME, parameters=(N.typed(INT32),))


def importing(prototype):
    return module("a", imports={"f": prototype})


def sharing(name, known):
    return module(name, variables=[ir.Global(ir.Var("g", known, is_global=True), ir.ZERO)], exports=["g"])


FAULTS = {
    "a (progs.qc:3) imports f, which no module exports": [
        importing(attrs.evolve(UNARY, span=Span("progs.qc", 3))),
        module("b", SAME),
    ],
    "a and b both define f": [module("a", SAME, exports=["f"]), DEFINES],
    "a exports f, and does not define it": [module("a", exports=["f"])],
    "a imports f as (bool) -> (int), but b defines it as (int) -> (int)": [
        importing(ir.Prototype((BOOL,), (INT64,))),
        DEFINES,
    ],
    "a imports f as (int) -> (), but b defines it as (int) -> (int)": [
        importing(ir.Prototype((INT64,), ())),
        DEFINES,
    ],
    "a imports f as (int?) -> (int), but b defines it as (int) -> (int)": [
        importing(ir.Prototype((INT64.or_null(),), (INT64,))),
        DEFINES,
    ],
    f"a imports f as (int) -> (int), but b defines it as ({INT32}) -> (int)": [
        importing(UNARY),
        module("b", SMALL, exports=["f"]),
    ],
    "a imports f as (int) -> (int), but b defines it as a generator": [
        importing(UNARY),
        module("b", attrs.evolve(SAME, is_generator=True), exports=["f"]),
    ],
    "a and b declare the table t differently: the column x is int in one, and missing in the other": [
        module("a", tables=[table("t", x=INT64)]),
        module("b", tables=[table("t")]),
    ],
    "a and b declare the table t differently: they differ in `scratch`": [
        module("a", tables=[table("t")]),
        module("b", tables=[attrs.evolve(table("t"), scratch=True)]),
    ],
    "a and b declare the global g differently: its type, first value and column must be the same": [
        sharing("a", INT32),
        sharing("b", INT64),
    ],
    "a and b both define F in SQL": [
        module("a", SAME, entries=["f"]),
        module("b", giving("F", N), entries=["F"]),
    ],
    "f of a and f$2 of b are used as values, and have the same code: rename one": [
        module(name, SAME, function_values={ir.function_code("f"): "f"}) for name in "ab"
    ],
}


@pytest.mark.parametrize("fault", FAULTS)
def test_modules_that_do_not_fit_are_refused(fault):
    with pytest.raises(LinkError) as raised:
        link(FAULTS[fault])
    assert raised.value.faults == [fault]


def test_every_fault_is_reported_in_one_run():
    with pytest.raises(LinkError) as raised:
        link([module("a", imports={"f": UNARY, "g": UNARY}, exports=["h"])])
    assert len(raised.value.faults) == 3


def test_a_function_may_take_more_than_it_is_imported_for():
    assert "f" in link([importing(ir.Prototype((INT32,), (INT64,))), DEFINES]).functions


def test_a_module_with_imports_is_not_compiled_alone():
    even = parity("even", "odd", 1)
    with pytest.raises(LinkError, match="even imports odd, which no module exports"):
        compile_module(even, manifest_for(even))

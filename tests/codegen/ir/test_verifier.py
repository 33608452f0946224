"""Each fault that the verifier knows, and that what it remembers never hides one."""

import attrs
import pytest

from doomc.codegen import ir
from doomc.codegen.ir import Operator as O
from doomc.codegen.ir import op
from doomc.codegen.ir.scalars import BOOL, INT64
from doomc.codegen.ir.verifier import Verifier
from tests.codegen import modules
from tests.codegen.modules import RESULT, N

BOX = modules.table("box", size=INT64)
FLAG, TEXT, DONE = ir.Var("flag", BOOL), ir.const("text"), ir.Return((N,))
TOTAL = ir.Var("total", INT64, is_global=True)
HELPER = modules.giving("helper", N)

FAULTS = {
    "flag: bool is assigned int": ir.Assign(FLAG, N),
    "n is assigned values of two kinds": ir.Assign(ir.Var("n", BOOL), ir.TRUE),
    "a condition is int": ir.If(N, ()),
    "result is read but never assigned": ir.If(op(O.GT, RESULT, 0), ()),
    "the global total is not declared": ir.Assign(TOTAL, N),
    "+ mixes int and str[4..4]": ir.Assign(N, ir.Op(O.ADD, (N, TEXT), INT64)),
    "count is outside a query": ir.Assign(N, op(O.COUNT)),
    "the column size is outside its query": ir.Pick(ir.Query(BOX), ((BOX.column("size", source=1), N),)),
    "box has no column weight of int": ir.Store(BOX, N, (("weight", N),)),
    "break out is outside it": ir.Break("out"),
    "the label out is nested in itself": ir.Block("out", (ir.Block("out", ()),)),
    "missing is called but not defined": ir.Call((), "missing", ()),
    "helper is called with the wrong arguments": ir.Call((), "helper", (TEXT,)),
    "helper has other results than its caller takes": ir.Call((FLAG,), "helper", (N,)),
    "the results differ from the signature": ir.Return((TEXT,)),
    "a try has outlived the front end": ir.Try((), (), (), ()),
}


def fault_of(verifier, *functions, **others):
    return verifier.first_fault(modules.module("shop", *functions, **others), functions[0])


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_found_in_a_function_that_was_sound_before(fault):
    verifier = Verifier()
    assert fault_of(verifier, modules.function("main", DONE), HELPER) is None
    nested = ir.If(op(O.GT, N, 0), (), (FAULTS[fault],))
    assert fault_of(verifier, modules.function("main", nested, DONE), HELPER) == fault


def test_a_function_must_end_in_its_result():
    assert fault_of(Verifier(), modules.function("main")) == "control can reach the end without a result"


def test_an_unchanged_function_is_checked_against_a_changed_module():
    verifier, variables = Verifier(), [ir.Global(TOTAL, ir.ZERO)]
    main = modules.function("main", ir.Call((), "helper", (op(O.ADD, TOTAL, 1),)), DONE)
    assert fault_of(verifier, main, HELPER, variables=variables) is None
    assert fault_of(verifier, main, HELPER) == "the global total is not declared"
    assert fault_of(verifier, main, variables=variables) == "helper is called but not defined"
    changed = attrs.evolve(HELPER, parameters=())
    assert (
        fault_of(verifier, main, changed, variables=variables) == "helper is called with the wrong arguments"
    )


def test_an_unchanged_expression_is_checked_against_a_changed_function():
    verifier, end = Verifier(), ir.Return((op(O.ADD, RESULT, 1),))
    assert fault_of(verifier, modules.function("main", ir.Assign(RESULT, N), end)) is None
    assert fault_of(verifier, modules.function("main", end)) == "result is read but never assigned"

"""Floats are the same to the bit in CPython and in Firebird, on each way in and out."""

import math
import random
import struct

import pytest

from doomc.codegen.ir.values import float_ranks
from doomc.dsl import f32
from doomc.runtime.columns import columns
from doomc.runtime.deploy import DeployError
from doomc.runtime.deploy.planning import math_library
from doomc.runtime.engines.base import ProgramError
from tools.fuzz.floats import library, singles


def test_f32s_and_vectors_agree_with_numpy(tmp_path):
    done = singles.run(tmp_path, seed=1, operations=8_000)
    assert min(done["f32 operations"], done["vector operations"]) > 1_000


@pytest.mark.slow
def test_the_library_agrees_with_cpython(tmp_path):
    done = library.run(tmp_path, seed=1, count=100)
    assert min(done["results"], done["exceptions"], done["overflows"]) > 20


def test_constants_are_exact_alone_and_in_tables(load):
    chance = random.Random(1)
    doubles = [library.awkward_float(chance) for _ in range(400)]
    tables = {
        "DOUBLES": doubles,
        "SINGLES": [float(f32(each)) for each in doubles if abs(each) < 3e38],
        "SHORT": [round(chance.uniform(-99, 99), 3) for _ in range(200)],
        "FIXED_POINT": [chance.randrange(-(2**50), 2**50) / 2**45 for _ in range(200)],
    }
    source = "".join(f"{name} = {tuple(numbers)}\n" for name, numbers in tables.items())
    source += "@routine\ndef numbers() -> Iterator[float]:\n"
    source += "".join(f"    yield from {name}\n" for name in tables)
    expected = [each for numbers in tables.values() for each in numbers]
    source += "".join(f"    yield {each!r}\n" for each in expected)
    assert list(map(float.hex, load(source).call("numbers"))) == list(map(float.hex, expected * 2))


def test_a_float_column_keeps_every_bit(load, database):
    engine = load("""
        @table
        class Body(Row):
            mass: f32
            at: Vec3 | None = None
        """)
    chance = random.Random(2)
    masses = [struct.unpack("<f", struct.pack("<i", chance.randrange(0xFF << 23)))[0] for _ in range(50)]
    masses += [-0.0, 2.0**-149, -(2 - 2.0**-23) * 2.0**127]
    engine.insert("Body", [{"mass": each, "at": (each, -each, 0.0)} for each in masses])
    assert [repr((row["mass"], row["at"])) for row in engine.rows("Body")] == [
        repr((each, (each, -each, 0.0))) for each in masses
    ]
    fields = "rdb$relation_fields JOIN rdb$fields ON rdb$field_source = rdb$fields.rdb$field_name"
    sizes = f"SELECT rdb$field_length FROM {fields} WHERE rdb$relation_name = 'BODY' AND rdb$field_type = 10"
    assert database.execute(sizes) == [(4,)] * 4


@pytest.mark.parametrize(("kind", "exponents"), [("float", range(-1074, 1024)), ("f32", range(-149, 128))])
def test_packing_keeps_every_bit(load, kind, exponents):
    engine = load(f"""
        class Reading(NamedTuple):
            x: {kind}
        @routine
        def negated(numbers: list[{kind}]) -> tuple[list[{kind}], Packed[Reading]]:
            return [-x for x in numbers], Packed(Reading(x) for x in numbers)
        """)
    chance, precision = random.Random(3), float_ranks.precision(kind == "f32")
    # The exponent is found by a logarithm, which is least sure beside a power of two.
    ranks = [precision.rank(2.0**n) + step for n in exponents for step in (-1, 0, 1)]
    ranks += [precision.ranks.low, precision.ranks.high, -1]
    ranks += [chance.randint(precision.ranks.low, precision.ranks.high) for _ in range(500)]
    for start in range(0, len(ranks), 1500):
        numbers = [precision.float_of(each) for each in ranks[start : start + 1500]]
        negated, packed = engine.call("negated", numbers)
        assert [(-each).hex() for each in negated] == list(map(float.hex, numbers))
        assert columns(bytes(packed), engine.program.modules[0].Reading)["x"].tobytes() == struct.pack(
            f"{len(numbers)}{'f' if kind == 'f32' else 'd'}", *numbers
        )


@pytest.mark.parametrize("kind", ["float", "f32"])
@pytest.mark.parametrize("number", [math.inf, -math.inf, math.nan])
def test_a_number_from_sql_must_be_finite(load, kind, number):
    engine = load(f"""
        @routine
        def is_negative(x: {kind}) -> bool:
            return x < 0
        """)
    with pytest.raises(ProgramError, match="OverflowError"):
        engine.execute("SELECT is_negative(?) FROM rdb$database", [number])


def test_what_another_client_stored_can_be_tested(load):
    engine = load("""
        @table
        class Reading(Row):
            x: float
        @routine
        def kinds() -> Iterator[tuple[bool, bool, bool]]:
            for each in Reading.all():
                yield math.isfinite(each.x), math.isinf(each.x), math.isnan(each.x)
        """)
    numbers = [1e308, -math.inf, math.nan]
    for number in numbers:
        engine.execute("INSERT INTO reading (x) VALUES (?)", [number])
    assert engine.call("kinds") == [(math.isfinite(x), math.isinf(x), math.isnan(x)) for x in numbers]


def test_a_load_refuses_a_function_that_the_server_works_out_differently(load, monkeypatch):
    source = """
        from math import cos, sin
        @routine
        def wave(x: float) -> float:
            return {}(x)
        """

    class OtherLibrary:
        cos = math.cos

        def sin(x):
            return math.nextafter(math.sin(x), 2) if 3 < x < 3.1 else math.sin(x)

    monkeypatch.setattr(math_library, "math", OtherLibrary)
    with pytest.raises(DeployError, match=r"C library gives .* for sin\(3\.0"):
        load(source.format("sin"))
    assert load(source.format("cos")).call("wave", 1.0) == math.cos(1.0)


def test_a_packed_list_from_sql_cannot_hold_an_infinity(load):
    engine = load("""
        @table
        class Track(Row):
            times: list[f32] = []
        @routine
        def earliest(times: list[f32]) -> f32:
            return times[0]
        """)
    one, infinity = 0x3F800000, 0x7F800000
    assert engine.execute(f"SELECT earliest(LPAD({-1 - one}, 11)) FROM rdb$database", []) == [(-1.0,)]
    with pytest.raises(ProgramError, match="ValueError"):
        engine.execute(f"SELECT earliest(LPAD({infinity}, 11)) FROM rdb$database", [])
    with pytest.raises(ProgramError, match="ValueError"):
        engine.execute(f"INSERT INTO track (times) VALUES (LPAD({infinity}, 11))", [])

"""The reference's store, as a user's own tests would use it."""

import pytest

from doomc.dsl import MissingRowError, Row, Store, after_write, i32, routine, state, table


@table(indexes=["owner"])
class Pet(Row):
    owner: "Pet | None" = None
    meals: list[i32] = [1]


@state
class Zoo:
    star: Pet | None = None


@state(scratch=True)
class Visit:
    steps: i32 = 0


@routine
def walk(again: bool) -> int:
    Visit().steps += 1
    return walk(False) if again else Visit().steps


def test_a_copy_of_a_store_is_independent():
    with Store() as first:
        Zoo().star = Pet(owner=Pet())
        with first.copy():
            Zoo().star.meals.append(2)
            Zoo().star.owner.delete()
            Zoo().star.owner = None
            assert [pet.id for pet in Pet.where(owner=None)] == [2]
            assert Pet().id == 3
        assert Zoo().star.meals == [1]
        assert Pet.where(owner=Pet.get(1)) == [Zoo().star]


def test_a_deleted_row_keeps_only_its_id():
    with Store():
        pet = Pet()
        pet.delete()
        assert (pet.id, Pet().id) == (1, 2)
        with pytest.raises(MissingRowError):
            pet.meals  # noqa: B018
        with pytest.raises(MissingRowError):
            pet.owner = None


def test_scratch_state_lasts_for_one_call_from_outside():
    assert [walk(True), walk(False)] == [2, 1]


def test_an_index_must_name_a_field():
    with pytest.raises(TypeError, match="no field 'age' to index"):

        @table(indexes=["age"])
        class Bird(Row):
            wings: int


@table
class Meter(Row):
    reading: i32
    twin: "Meter | None" = None
    marks: list[i32] = [1]
    writes: i32 = 0

    @after_write("reading")
    def _count(self) -> None:
        self.writes += 1


def test_copying_a_store_runs_no_hooks():
    with Store() as store:
        meter = Meter(reading=1)
        meter.reading, meter.twin = 2, meter
    with store.copy():
        copy = Meter.get(1)
        assert (copy.writes, copy.twin, copy is meter) == (2, copy, False)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((Meter,), "takes the names of fields"),
        ((Meter, "speed"), "has no field 'speed'"),
        ((Meter, "id"), "has no field 'id' that can be written"),
        ((Meter, "marks"), "is a list, which changes in place"),
        ((Zoo, "star"), "only a @table has hooks"),
        (("reading",), "outside a class, name the table too"),
    ],
)
def test_a_hook_that_could_not_run_is_refused(arguments, message):
    with pytest.raises(TypeError, match=message):
        after_write(*arguments)(lambda row: None)

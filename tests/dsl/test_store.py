"""The reference's store, as a user's own tests would use it."""

import pytest

from doomc.dsl import MissingRowError, Row, Store, i32, routine, state, table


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

"""The face in the status bar."""

import attrs
import pytest

from doomc.runtime.doom.screens.face import Face


@pytest.fixture
def faces(rig):
    """Takes (tics, changes) in turn, and gives the face after each."""
    calm = attrs.evolve(rig.status, x=0, y=0, angle=1 << 30, attack_down=False)

    def after(*spells):
        face, shown = Face(calm), []
        for tics, changes in spells:
            for _ in range(tics):
                face.tic(attrs.evolve(calm, **changes))
            shown.append(face.picture.removeprefix("STF"))
        return shown

    return after


def hit(place, health=50):
    return {"health": health, "damage_count": 9, "attacker": place}


def test_it_turns_to_an_attacker_for_a_second(faces):
    assert faces((1, hit((0, 9))), (1, hit((-9, 0))), (1, hit((9, 0)))) == ["KILL2", "TL20", "TR20"]
    assert [name[:3] for name in faces((1, hit((9, 0))), (34, {}), (1, {}))] == ["TR2", "TR2", "ST0"]


def test_it_shows_pain_and_death(faces):
    idle = [faces((1, {"health": health}))[0][:3] for health in (200, 80, 79, 59, 39, 19)]
    assert idle == ["ST0", "ST0", "ST1", "ST2", "ST3", "ST4"]
    assert faces((1, hit(None)), (1, hit(None, 90)), (1, {"health": 0})) == ["KILL2", "OUCH0", "DEAD0"]


def test_a_grin_outlasts_a_hit(faces):
    armed = {"weapons": 7, "bonus_count": 6}
    assert faces((1, armed), (69, armed | hit((9, 0))), (2, armed | hit((9, 0)))) == ["EVL0", "EVL0", "TR20"]


def test_two_seconds_of_firing_bare_its_teeth_even_in_god_mode(faces):
    firing = {"attack_down": True, "god_mode": True}
    assert faces((70, firing), (1, firing), (2, {"invulnerability": 5})) == ["GOD0", "KILL0", "GOD0"]


def test_it_looks_about(faces):
    assert set(faces(*[(17, {})] * 20)) == {"ST00", "ST01", "ST02"}

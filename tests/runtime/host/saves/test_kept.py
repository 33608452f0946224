"""What each release wrote can still be read."""

import json
from itertools import islice

import attrs
import pytest

from doomc.runtime.doom.commands import INPUTS
from doomc.runtime.doom.demos.trace import Tracer
from doomc.runtime.doom.game import doom_session
from doomc.runtime.doom.saves import doom_layout
from doomc.runtime.host import saves
from doomc.runtime.host.recordings.log import read_log
from doomc.runtime.host.recordings.timeline import Timeline
from tools.conformance.collect import DATA
from tools.conformance.digests import tic_digests
from tools.doom.keep_save import CASE, EDITED_AT, KEPT, LOADED_AT, SAVED_AT, spelt
from tools.doom.sample_demos import open_case

each_release = pytest.mark.parametrize("release", sorted(KEPT.iterdir()), ids=lambda path: path.name)


class Column(list):
    """No values, of a known type. A step that converts values makes a plain list, which is taken on trust."""

    def __init__(self, kind):
        self.kind = kind


def unreadable(old, parts, steps):
    """The fields that keep today's `parts` from taking a save with the fields `old`, after the steps."""
    stored = {name: {field: Column(kind) for field, kind in fields.items()} for name, fields in old.items()}
    for step in steps:
        step(stored)
    faults = [f"{name} is gone" for name in stored.keys() - parts.keys()]
    for name in stored.keys() & parts.keys():
        part = parts[name]
        required = set() if part.from_level else part.fields.keys() - part.defaults.keys()
        faults += [f"{name}.{field} is new, and has no default" for field in required - stored[name].keys()]
        for field, column in stored[name].items():
            if field not in part.fields:
                faults += [f"{name}.{field} is gone"] * (field not in {"id", *part.defaults})
            elif not set(getattr(column, "kind", ())) <= set(spelt(part.fields[field])):
                faults.append(f"{name}.{field} has another type")
    return sorted(faults)


@each_release
def test_saved_fields_change_only_with_a_migration(program, release):
    kept = json.loads((release / "fields.json").read_text())
    steps = program.module("saves.migrations").STEPS[kept["revision"] :]
    parts = doom_layout(program).readable
    assert unreadable(kept["parts"], parts, steps) == [], "add a step to saves/migrations.py"


def test_a_change_without_a_migration_is_noticed(program):
    sound, migrations = doom_layout(program).readable["Sound"], program.module("saves.migrations")
    old = {"Sound": {field: spelt(kind) for field, kind in sound.fields.items()}}
    fields = dict(sound.fields)
    fields |= {"source": fields.pop("origin"), "x": fields["sound"], "pitch": fields["id"]}
    changed = {"Sound": attrs.evolve(sound, fields=fields, defaults={"pitch": 0})}
    assert unreadable(old, changed, ()) == [
        "Sound.origin is gone",
        "Sound.source is new, and has no default",
        "Sound.x has another type",
    ]

    def halve(parts):
        parts["Sound"]["x"] = [x >> 16 for x in parts["Sound"]["x"]]

    assert unreadable(old, changed, (migrations.rename("Sound", "origin", "source"), halve)) == []


def vanilla_from(session, first, tics):
    """Whether the session, standing at `first`, plays on through the demo as vanilla does."""
    tracer = Tracer(session.typed)
    lines = tracer.record(0).splitlines()
    for tic, commands in enumerate(islice(open_case(CASE)[1], first, first + tics), 1):
        session.tic(commands)
        lines += tracer.record(tic).splitlines()
    return (
        list(tic_digests(lines)) == (DATA / f"digests/{CASE}.digests").read_text().split()[first:][: tics + 1]
    )


@each_release
def test_vanilla_play_follows_a_kept_save(program, release, freedoom_0_12_1):
    session = doom_session(program, open_case(CASE)[0])
    assert saves.load(session, release / "game.save").description == f"release {release.name}"
    assert vanilla_from(session, SAVED_AT, 100)


@each_release
def test_vanilla_play_follows_in_a_kept_recording(program, release, freedoom_0_12_1):
    found = read_log(release / "game.doomrec")
    recording = found.decode(INPUTS)
    session = doom_session(program, open_case(CASE)[0])
    found.origin.identity.require(session.game.identity, release.name)
    timeline = Timeline(session, recording)
    armour = [session.status().armor for _ in timeline.play()]
    assert armour[EDITED_AT] == 42 != armour[EDITED_AT - 1] and not timeline.strayed
    timeline.seek(LOADED_AT)
    assert vanilla_from(session, SAVED_AT, 30)

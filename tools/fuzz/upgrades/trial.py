"""Loads one version after another over the same rows, and checks each outcome."""

import random
from collections import Counter

from doomc.codegen.compiler import compile_program
from doomc.codegen.frontend.python.program.loading import load_program
from doomc.runtime.deploy import Consent, DeployError, apply, plan_load
from doomc.runtime.engines.firebird import FirebirdEngine
from doomc.runtime.firebird import Database
from tools.fuzz.upgrades.changes import Dice
from tools.fuzz.upgrades.kinds import NoMeaningError, carried, default_of, from_plain, to_plain
from tools.fuzz.upgrades.programs import source_of

UPGRADES_A_DATABASE = 20
MOST_REFUSED = 0.5
STATE = "state"
LOST = object()
LAYOUT = """SELECT rdb$relation_name, r.rdb$field_name, rdb$field_type, rdb$field_length, rdb$field_scale,
              r.rdb$null_flag, r.rdb$default_source
            FROM rdb$relation_fields r JOIN rdb$fields f ON f.rdb$field_name = r.rdb$field_source
            WHERE r.rdb$system_flag = 0 ORDER BY 1, 2"""


class DifferenceError(AssertionError):
    pass


def run(folder, seed, count):
    """After each database, yields the counts of outcomes so far. Their seeds count up from `seed`."""
    outcomes = Counter()
    for number, first in enumerate(range(0, count, UPGRADES_A_DATABASE), seed):
        path = folder / f"{number}.fdb"
        with Database.open(path, create=True, durable=False) as database:
            trial = Trial(database, folder / str(number), number)
            for step in range(min(UPGRADES_A_DATABASE, count - first)):
                try:
                    outcomes[trial.upgrade()] += 1
                except Exception as error:
                    error.add_note(f"--seed {number} --count {step + 1}\n{trial.sources}")
                    raise
        path.unlink()
        yield outcomes


def refusals_are_few(outcomes):
    return outcomes["refused"] + outcomes["permitted"] <= MOST_REFUSED * outcomes.total()


def _holds_data(value, fields, name):
    """A record that can't be None, and has nothing but None, holds none either."""
    kind = next(each.kind for each in fields if each.name == name)
    if kind.what in ("record", "tuple"):
        return any(_holds_data(each, kind.items, part) for part, each in value.content)
    return value is not None


class Trial:
    """`held` has what each row means, by its id, and the state under STATE."""

    def __init__(self, database, folder, seed):
        self.database, self.folder, self.dice = database, folder, Dice(random.Random(seed))
        self.forms = Dice(random.Random(-seed))
        """For what changes no value, so that it leaves the others of a seed as they are."""
        self.builds, self.last_id, self.sources = 0, 0, ""
        if self.dice.chance(0.2):
            database.execute("ALTER CHARACTER SET UTF8 SET DEFAULT COLLATION UNICODE_CI")
            database.commit()
            database.reconnect()
        self.version = self.dice.version()
        self.engine = self.build(self.version)
        apply(database, plan_load(database, self.engine.build))
        self.held = self.read()
        self.write()

    def build(self, version):
        self.builds += 1
        path = self.folder / str(self.builds) / "shop.py"
        path.parent.mkdir(parents=True)
        path.write_text(source_of(version), encoding="utf-8")
        program = load_program(path)
        return FirebirdEngine(compile_program(program, self.dice.chance(0.5)), self.database)

    def upgrade(self):
        while (new := self.dice.changed(self.version)) == self.version:
            pass
        new = new._replace(renames=new.renames + self.forms.chance(0.2), is_checked=self.forms.chance(0.4))
        self.sources = (
            f"--- before\n{source_of(self.version)}\n--- after\n{source_of(new)}\n--- rows\n{self.held}"
        )
        engine, before, doubts = self.build(new), self.snapshot(), []
        expected = {key: self.expected(key, new, doubts) for key in self.held}
        is_possible = not any(LOST in row.values() for row in expected.values())
        outcome = "kept"
        try:
            plan = plan_load(self.database, engine.build)
        except DeployError as refusal:
            if is_possible and not doubts:
                raise DifferenceError(f"refused, though every value has its like: {refusal}") from None
            self.require(self.snapshot(), before, "a refusal changed the database")
            try:
                plan = plan_load(self.database, engine.build, Consent(data_loss=self.dice.chance(0.6)))
            except DeployError:
                return "refused"
            outcome = "permitted"
        else:
            if not is_possible:
                raise DifferenceError(f"loaded, though some value has no like: {plan.actions}")
        apply(self.database, plan)
        self.version, self.engine = new, engine
        self.held = self.read()
        self.require(self.held.keys(), expected.keys(), "the rows are others")
        for key, row in expected.items():
            for name, value in row.items():
                if value is not LOST and name in self.held[key]:
                    self.require(self.held[key][name], value, f"{name} of row {key} has another meaning")
        self.require(plan_load(self.database, engine.build).actions, [], "a second load has work to do")
        self.write()
        return "converted" if outcome == "kept" and plan.rewritten else outcome

    def expected(self, key, new, doubts):
        old, fields = (each.state if key == STATE else each.fields for each in (self.version, new))
        held, row = self.held[key], {}
        # A state's default is not data, and any other value is, even None.
        untouched = {each.name for each in old if key == STATE and held[each.name] == each.default}
        for field in fields:
            try:
                if field.name in held:
                    row[field.name] = carried(held[field.name], field.kind, new.functions, doubts)
                else:
                    row[field.name] = default_of(field)
            except NoMeaningError:
                if field.name in untouched:
                    doubts.append("it may take its new default")
                else:
                    row[field.name] = LOST
        gone = held.keys() - {each.name for each in fields}
        doubts += gone & untouched
        lost = (name for name in gone - untouched if key == STATE or _holds_data(held[name], old, name))
        return row | dict.fromkeys(lost, LOST)

    def read(self):
        rows = {row["id"]: (row, self.version.fields) for row in self.engine.rows(self.version.table)}
        rows[STATE] = (self.engine.state("Shared"), self.version.state)
        return {
            key: {each.name: from_plain(row[each.name], each.kind) for each in fields}
            for key, (row, fields) in rows.items()
        }

    def write(self):
        """Add rows from the host and from a routine, and delete some, the newest among them."""
        dice, engine, version = self.dice, self.engine, self.version
        for key, fields in ((STATE, version.state), (self.last_id + 1, version.fields)):
            self.held[key] = {each.name: dice.value(each.kind, version.functions) for each in fields}
            plain = {each.name: to_plain(self.held[key][each.name], each.kind) for each in fields}
            if key == STATE:
                engine.set_state("Shared", **plain)
            else:
                engine.insert(version.table, [plain])
        original = dice.random.choice([key for key in self.held if key != STATE])
        self.last_id += 2
        self.require(engine.call("duplicate", original), self.last_id, "the routine gave another id")
        self.held[self.last_id] = self.held[original]
        self.require(self.read(), self.held, "what was written is not what is read")
        for key in [key for key in self.held if key != STATE and dice.chance(0.3)]:
            engine.delete(version.table, id=key)
            del self.held[key]
        engine.commit()

    def snapshot(self):
        queries = (
            LAYOUT,
            f"SELECT * FROM {self.version.table}",
            "SELECT * FROM shared",
            "SELECT digest, details FROM doomc$objects",
        )
        self.database.commit()
        return [self.database.execute(query) for query in queries]

    @staticmethod
    def require(found, wanted, fault):
        if found != wanted:
            raise DifferenceError(f"{fault}: {found}, and not {wanted}")

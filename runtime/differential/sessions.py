"""One `Session` for CPython and for a database that is only for testing."""

from __future__ import annotations

import re
from collections.abc import Iterator

import attrs
from hypothesis import strategies as st

from doomc.codegen.psql.naming import quoted
from doomc.dsl.database.session import SESSION, Session
from doomc.runtime.engines.base import Engine, Fields, Snapshot
from doomc.runtime.engines.firebird import FirebirdEngine
from doomc.runtime.existing.named_objects import read_sequences

from .compare import check_snapshots
from .rewriting import AUTONOMOUS_CALL, replaced, run_each
from .strategies import AWKWARD_CHARACTERS, integers

_TEXT = "VARCHAR(8191) CHARACTER SET UTF8"
_SET = f"""EXECUTE BLOCK (space VARCHAR(20) = ?, name VARCHAR(80) = ?, given {_TEXT} = ?) AS
    BEGIN RDB$SET_CONTEXT(space, name, given); END"""
_GET = f"""EXECUTE BLOCK (space VARCHAR(20) = ?, name VARCHAR(80) = ?) RETURNS (held {_TEXT}) AS
    BEGIN held = RDB$GET_CONTEXT(space, name); SUSPEND; END"""
_COMPARED = re.compile(r"(?:=|<>|FROM) (?:_utf8 )?'([^'\n]{1,63})'", re.IGNORECASE)
_USER, _ROLE = (SESSION, "doomc$user"), (SESSION, "doomc$role")
_NAMES = {
    word: f"COALESCE(CAST(RDB$GET_CONTEXT('{space}', '{name}') AS VARCHAR(63) CHARACTER SET UTF8), {word})"
    for word, (space, name) in {"CURRENT_USER": _USER, "CURRENT_ROLE": _ROLE}.items()
}
_EVENT_LOG = (
    f"""CREATE GLOBAL TEMPORARY TABLE doomc$events (n BIGINT GENERATED ALWAYS AS IDENTITY, name {_TEXT})
        ON COMMIT PRESERVE ROWS""",
    f"""CREATE FUNCTION doomc$post (name {_TEXT}) RETURNS BOOLEAN AS
        BEGIN INSERT INTO doomc$events (name) VALUES (:name); RETURN TRUE; END""",
)
"""Like an event, a row is undone with the call that made it."""


class FirebirdSession:
    """Puts a session's contents in the database, and reads them back.

    The user, the role and POST_EVENT are replaced in the program's routines, since no connection can
    change its user, and events reach a listener late and only as counts.
    """

    def __init__(self, engine: FirebirdEngine, *, posts: bool, reads_user: bool, commits: bool) -> None:
        self._database, self._manifest = engine.database, engine.manifest
        self._posts, self._reads_user = posts, reads_user
        self._texts = sorted(
            {text for each in engine.build.objects if each.spans for text in _COMPARED.findall(each.sql)}
        )
        self.commits = commits
        """Whether the program has autonomous transactions, which see only what has been committed."""
        self._installed = Session()
        self._variables = {(space, name) for space, name in self._manifest.context_variables}
        # A program may declare an existing one that it does not use, and that the database lacks.
        self._sequences = [
            name for name in read_sequences(self._database) if name in self._manifest.sequences
        ]

    @classmethod
    def of(cls, engine: Engine, *, may_commit: bool = True) -> FirebirdSession | None:
        """None if the program uses nothing of a session.

        Unless it `may_commit`, autonomous functions are made to run in their callers' transaction.
        """
        if not isinstance(engine, FirebirdEngine):
            return None
        naming, posting = list(replaced(engine, _NAMES)), list(replaced(engine, {"POST_EVENT": "doomc$post"}))
        if naming or posting:
            run_each(engine.database, [*(_EVENT_LOG if posting else ()), *naming, *posting])
        commits = any(AUTONOMOUS_CALL in each.sql for each in engine.build.objects)
        if commits and not may_commit:
            run_each(engine.database, replaced(engine, {AUTONOMOUS_CALL: "EXECUTE PROCEDURE"}))
        is_used = (
            naming or posting or commits or engine.manifest.sequences or engine.manifest.context_variables
        )
        return (
            cls(engine, posts=bool(posting), reads_user=bool(naming), commits=commits and may_commit)
            if is_used
            else None
        )

    def install(self, session: Session) -> None:
        """All but its events, and its sequences only as far as the database has them."""
        database, self._installed = self._database, session.copy()
        if self._posts:
            database.execute("DELETE FROM doomc$events")
        if self.commits:
            database.commit()
            database.begin(wait=False)
        self._variables |= session.variables.keys()
        values = {key: session.variables.get(key) for key in self._variables}
        values |= {_USER: session.user, _ROLE: session.role or "NONE"}
        for key, value in values.items():
            database.execute(_SET, (*key, value))
        for name in self._sequences:
            wanted = session.sequences.get(name, self._manifest.sequences[name].before_start)
            # In two steps, as the distance may not fit 64 bits.
            while step := max(-(2**63) + 1, min(wanted - self._advance(name, 0), 2**63 - 1)):
                self._advance(name, step)

    def catch_up(self, *, has_raised: bool) -> None:
        """After a call, go on in a transaction that sees what its autonomous transactions have committed."""
        if self.commits:
            variables = self.read().variables
            (self._database.rollback if has_raised else self._database.commit)()
            self.install(attrs.evolve(self.read(), variables=variables))

    def read(self) -> Session:
        """The session that was installed, as the calls since then have left it. Read it before a commit."""
        database, session = self._database, self._installed.copy()
        held = {key: database.execute(_GET, key)[0][0] for key in self._variables}
        session.variables = {key: value for key, value in held.items() if value is not None}
        session.sequences |= {name: self._advance(name, 0) for name in self._sequences}
        if self._posts:
            session.events += (
                name for (name,) in database.execute("SELECT name FROM doomc$events ORDER BY n")
            )
        return session

    def _advance(self, sequence: str, step: int) -> int:
        query = f"SELECT GEN_ID({quoted(sequence)}, CAST(? AS BIGINT)) FROM rdb$database"
        return int(self._database.one_row(query, (step,))[0])

    def as_state(self, session: Session) -> dict[str, Fields]:
        """What is compared of a session, as if it were one of the program's states."""
        fields: Fields = {
            f"{space}.{name}": session.variables.get((space, name)) for space, name in self._variables
        }
        for name, declared in self._manifest.sequences.items():
            fields[f"sequences.{name}"] = session.sequences.get(name, declared.before_start)
        return {"session": dict(sorted(fields.items())) | {"events": list(session.events)}}

    def check(self, expected: Session, engine: str, *, has_raised: bool) -> None:
        """Raises `DifferenceError`. Only Firebird undoes the events of a call that raises."""
        actual = self.read()
        if has_raised:
            actual.events = expected.events
        left, right = (Snapshot({}, self.as_state(each), {}) for each in (expected, actual))
        check_snapshots(left, right, engine)

    def sessions(self, sequences: dict[str, int] | None = None) -> st.SearchStrategy[Session]:
        """Names and values are often texts that the program compares something with.

        Unless the `sequences` are given, they are drawn too.
        """
        known = st.sampled_from(self._texts or ["ANN"])
        names = (known | st.sampled_from(["ANN", "Zoë B"])).filter(lambda name: name == name.strip())
        values = known | st.integers(-9, 99).map(str) | st.text(AWKWARD_CHARACTERS, max_size=8)
        # Well beyond the ids of the rows that are drawn, as a sequence that numbers them would be.
        drawn = st.fixed_dictionaries({}, optional=dict.fromkeys(self._sequences, integers(100, 30_000)))
        return st.builds(
            Session,
            user=st.just("SYSDBA") | names if self._reads_user else st.just("SYSDBA"),
            role=st.none() | names.filter("NONE".__ne__) if self._reads_user else st.none(),
            variables=st.fixed_dictionaries({}, optional=dict.fromkeys(sorted(self._variables), values)),
            sequences=drawn if sequences is None else st.just(sequences),
        )


def story(session: Session | None) -> Iterator[str]:
    """For a report, how a session differs from a new one."""
    if session is None:
        return
    if (session.user, session.role) != (Session().user, None):
        yield f"the user {session.user!r} in the role {session.role!r}"
    yield from (f"{'.'.join(key)} = {value!r}" for key, value in session.variables.items())
    yield from (f"the sequence {name} at {value}" for name, value in session.sequences.items())

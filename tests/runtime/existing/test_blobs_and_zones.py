"""Blobs and time zones as other clients write them, embedded and on a server."""

from datetime import UTC, datetime, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest

from doomc.cli.main import run
from doomc.runtime.api import connect
from doomc.runtime.firebird import Database

SCHEMA = """
CREATE TABLE post (id INTEGER NOT NULL PRIMARY KEY, body BLOB SUB_TYPE TEXT CHARACTER SET WIN1252 NOT NULL,
  picture BLOB, sent TIMESTAMP WITH TIME ZONE DEFAULT CURRENT_TIMESTAMP NOT NULL)^
INSERT INTO post VALUES (1,
  LPAD(CAST('é' AS BLOB SUB_TYPE TEXT CHARACTER SET UTF8), 70000, LPAD('', 7000, 'x')), x'00ff',
  TIMESTAMP '2024-10-27 01:30 +00:00' AT TIME ZONE 'Europe/Paris')
"""
PROGRAM = """
from datetime import timedelta

from doomc.dsl import AwareDatetime, TextBlob, routine
from forum import Post

@routine
def resend(post: Post, signature: TextBlob) -> tuple[TextBlob, AwareDatetime, str]:
    before = post.body
    post.body = "draft"
    assert Post.where(body="draft")
    post.body = before + "!"
    return before + signature, post.sent, str(post.sent - timedelta(days=1))

@routine
def replace(body: TextBlob) -> TextBlob:
    for word in ("a", "b"):
        Post.get(1).body = word
        assert Post.where(body=word)
    return body

@routine
def first_sent() -> AwareDatetime | None:
    return min((each.sent for each in Post.all()), default=None)

@routine
def same(moment: AwareDatetime) -> AwareDatetime:
    return moment

@routine
def shown(moment: AwareDatetime) -> str:
    return str(moment + timedelta(days=1))
"""
SECOND_HALF_PAST_TWO = "2024-10-27T02:30:00+01:00"


@pytest.fixture
def forum(tmp_path, request):
    """The program, and where its database is."""
    place = str(tmp_path / "forum.fdb")
    if request.param == "server":
        place = request.getfixturevalue("server").location(tmp_path / "forum.fdb")
    with Database.open(place, create=True, durable=False) as database:
        for statement in SCHEMA.split("^"):
            database.execute(statement)
            database.commit()
    assert run(["reflect", "--db", place, "-o", str(tmp_path / "forum.py")]) == 0
    (tmp_path / "posts.py").write_text(PROGRAM)
    assert run(["load", str(tmp_path / "posts.py"), "--db", place]) == 0
    return tmp_path / "posts.py", place


@pytest.mark.parametrize("forum", ["embedded", pytest.param("server", marks=pytest.mark.slow)], indirect=True)
def test_long_text_and_a_repeated_local_time_cross_whole(forum):
    with connect(*forum) as db:
        text, sent, day_before = db.resend(1, "😀" * 40_000)
        assert text == "x" * 69_999 + "é" + "😀" * 40_000
        assert (sent.isoformat(), day_before) == (SECOND_HALF_PAST_TWO, "2024-10-26 02:30:00+01:00")
        assert db.execute("SELECT sent FROM post") == [("2024-10-27 02:30:00.0000 Europe/Paris",)]
        assert db.first_sent().isoformat() == SECOND_HALF_PAST_TWO
        query = """EXECUTE BLOCK RETURNS (n INTEGER) AS DECLARE own BLOB SUB_TYPE TEXT CHARACTER SET WIN1252;
            BEGIN SELECT body FROM post INTO own; n = CHAR_LENGTH("REPLACE"(own)); SUSPEND; END"""
        assert db.execute(query) == [(70_001,)]
        paris = datetime(2024, 10, 27, 2, 30, tzinfo=ZoneInfo("Europe/Paris"))
        assert db.shown(paris) == "2024-10-28 02:30:00+02:00"
        assert db.same(midnight := datetime(2024, 3, 31, tzinfo=UTC)) == midnight
        for moment in (datetime(2024, 1, 1), paris.replace(tzinfo=timezone(timedelta(hours=15)))):
            with pytest.raises(OverflowError):
                db.shown(moment)


@pytest.mark.slow
@pytest.mark.parametrize("forum", ["embedded"], indirect=True)
def test_diff_agrees_on_stand_ins_and_on_the_database(forum):
    source, place = forum
    for more in ([], ["--db", place]):
        assert (
            run(["diff", str(source), "--function", "resend", "--examples", "8", "--seed", "1", *more]) == 0
        )

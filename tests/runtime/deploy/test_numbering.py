"""Ids for plain INSERTs, and ids that are never given twice."""

import pytest

from tests.runtime.deploy.test_neighbours import unload

TAGS = (
    "@table(concurrent={})\nclass Tag(Row):\n    n: i32 = 0\n@routine\ndef tag() -> int:\n    return Tag().id"
)


@pytest.mark.parametrize("is_concurrent", [True, False])
def test_plain_inserts_and_routines_share_the_ids(site, is_concurrent):
    site.load(TAGS.format(is_concurrent))
    assert site.sql("INSERT INTO tag (n) VALUES (1) RETURNING id") == [(1,)]
    assert site.call("tag") == 2
    site.sql("INSERT INTO tag (id) VALUES (10)", "INSERT INTO tag (id) VALUES (5)")
    assert site.call("tag") == 11
    site.sql("INSERT INTO tag (id, n) SELECT NULL, n FROM tag")
    assert site.call("tag") == 17


@pytest.mark.parametrize("is_concurrent", [True, False])
def test_no_id_is_given_again_when_the_numbering_changes(site, is_concurrent):
    for number, option in enumerate((is_concurrent, not is_concurrent, is_concurrent), 1):
        site.load(TAGS.format(option))
        assert site.call("tag") == number
        site.sql("DELETE FROM tag")


@pytest.mark.parametrize("is_concurrent", [True, False])
def test_rows_that_were_inserted_while_only_the_tables_were_there_are_passed(site, is_concurrent):
    site.load(TAGS.format(is_concurrent))
    unload(site, keep_tables=True)
    site.sql("INSERT INTO tag (id) VALUES (7)")
    site.load(TAGS.format(is_concurrent))
    assert site.call("tag") == 8

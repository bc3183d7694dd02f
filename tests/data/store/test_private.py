"""The lists of what is deleted keep up with the schema."""

import re

from pressbox.data.store import private


async def columns_named(store, words):
    rows = await store.rows(
        "SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c"
        " WHERE t.type = 'table'"
    )
    return {row for row in rows if re.search(rf"(^|_)({words})(_id)?$", row[1])}


def listed(columns):
    return {(column.table, column.name) for column in columns}


async def test_every_column_that_can_name_a_person_is_deleted_by_forget(shelf):
    found = await columns_named(shelf.store, "member|person|user|follower|audience")
    assert found == listed(private.OF_PERSON)


async def test_every_column_that_can_name_a_server_is_deleted_after_a_removal(shelf):
    found = await columns_named(shelf.store, "server|guild|follower|audience")
    assert found | {("servers", "id"), ("posts", "part")} == listed(private.OF_SERVER)

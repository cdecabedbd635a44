"""The database itself refuses to change a stored event."""

import pytest

from tests.support import stores


@pytest.mark.parametrize("statement", ["UPDATE {} SET state = state", "DELETE FROM {}"])
def test_stored_events_cannot_be_changed(server, statement):
    server.register().create()
    count = stores.count_events(server.database)

    with pytest.raises(stores.DATABASE_ERRORS, match=r"append.only"):
        stores.execute(server.database, statement.format(stores.events_table(server.database)))

    assert stores.count_events(server.database) >= count > 0

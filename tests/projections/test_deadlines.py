from projections.deadlines import projection
from tests.projections.histories import ShortMatch, keep


def test_pages_give_each_due_match_once_though_all_are_due_at_the_same_time(empty, monkeypatch):
    monkeypatch.setattr(projection, "DUE_IN_A_PAGE", 2)
    matches = [ShortMatch("duel", name, seconds_per_move=60) for name in range(5)]
    keep(empty, *(each.history.applied for each in matches))
    empty.catch_up()
    (due,), found = {each.match.expires_at for each in matches}, []

    while page := projection.due_by(empty.database.transaction, due, found[-1] if found else None):
        found += page

    assert sorted(each.match_id for each in found) == sorted(each.match.id for each in matches)
    assert projection.due_by(empty.database.transaction, due - 1, None) == []

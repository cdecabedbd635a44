"""No dragon is played twice in a turn. One that leaves the board loses its marks, so a marker stands for it."""

from domain.games.dede.realm import People, Realm, Unit
from domain.table import Piece


def note_if_played(realm: Realm, dragon: Unit, zone: str) -> None:
    """As it goes to the `reserve` or is `eliminated`."""
    if realm.edition.plays_a_dragon_once and dragon.people is realm.active and "moved" in dragon.marks:
        realm.played.create("played_dragon", dragon=dragon.kind, zone=zone)


def note_recovery(realm: Realm, people: People, kind: str) -> None:
    """Before it leaves `eliminated`. A dragon that has not been played is taken first."""
    played = _played(realm, people, kind, "eliminated")
    if played and len(played) >= people.eliminated.count(kind):
        realm.played.mark(played[0], zone="reserve")


def unplayed_in_reserve(realm: Realm, kind: str) -> int:
    """Of the active people."""
    return realm.active.reserve.count(kind) - len(_played(realm, realm.active, kind, "reserve"))


def _played(realm: Realm, people: People, kind: str, zone: str) -> list[Piece]:
    if not realm.edition.plays_a_dragon_once or people is not realm.active:
        return []
    return [each for each in realm.played if (each.word("dragon"), each.word("zone")) == (kind, zone)]

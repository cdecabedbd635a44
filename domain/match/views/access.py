"""Who may see a match at all, and as which viewer."""

import hmac
import secrets

from domain.match.dispute import OPERATOR, DisputeStatus
from domain.match.entries import Status
from domain.match.match import Match
from domain.shared.messages import say
from domain.shared.refusal import Code, Refusal
from domain.shared.words import quoted
from domain.table.visibility import Sight, Viewer


def new_invite() -> str:
    return secrets.token_hex(12)


def no_such_match(match_id: object) -> Refusal:
    """The same words for a private match as for one that does not exist."""
    return Refusal(say("there is no match {id} that you may see", id=quoted(str(match_id))), Code.NOT_FOUND)


def admits(match: Match, player: str | None, invite: str | None) -> bool:
    """A private match stays private for ever, to all but its people and those who hold its code."""
    if not match.terms.private or player in match.people or player == OPERATOR:
        return True
    code = match.setup.invite
    typed = (invite or "").strip().lower()
    return code is not None and typed.isascii() and hmac.compare_digest(typed, code)


def invite_for(match: Match, player: str | None) -> str | None:
    is_host = player is not None and (player == match.setup.creator or match.seat_of(player) is not None)
    return match.setup.invite if is_host else None


def own_viewer(match: Match, player: str | None) -> Viewer:
    """At a physical table the server knows no hidden card, so nobody sees any."""
    return Viewer(None, Sight.SCRIBE) if player and player == match.scribe else Viewer(match.seat_of(player))


def viewer_for(match: Match, player: str | None, seat: int | None = None, open_cards: bool = False) -> Viewer:
    """The viewer that a player asks to be: by default their own seat, or else a spectator."""
    own = match.seat_of(player)
    if seat is not None:
        match.check_seat(seat)
    if match.scribe is not None:
        return own_viewer(match, player)._replace(seat=seat if player == match.scribe else None)
    dispute = match.open_dispute
    if dispute is not None and dispute.status is DisputeStatus.REFERRED and match.is_official(player):
        return Viewer(None if open_cards else seat, Sight.HANDS)
    if seat in (None, own) and not open_cards:
        return Viewer(own)
    if match.status is not Status.SEALED:
        raise Refusal("other seats' cards stay hidden until the match is sealed", Code.FORBIDDEN)
    return Viewer(own if seat is None else seat, Sight.OPEN if open_cards else Sight.OWN)

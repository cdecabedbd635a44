"""A verdict in words, for a club's arbiter."""

from collections.abc import Iterator
from typing import Any

from application.evidence.verdict import Caution, Doubt, Fault, ReceiptVerdict, Verdict
from domain.shared.languages import Language
from domain.shared.messages import Filler, Words, each_of, plural, say
from domain.shared.words import quoted
from domain.table.explaining.lexicon import lexicon_of
from domain.table.explaining.scene import Scene
from domain.table.game import Game
from domain.table.state import Outcome

_ACTS = {
    "resign": say("resignation"),
    "offer_draw": say("offer of a draw"),
    "answer_draw": say("consent to a draw"),
    "raise_dispute": say("request to go back"),
    "answer_dispute": say("consent to go back"),
    "withdraw_dispute": say("withdrawal of a dispute"),
    "accept_result": say("acceptance of the result"),
}


class Teller:
    """Names are quoted, so that none can pass for the verdict's own words."""

    def __init__(self, verdict: Verdict, game: Game[Any], language: Language) -> None:
        self._verdict = verdict
        self._lexicon = lexicon_of(game)
        self._scene = Scene(self._lexicon, language)

    def headline(self) -> str:
        verdict = self._verdict
        if verdict.fault is not None:
            return self._scene.text(say("NOT SOUND: {why}", why=self._fault()))
        return self._scene.text(
            say(
                "sound. {game} match {id}, {entries}, {moves}.",
                game=verdict.game,
                id=verdict.match,
                entries=plural("{count} entry", "{count} entries", verdict.entries),
                moves=plural("{count} move", "{count} moves", verdict.moves),
            )
        )

    def details(self) -> list[str]:
        return [self._scene.text(line) for line in self._details()]

    def warning(self, caution: Caution) -> str:
        return self._scene.text(self._warning(caution))

    def _details(self) -> Iterator[Words]:
        verdict = self._verdict
        yield say("Players: {names}.", names=each_of(self._name(seat.seat) for seat in verdict.seats))
        if verdict.outcome is not None:
            yield say("Result: {result}.", result=self._result(verdict.outcome))
        if verdict.trusted:
            yield say(
                "Signed by the key {id}, which is one of those that you gave.", id=str(verdict.signed_by)
            )
        elif verdict.signed_by is not None and verdict.fault is not Fault.UNTRUSTED:
            yield say("Signed by the key {id}. Only --key shows whose that is.", id=verdict.signed_by)
        yield from self._countersignatures()
        if vouched := [each.version or 0 for each in verdict.receipts if each.fault is None]:
            yield say("Your receipt vouches for it up to version {version}.", version=max(vouched))
        yield from (say("Warning: {warning}", warning=self._warning(each)) for each in verdict.warnings)
        yield say("Last receipt: {receipt}", receipt=verdict.receipt)

    def _countersignatures(self) -> Iterator[Words]:
        for seat in self._verdict.seats:
            name = self._name(seat.seat)
            if seat.countersigned:
                yield say("{name} countersigned the result, with the key {id}.", name=name, id=str(seat.key))
            elif seat.key is not None:
                yield say("{name} has a key, and did not countersign the result.", name=name)
            elif seat.player is not None:
                yield say("{name} has no key, and so signed nothing.", name=name)

    def _fault(self) -> Words:
        verdict = self._verdict
        if verdict.fault is not Fault.UNTRUSTED:
            return _contradiction(next(each for each in verdict.receipts if each.fault is verdict.fault))
        if verdict.signed_by is None:
            return say("it is unsigned, and --key requires a signature")
        return say(
            "it is signed by the key {id}, which is not among those that you gave. If the server has changed "
            "its key since you fetched them, fetch them again",
            id=verdict.signed_by,
        )

    def _warning(self, caution: Caution) -> Words:
        version = caution.version or 0
        match caution:
            case Caution(code=Doubt.UNSIGNED_RECORD):
                return say("the record is unsigned. Anyone could have made it, or changed its names.")
            case Caution(code=Doubt.SCRIBES_WORD):
                return say(
                    "this was played at a physical table. The names, the moves, the cards and the dice are only "
                    "the word of its scribe, {name}.",
                    name=quoted(self._verdict.scribe or ""),
                )
            case Caution(code=Doubt.NOT_DEALT):
                return say("this match was simulated, or began from a table that its creator set up.")
            case Caution(code=Doubt.FORKED):
                return say(
                    "this match was not dealt. Its first table is said to be that of version {version} of the "
                    "match {id}, whose receipt is {receipt}.",
                    version=caution.version or 0,
                    id=caution.source or "",
                    receipt=caution.receipt or "",
                )
            case Caution(code=Doubt.NO_ENTROPY, seat=int(seat)):
                return say(
                    "{name} gave no entropy, and so relied on the others for a fair deal.",
                    name=self._name(seat),
                )
            case Caution(code=Doubt.UNSIGNED_CONCESSION, seat=int(seat), command=str(command)):
                return say(
                    "the {act} at version {version} is in the name of {name}, whose key did not sign it.",
                    act=_ACTS[command],
                    version=version,
                    name=self._name(seat),
                )
            case Caution(earlier=Outcome() as earlier, after_receipt=int(kept)):
                return say(
                    "the result changed at version {version}, after your receipt of version {kept}. "
                    "Until then, {result}.",
                    version=version,
                    kept=kept,
                    result=self._result(earlier),
                )
            case Caution(earlier=Outcome() as earlier):
                return say(
                    "the result changed at version {version}. Until then, {result}.",
                    version=version,
                    result=self._result(earlier),
                )
        return say("no seat gave entropy, so the server alone chose every card and die.")

    def _result(self, outcome: Outcome) -> Words:
        reason = self._lexicon.name_of(outcome.reason)
        if not outcome.winners:
            return say("nobody won ({reason})", reason=reason)
        names = each_of(map(self._name, outcome.winners))
        return plural(
            "{names} won ({reason})",
            "{names} shared the win ({reason})",
            len(outcome.winners),
            names=names,
            reason=reason,
        )

    def _name(self, number: int) -> Filler:
        seat = self._verdict.seats[number]
        who = quoted(seat.name) if seat.name else say("a bot") if seat.bot else say("nobody")
        return say("{who} in seat {number}", who=who, number=number)


def _contradiction(kept: ReceiptVerdict) -> Words:
    if kept.fault is Fault.TWO_STORIES:
        return say(
            "the server told two stories. It signed the receipt {receipt} for version {version}, and it signed "
            "this record, which contradicts that. The two together are the proof",
            receipt=kept.receipt,
            version=kept.version or 0,
        )
    if kept.fault is Fault.OTHER_MATCH:
        return say("the receipt {receipt} is of another match", receipt=kept.receipt)
    if kept.signed_by is None:
        return say("the receipt {receipt} is not in its chain", receipt=kept.receipt)
    return say(
        "the receipt {receipt} is not in its chain. The key {id} signed that receipt, and not this record",
        receipt=kept.receipt,
        id=kept.signed_by,
    )

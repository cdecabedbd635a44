"""What happens on the dragon, and who hears of it."""

from collections.abc import Callable, Mapping
from typing import Annotated

from domain.games.dede.content.cards import CARDS
from domain.games.dede.content.commands import Command
from domain.games.dede.content.figures import EYE_BONUS
from domain.games.dede.content.names import a_dragon, coins, dragons_of
from domain.games.dede.content.storms import STORMS
from domain.games.dede.content.trials import TRIALS_BY_NAME
from domain.games.dede.content.wares import WARES
from domain.table import (
    Fact,
    KindName,
    PieceName,
    Public,
    SeatName,
    SeenBy,
    SquareName,
    Words,
    each_of,
    plural,
    say,
    translated,
)

_HOLDS: Mapping[str, Callable[[Words], Words]] = {
    "prison": lambda unit: say("{unit} is locked in the prison.", unit=unit),
    "trap": lambda unit: say("{unit} is caught in the trap.", unit=unit),
    "sleep": lambda unit: say("{unit} falls asleep, which ends its move.", unit=unit),
    "snake": lambda unit: say("{unit} is bitten by a snake, and cannot move.", unit=unit),
    "nap": lambda unit: say("{unit} dozes off, and will miss a turn.", unit=unit),
    "web": lambda unit: say("{unit} is caught in a web, and cannot move.", unit=unit),
}
_CAUSES = {
    "death": say("the Death square"),
    "lightning": say("the lightning"),
    "teleport": say("the failed teleport"),
    "ambush": say("the ambush"),
    "vertigo": say("the vertigo"),
    "creator": say("the Creator"),
    "bridge": say("the fall from the bridge"),
    "dragon_nest": say("the nest"),
    "eye": say("the Eye"),
}
"""Of a death or an elimination, as the subject of a sentence. A combat has sentences of its own."""
_EYE_BOONS = {
    "gold": say("gold"),
    "card": say("a chance card"),
    "power": say("+{amount} to moves and combat", amount=EYE_BONUS),
}


class ColourTaken(Fact):
    seat: Public[int]
    colour: Public[str]

    def text(self) -> Words:
        return say("{seat} leads {dragons}.", seat=SeatName(self.seat), dragons=dragons_of(self.colour))


class _AboutAUnit(Fact):
    seat: Public[int]
    unit: Public[str]
    tag: Public[str]

    @property
    def who(self) -> PieceName:
        return PieceName(self.tag, self.unit, self.seat)


class UnitBorn(_AboutAUnit):
    def text(self) -> Words:
        return say("{unit} is born.", unit=self.who)


class UnitMoved(_AboutAUnit):
    """`path` is every square entered, the last one included."""

    origin: Public[str | None]
    path: Public[list[str]]

    def text(self) -> Words:
        return plural(
            "{unit} moves {count} step to {square}.",
            "{unit} moves {count} steps to {square}.",
            len(self.path),
            unit=self.who,
            square=SquareName(self.path[-1]),
        )


class MoveLost(_AboutAUnit):
    def text(self) -> Words:
        return say("{unit} has nowhere to stop, and stays where it is.", unit=self.who)


class ForkTaken(_AboutAUnit):
    fork: Public[str]
    towards: Public[str]

    def text(self) -> Words:
        return say(
            "At {fork}, the roll sends {unit} towards {square}.",
            fork=SquareName(self.fork),
            unit=self.who,
            square=SquareName(self.towards),
        )


class UnitPlaced(_AboutAUnit):
    square: Public[str]

    def text(self) -> Words:
        if self.square == "reserve":
            return say("{unit} goes back to the reserve.", unit=self.who)
        return say("{unit} is sent to {square}.", unit=self.who, square=SquareName(self.square))


class UnitHeld(_AboutAUnit):
    """`by` is `prison`, `trap`, `sleep`, `snake`, `nap` or `web`."""

    by: Public[str]

    def text(self) -> Words:
        return _HOLDS[self.by](self.who)


class UnitDied(_AboutAUnit):
    cause: Public[str]

    def text(self) -> Words:
        if self.cause == "combat":
            return say("{unit} dies in the combat.", unit=self.who)
        return say("{cause} kills {unit}.", cause=_CAUSES[self.cause], unit=self.who)


class UnitEliminated(_AboutAUnit):
    cause: Public[str]

    def text(self) -> Words:
        return say("{cause} eliminates {unit}.", cause=_CAUSES[self.cause], unit=self.who)


class UnitSpared(_AboutAUnit):
    cause: Public[str]

    def text(self) -> Words:
        if self.cause == "combat":
            return say("{unit} is protected, and survives the combat.", unit=self.who)
        return say("{cause} does no harm to {unit}.", cause=_CAUSES[self.cause], unit=self.who)


class CreatureAppeared(_AboutAUnit):
    def text(self) -> Words:
        return say("{unit} appears.", unit=self.who)


class CreatureLeft(_AboutAUnit):
    def text(self) -> Words:
        return say("{unit} has lost its controller, and goes home.", unit=self.who)


class PawnExited(_AboutAUnit):
    bonus: Public[int]

    def text(self) -> Words:
        if self.bonus:
            return say(
                "{unit} goes out by the door, and leaves a bonus of +{bonus}.",
                unit=self.who,
                bonus=self.bonus,
            )
        return say("{unit} goes out by the door.", unit=self.who)


class DragonReturned(Fact):
    """`source` is the zone that it came from."""

    seat: Public[int]
    unit: Public[str]
    source: Public[str]

    def text(self) -> Words:
        seat, dragon = SeatName(self.seat), a_dragon(self.unit)
        if self.source == "exited":
            return say(
                "{seat} has no pawn left to run, so {dragon} that had exited returns to the reserve.",
                seat=seat,
                dragon=dragon,
            )
        return say("{seat} brings {dragon} back from elimination to the reserve.", seat=seat, dragon=dragon)


class CombatFought(Fact):
    seat: Public[int]
    attacker: Public[str]
    defender: Public[str]
    attack: Public[int]
    defence: Public[int]

    def text(self) -> Words:
        return self.with_totals(self.attack, self.defence)

    def with_totals(self, attack: Words | int, defence: Words | int) -> Words:
        if self.attack == self.defence:
            result = say("loses the tie, {attack} against {defence}", attack=attack, defence=defence)
        elif self.attack > self.defence:
            result = say("wins, {attack} against {defence}", attack=attack, defence=defence)
        else:
            result = say("loses, {attack} against {defence}", attack=attack, defence=defence)
        return say(
            "{attacker} attacks {defender} and {result}.",
            attacker=PieceName(self.attacker, seat=self.seat),
            defender=PieceName(self.defender),
            result=result,
        )


class GoldChanged(Fact):
    seat: Public[int]
    amount: Public[int]

    def text(self) -> Words:
        seat, gold = SeatName(self.seat), coins(abs(self.amount))
        if self.amount > 0:
            return say("{seat} gains {gold}.", seat=seat, gold=gold)
        return say("{seat} loses {gold}.", seat=seat, gold=gold)


class CardRevealed(Fact):
    seat: Public[int]
    card: Public[str]

    def text(self) -> Words:
        card = CARDS[self.card]
        return say(
            '{seat} draws {card}, which reads: "{text}"',
            seat=SeatName(self.seat),
            card=card.named,
            text=card.text,
        )


class SecretDrawn(Fact):
    seat: Public[int]
    card: Annotated[str | None, SeenBy("seat")]

    def text(self) -> Words:
        if self.card:
            return say(
                "{seat} draws {card}, and keeps it secret.",
                seat=SeatName(self.seat),
                card=KindName(self.card),
            )
        return say("{seat} draws a secret card.", seat=SeatName(self.seat))


class CardPlayed(Fact):
    seat: Public[int]
    card: Public[str]

    def text(self) -> Words:
        card = CARDS[self.card]
        return say("{seat} plays {card}: {text}", seat=SeatName(self.seat), card=card.named, text=card.text)


class CardsBalanced(Fact):
    seat: Public[int]
    giver: Public[int]
    count: Public[int]
    cards: Annotated[list[str] | None, SeenBy("seat", "giver")]

    def text(self) -> Words:
        unnamed = plural("{count} secret card", "{count} secret cards", self.count)
        cards = each_of(map(KindName, self.cards)) if self.cards else unnamed
        return say(
            "{giver} gives {cards} to {seat}.",
            giver=SeatName(self.giver),
            cards=cards,
            seat=SeatName(self.seat),
        )


class VisionHad(Fact):
    seat: Public[int]
    count: Public[int]
    cards: Annotated[list[str] | None, SeenBy("seat")]

    def text(self) -> Words:
        seat = SeatName(self.seat)
        if not self.count:
            return say("{seat} has a vision, but sees no card.", seat=seat)
        top = plural("the top card", "the top {count} cards", self.count)
        if self.cards:
            return say(
                "{seat} sees {top} in a vision: {cards}.",
                seat=seat,
                top=top,
                cards=each_of(map(KindName, self.cards)),
            )
        return say("{seat} sees {top} in a vision.", seat=seat, top=top)


class TrapChanged(Fact):
    seat: Public[int]
    square: Public[str]
    armed: Public[bool]

    def text(self) -> Words:
        seat, square = SeatName(self.seat), SquareName(self.square)
        if self.armed:
            return say("{seat} arms {square}.", seat=seat, square=square)
        return say("{square}, which {seat} had armed, is disarmed.", seat=seat, square=square)


class StormRaised(Fact):
    seat: Public[int]
    use: Public[str]
    square: Public[str]

    def text(self) -> Words:
        storm = STORMS[self.use]
        return say(
            "{seat} calls {storm} down on {square}. {text}",
            seat=SeatName(self.seat),
            storm=storm.name,
            square=SquareName(self.square),
            text=storm.text,
        )


class AllianceMade(Fact):
    seat: Public[int]
    ally: Public[int]

    def text(self) -> Words:
        return say("{seat} and {ally} are allies.", seat=SeatName(self.seat), ally=SeatName(self.ally))


class BonusExtinguished(Fact):
    seat: Public[int]
    bonus: Public[int]

    def text(self) -> Words:
        return say("{seat} loses their exit bonus of +{bonus}.", seat=SeatName(self.seat), bonus=self.bonus)


class BoonChosen(Fact):
    """`source` is `eye`, `magic` or `shop`."""

    seat: Public[int]
    source: Public[str]
    boon: Public[str]

    def text(self) -> Words:
        seat = SeatName(self.seat)
        if self.source == "shop":
            return say("{seat} buys {ware}.", seat=seat, ware=WARES[self.boon].wording)
        if self.source == "magic":
            return say("{seat} turns Magic into a {kind} square.", seat=seat, kind=KindName(self.boon))
        return say("{seat} takes {boon} from the Eye.", seat=seat, boon=_EYE_BOONS[self.boon])


class CommandGiven(Fact):
    seat: Public[int]
    command: Public[int]

    def text(self) -> Words:
        return say(
            "The Creator gives {seat} command {number}: {text}",
            seat=SeatName(self.seat),
            number=self.command,
            text=translated(Command(self.command).text),
        )


class TrialSet(Fact):
    seat: Public[int]
    trial: Public[str]

    def text(self) -> Words:
        trial = TRIALS_BY_NAME[self.trial]
        return say(
            '{seat} faces the trial "{trial}", and must {demand}.',
            seat=SeatName(self.seat),
            trial=trial.title,
            demand=trial.demand,
        )


class TrialEnded(Fact):
    """Besides the ten trials, `trial` may be `key` or `perseverance`."""

    seat: Public[int]
    trial: Public[str]
    passed: Public[bool]

    def text(self) -> Words:
        seat = SeatName(self.seat)
        if self.trial == "key":
            return say("{seat} opens the door with the Key.", seat=seat)
        if self.trial == "perseverance":
            return say("{seat} has persevered, and the door opens with no trial.", seat=seat)
        trial = TRIALS_BY_NAME[self.trial].title
        if self.passed:
            return say('{seat} passes the trial "{trial}".', seat=seat, trial=trial)
        return say('{seat} fails the trial "{trial}".', seat=seat, trial=trial)


class TurnPassed(Fact):
    seat: Public[int]

    def text(self) -> Words:
        return say("{seat} cannot move, and passes.", seat=SeatName(self.seat))


class PeopleOut(Fact):
    seat: Public[int]

    def text(self) -> Words:
        return say("{seat} is out of the game.", seat=SeatName(self.seat))

"""What happens on the dragon, and who hears of it."""

from typing import Annotated

from domain.games.dede.content.cards import CARDS
from domain.games.dede.content.commands import Command
from domain.table import Fact, Public, SeenBy, counted, listed


def _words(name: str) -> str:
    return name.replace("_", " ")


class ColourTaken(Fact):
    seat: Public[int]
    colour: Public[str]

    def text(self) -> str:
        return f"Seat {self.seat} leads the {self.colour} dragons."


class _AboutAUnit(Fact):
    seat: Public[int]
    unit: Public[str]
    tag: Public[str]

    @property
    def who(self) -> str:
        return f"Seat {self.seat}'s {self.unit} {self.tag}".strip()


class UnitBorn(_AboutAUnit):
    def text(self) -> str:
        return f"{self.who} is born."


class UnitMoved(_AboutAUnit):
    """`path` is every square entered, the last one included."""

    origin: Public[str | None]
    path: Public[list[str]]

    def text(self) -> str:
        return f"{self.who} moves {counted(len(self.path), 'square')} to {self.path[-1]}."


class MoveLost(_AboutAUnit):
    def text(self) -> str:
        return f"{self.who} has nowhere to stop, and stays where it is."


class ForkTaken(_AboutAUnit):
    fork: Public[str]
    towards: Public[str]

    def text(self) -> str:
        return f"The fork at {self.fork} leads towards {self.towards}."


class UnitPlaced(_AboutAUnit):
    square: Public[str]

    def text(self) -> str:
        return f"{self.who} is sent to {self.square}."


class UnitHeld(_AboutAUnit):
    """`by` is `prison`, `trap`, `sleep`, `snake`, `nap` or `web`."""

    by: Public[str]

    def text(self) -> str:
        return f"{self.who} is held by the {self.by}."


class UnitDied(_AboutAUnit):
    cause: Public[str]

    def text(self) -> str:
        return f"{self.who} dies ({_words(self.cause)})."


class UnitEliminated(_AboutAUnit):
    cause: Public[str]

    def text(self) -> str:
        return f"{self.who} is eliminated ({_words(self.cause)})."


class UnitSpared(_AboutAUnit):
    cause: Public[str]

    def text(self) -> str:
        return f"{self.who} is unharmed ({_words(self.cause)})."


class CreatureAppeared(_AboutAUnit):
    def text(self) -> str:
        return f"{self.who} appears."


class CreatureLeft(_AboutAUnit):
    def text(self) -> str:
        return f"{self.who} has lost its controller, and goes home."


class PawnExited(_AboutAUnit):
    bonus: Public[int]

    def text(self) -> str:
        return (
            f"{self.who} goes out by the door{f', and leaves a bonus of +{self.bonus}' * bool(self.bonus)}."
        )


class DragonReturned(Fact):
    """`source` is the zone that it came from."""

    seat: Public[int]
    unit: Public[str]
    source: Public[str]

    def text(self) -> str:
        return f"An {self.source} {self.unit} of seat {self.seat} returns to the reserve."


class CombatFought(Fact):
    seat: Public[int]
    attacker: Public[str]
    defender: Public[str]
    attack: Public[int]
    defence: Public[int]

    def text(self) -> str:
        result = "wins" if self.attack > self.defence else "loses"
        return f"{self.attacker} attacks {self.defender} and {result}, {self.attack} against {self.defence}."


class GoldChanged(Fact):
    seat: Public[int]
    amount: Public[int]

    def text(self) -> str:
        return f"Seat {self.seat} {'gains' if self.amount > 0 else 'loses'} {abs(self.amount)} gold."


class CardRevealed(Fact):
    seat: Public[int]
    card: Public[str]

    def text(self) -> str:
        return f"Seat {self.seat} draws {CARDS[self.card].name}: {CARDS[self.card].text}"


class SecretDrawn(Fact):
    seat: Public[int]
    card: Annotated[str | None, SeenBy("seat")]

    def text(self) -> str:
        return f"Seat {self.seat} keeps {CARDS[self.card].name if self.card else 'a secret card'}."


class CardPlayed(Fact):
    seat: Public[int]
    card: Public[str]

    def text(self) -> str:
        return f"Seat {self.seat} plays {CARDS[self.card].name}: {CARDS[self.card].text}"


class CardsBalanced(Fact):
    seat: Public[int]
    giver: Public[int]
    count: Public[int]
    cards: Annotated[list[str] | None, SeenBy("seat", "giver")]

    def text(self) -> str:
        cards = listed(CARDS[kind].name for kind in self.cards) if self.cards else counted(self.count, "card")
        return f"Seat {self.giver} gives seat {self.seat} {cards}."


class VisionHad(Fact):
    seat: Public[int]
    count: Public[int]
    cards: Annotated[list[str] | None, SeenBy("seat")]

    def text(self) -> str:
        cards = f": {listed(CARDS[kind].name for kind in self.cards)}" if self.cards else ""
        return f"Seat {self.seat} has a vision of the top {counted(self.count, 'card')}{cards}."


class TrapChanged(Fact):
    seat: Public[int]
    square: Public[str]
    armed: Public[bool]

    def text(self) -> str:
        return f"Seat {self.seat}'s trap at {self.square} is {'armed' if self.armed else 'disarmed'}."


class StormRaised(Fact):
    seat: Public[int]
    use: Public[str]
    square: Public[str]

    def text(self) -> str:
        return f"Seat {self.seat} calls {self.use} down on {self.square}."


class AllianceMade(Fact):
    seat: Public[int]
    ally: Public[int]

    def text(self) -> str:
        return f"Seats {self.seat} and {self.ally} are allies."


class BonusExtinguished(Fact):
    seat: Public[int]
    bonus: Public[int]

    def text(self) -> str:
        return f"Seat {self.seat} loses its exit bonus of +{self.bonus}."


class BoonChosen(Fact):
    """`source` is `eye`, `magic` or `shop`."""

    seat: Public[int]
    source: Public[str]
    boon: Public[str]

    def text(self) -> str:
        return f"Seat {self.seat} takes {self.boon} from the {self.source}."


class CommandGiven(Fact):
    seat: Public[int]
    command: Public[int]

    def text(self) -> str:
        return f"The Creator commands seat {self.seat}: {Command(self.command).text}"


class TrialSet(Fact):
    seat: Public[int]
    trial: Public[str]

    def text(self) -> str:
        return f"Seat {self.seat}'s trial at the door is: {_words(self.trial)}."


class TrialEnded(Fact):
    """Besides the ten trials, `trial` may be `key` or `perseverance`."""

    seat: Public[int]
    trial: Public[str]
    passed: Public[bool]

    def text(self) -> str:
        return f"Seat {self.seat} {'passes' if self.passed else 'fails'} at the door ({_words(self.trial)})."


class TurnPassed(Fact):
    seat: Public[int]

    def text(self) -> str:
        return f"Seat {self.seat} cannot move, and passes."


class PeopleOut(Fact):
    seat: Public[int]

    def text(self) -> str:
        return f"Seat {self.seat} is out of the game."

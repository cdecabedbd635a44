"""What the facts of every game have in common."""

import strawberry

from api.schema.fields import JSON, field, from_game
from api.schema.tables import Phrase


@strawberry.interface(
    description="A fact's fields, typed. Each fact of each installed game has a type, named after both. "
    "A field that may be secret is null for whoever may not know it."
)
class FactDetails:
    name: str = field("As in `Fact.name`.")

    @classmethod
    def is_type_of(cls, *_: object) -> bool:
        """The interface has chosen the type already."""
        return True


@strawberry.type(description="A fact that its game no longer declares. `Fact.data` has its fields.")
class UndeclaredFact(FactDetails):
    pass


@strawberry.type(description="What happened, in the game's words.")
class Fact:
    name: str = field("Such as `dragon_raised` or `die_rolled`.")
    text: str = from_game("One sentence, worded from `data`.", "text")
    phrases: list[Phrase] = from_game("`text` in pieces.", "phrases")
    data: JSON = field("The fields that the viewer may know.")
    details: FactDetails = field("`data`, with a type for each fact.", lambda fact: fact)

"""What a match and a seat may choose before the deal."""

from typing import Annotated

from pydantic import Field, StrictBool, StrictInt

from domain.games.dede.board import COLOURS
from domain.games.dede.content.figures import DEFAULT_DRAGONS, FEWEST_DRAGONS, MOST_DRAGONS
from domain.table import Among, Options

OPTIONAL_RULES = ("gold_shop", "big_traps", "crowded_crossroads")


class HouseRules(Options):
    dragons: StrictInt = Field(
        DEFAULT_DRAGONS,
        ge=FEWEST_DRAGONS,
        le=MOST_DRAGONS,
        description="Dragons for each seat, the Chief included.",
    )
    gold_shop: StrictBool = Field(False, description="Gold buys speed, cards, births and recoveries.")
    big_traps: StrictBool = Field(False, description="A trap holds three units.")
    crowded_crossroads: StrictBool = Field(
        False, description="The fifth unit on the Crossroads fights everybody."
    )


class ColourChoice(Options):
    colour: Annotated[str | None, Among(COLOURS)] = Field(
        None, description="Your colour. By default, the first free one."
    )

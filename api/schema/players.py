"""A player. The value behind the type is the player's id."""

import strawberry
from strawberry import ID, Parent

from api.context import Info
from api.schema.fields import field, resolved


@strawberry.type(description="An account.")
class Player:
    id: ID = field("Never changes.", str)

    @resolved(str, "As the player typed it. Show it as text, never as markup.")
    @staticmethod
    async def name(player: Parent[str], info: Info) -> str:
        return await info.context.services.players.name_of(player)

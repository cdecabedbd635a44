"""A schema that uses each feature of Strawberry which the executor accepts."""

import asyncio
import enum
from collections.abc import AsyncGenerator
from datetime import date
from types import SimpleNamespace
from typing import Annotated, Generic, NewType, TypeVar

import graphql
import strawberry
from strawberry import relay
from strawberry.dataloader import DataLoader
from strawberry.extensions import FieldExtension
from strawberry.field_extensions import InputMutationExtension
from strawberry.permission import BasePermission, PermissionExtension
from strawberry.scalars import JSON
from strawberry.schema.config import StrawberryConfig
from strawberry.schema_directive import Location

from api.admission import Admission
from api.context import Context
from api.schema import fields
from api.schema.fields import field, resolved
from api.schema.players import Player

T = TypeVar("T")
Reversed = NewType("Reversed", str)
Vanishing = NewType("Vanishing", str)
SCALARS = {
    Reversed: strawberry.scalar(name="Reversed", serialize=lambda text: text[::-1], parse_value=str.upper),
    Vanishing: strawberry.scalar(name="Vanishing", serialize=lambda _: None),
}
EXTENSIONS = {"trace": 7}


def caller(name="ann"):
    """A context whose loader notes each batch, and whose `log` notes what resolvers did."""
    services = SimpleNamespace(admission=Admission(rate_limited=False), players=SimpleNamespace(revision=0))
    context = Context(services, "here", SimpleNamespace(player=SimpleNamespace(id=name)))
    context.log = []

    async def load(keys):
        context.log.append(sorted(keys))
        return [ValueError("no such number") if key < 0 else Number(value=key) for key in keys]

    context.loader = DataLoader(load)
    return context


async def later(value):
    await asyncio.sleep(0)
    return value


class IsAnn(BasePermission):
    message = "only Ann may"

    def has_permission(self, source, info, **arguments):
        return info.context.player_id == "ann"


class IsSmall(BasePermission):
    message = "too large"
    error_extensions = {"code": "TOO_LARGE", "most": 9}

    async def has_permission(self, source, info, **arguments):
        return arguments["n"] < 10


class Shout(FieldExtension):
    def resolve(self, next_, source, info, **arguments):
        return next_(source, info, **arguments).upper()

    async def resolve_async(self, next_, source, info, **arguments):
        return (await next_(source, info, **arguments)).upper()


class CallerInfo(strawberry.Info):
    @property
    def caller(self):
        return self.context.player_id


@strawberry.schema_directive(locations=[Location.FIELD_DEFINITION])
class Note:
    text: str


@strawberry.enum
class Suit(enum.Enum):
    HEARTS = 1
    SPADES = strawberry.enum_value(2, name="PIKES")


@strawberry.type
class Number:
    value: int
    hidden: strawberry.Private[int] = 5
    secret: str | None = strawberry.field(default="psst", permission_classes=[IsAnn])
    loud: str = strawberry.field(default="hi", extensions=[Shout()], directives=[Note(text="shouted")])

    @strawberry.field
    def plus_hidden(self) -> int:
        return self.value + self.hidden

    @strawberry.field
    def by_future(self, info: strawberry.Info, add: int) -> "Number":
        return info.context.loader.load(self.value + add)

    @strawberry.field
    async def by_coroutine(self, info: strawberry.Info, add: int) -> "Number | None":
        return await info.context.loader.load(self.value + add)

    @resolved(int, "", batched=True)
    async def batched(self, info: strawberry.Info):
        return (await info.context.loader.load(self.value)).value

    @resolved(int, "")
    async def sequential(self, info: strawberry.Info):
        return (await info.context.loader.load(self.value)).value

    @strawberry.field
    def about(self, info: strawberry.Info, word: str = "") -> JSON:
        return described(info)

    @strawberry.field
    def about_selection(self, info: strawberry.Info) -> "Box[str]":
        return Box.of(repr(info.selected_fields))


def described(info):
    readers = {
        "context": lambda: info.context.player_id,
        "field_name": lambda: info.field_name,
        "get_argument_definition": lambda: info.get_argument_definition("word").python_name,
        "input_extensions": lambda: info.input_extensions,
        "operation": lambda: graphql.print_ast(info.operation),
        "path": lambda: repr(info.path),
        "python_name": lambda: info.python_name,
        "query": lambda: info.query,
        "return_type": lambda: repr(info.return_type),
        "root_value": lambda: repr(info.root_value),
        "schema": lambda: info.schema is SCHEMA,
        "selected_fields": lambda: repr(info.selected_fields),
        "variable_values": lambda: info.variable_values,
    }
    assert set(readers) == {name for name in vars(strawberry.Info) if not name.startswith("_")}
    return {"caller": info.caller, **{name: read() for name, read in readers.items()}}


@strawberry.type
class Box(Generic[T]):
    item: T
    twice: str = field("", lambda box: f"{box.item}{box.item}")

    @classmethod
    def of(cls, item):
        return cls(item=item, twice=None)


@strawberry.interface
class Pet:
    name: str

    @strawberry.field
    def friend(self) -> "Pet":
        return self


@strawberry.type
class Cat(Pet):
    lives: int = 9


@strawberry.type
class Dog(Pet):
    @classmethod
    def is_type_of(cls, value, info):
        return isinstance(value, Dog) or getattr(value, "barks", False)


@strawberry.interface
class Tile:
    side: int

    @classmethod
    async def resolve_type(cls, value, info, abstract):
        return "Square" if value.side else "Cat"


@strawberry.type
class Square(Tile):
    pass


@strawberry.type
class Fruit(relay.Node):
    code: relay.NodeID[int]

    @classmethod
    def resolve_nodes(cls, *, info, node_ids, required=False):
        return [Fruit(code=int(each)) for each in node_ids]


@strawberry.type
class Odd:
    """Attributes that hold what a resolver more often returns."""

    text: str | None = None
    number: Number | None = None
    numbers: list[int | None] | None = None
    vanishing: Vanishing | None = None


@strawberry.input
class Search:
    limit: int = 3
    tags: list[str] = strawberry.field(default_factory=lambda: ["new"])
    unset: str | None = strawberry.UNSET
    maybe: strawberry.Maybe[str] = None


@strawberry.input(one_of=True)
class Either:
    left: strawberry.Maybe[int]
    right: strawberry.Maybe[str]


async def count_to(end):
    for number in range(end):
        yield number


class Countdown:
    """An asynchronous iterator that is no generator, and so cannot be closed."""

    def __init__(self, start):
        self.left = start

    def __aiter__(self):
        return self

    async def __anext__(self):
        if not self.left:
            raise StopAsyncIteration
        self.left -= 1
        return self.left


ODD = {
    "exception": lambda: Odd(text=ValueError("no"), number=ValueError("no"), numbers=[1, ValueError("no")]),
    "awaitable": lambda: Odd(text=later("a"), number=later(Number(value=1)), numbers=[later(1), 2]),
    "undefined": lambda: Odd(text=graphql.Undefined, number=graphql.Undefined, numbers=graphql.Undefined),
    "generator": lambda: Odd(numbers=(each for each in (1, "x", 3))),
    "async iterable": lambda: Odd(numbers=count_to(3)),
    "no list": lambda: Odd(numbers="12"),
    "vanishing": lambda: Odd(vanishing="gone"),
}


@strawberry.type
class Query:
    node: relay.Node = relay.node()

    @strawberry.field(permission_classes=[IsAnn])
    def guarded(self, info: strawberry.Info, word: str) -> str | None:
        return word

    @resolved(int | None, "", permission_classes=[IsSmall])
    async def small(self, info: strawberry.Info, n: int):
        return n

    @strawberry.field(extensions=[PermissionExtension([IsAnn()], fail_silently=True)])
    def silent(self, info: strawberry.Info, word: str) -> list[str]:
        return [word]

    @strawberry.field(extensions=[Shout()])
    async def shout(self, info: strawberry.Info, word: str) -> str:
        return word

    @strawberry.field
    def numbers(self, upto: int = 3) -> list[Number | None]:
        return [Number(value=value) for value in range(upto)]

    @strawberry.field
    def number(self, info: strawberry.Info, n: int) -> Number:
        return info.context.loader.load(n)

    @strawberry.field
    def loaded(self, info: strawberry.Info) -> list[Number | None]:
        return [info.context.loader.load(key) for key in (1, -1, 2)]

    @strawberry.field
    def pets(self) -> list[Pet | None]:
        row = SimpleNamespace(name="Row", lives=1)
        barking, stray = SimpleNamespace(name="Rex", barks=True), SimpleNamespace(name="?")
        return [Cat(name="Tom"), Dog(name="Fido"), barking, strawberry.cast(Cat, row), stray]

    @strawberry.field
    def dog(self) -> Dog | None:
        return Cat(name="Tom")

    @strawberry.field
    def tiles(self) -> list[Tile | None]:
        return [Square(side=2), Square(side=0)]

    @strawberry.field
    def things(self) -> list[Annotated[Number | Box[int], strawberry.union("Thing")] | None]:
        return [Number(value=1), Box.of(2), strawberry.cast(Number, SimpleNamespace(value=3)), "neither"]

    @strawberry.field
    def recast(self) -> Annotated[Cat | Player, strawberry.union("Recast")]:
        return strawberry.cast(Player, Cat(name="Tom"))

    @strawberry.field
    def lazy(self) -> Annotated["Player", strawberry.lazy("api.schema.players")]:
        return "ann"

    @strawberry.field
    def suit(self, info: strawberry.Info, suit: Suit = Suit.SPADES) -> Suit:
        return suit

    @strawberry.field
    def scalars(self, info: strawberry.Info, text: Reversed, day: date) -> Reversed:
        return f"{text} {day.year}"

    @strawberry.field
    def echo(self, value: JSON) -> JSON:
        return value

    @strawberry.field
    def grid(self) -> list[list[Number]]:
        return [[Number(value=1)], []]

    @strawberry.field
    def given(
        self,
        info: strawberry.Info,
        unset: str | None = strawberry.UNSET,
        maybe: strawberry.Maybe[str] = None,
        id: relay.GlobalID | None = None,
        renamed: Annotated[int, strawberry.argument(name="n")] = 4,
        search: Search | None = None,
        either: Either | None = None,
    ) -> str:
        return repr((unset, maybe, id, renamed, search, either))

    @strawberry.field
    def appended(self, info: strawberry.Info, word: str, words: list[str] = []) -> list[str]:  # noqa: B006
        words.append(word)
        return words

    @strawberry.field
    def other_names(self, about: strawberry.Info, root, word: str) -> str:
        return f"{about.field_name} {root} {word}"

    @strawberry.field
    def odd(self, case: str) -> Odd:
        return ODD[case]()

    @strawberry.field
    def returned_error(self) -> str | None:
        return ValueError("returned, not raised")

    @relay.connection(relay.ListConnection[Fruit])
    def fruits(self) -> list[Fruit]:
        return [Fruit(code=code) for code in range(5)]


@strawberry.type
class Mutation:
    @strawberry.mutation
    async def note(self, info: strawberry.Info, n: int) -> Number:
        info.context.log.append(f"note {n}")
        return await later(Number(value=n))

    @strawberry.mutation(extensions=[InputMutationExtension()])
    def rename(self, info: strawberry.Info, name: str) -> str:
        return name


EVENTS = [Number(value=1), Number(value=2)]
"""Every subscriber is sent these very objects, as the subscribers of a match are."""


@strawberry.type
class Subscription:
    @strawberry.subscription
    async def numbers(self, info: strawberry.Info, upto: int = 2) -> AsyncGenerator[Number, None]:
        try:
            for event in EVENTS[:upto]:
                yield event
        finally:
            info.context.log.append("closed")

    @strawberry.subscription(permission_classes=[IsAnn])
    async def guarded(self, info: strawberry.Info, upto: int) -> AsyncGenerator[int, None]:
        yield upto

    @strawberry.subscription(graphql_type=int)
    def countdown(self):
        return Countdown(2)

    @strawberry.subscription
    async def faulty(self) -> AsyncGenerator[int | None, None]:
        yield ValueError("yielded")
        yield None
        yield 1


SCHEMA = strawberry.Schema(
    Query,
    Mutation,
    Subscription,
    types=[Cat, Dog, Square],
    config=StrawberryConfig(scalar_map=SCALARS | fields.SCALARS, info_class=CallerInfo),
)
WORD = "query ($word: String!) "

"""The GraphQL schema.

Its classes only declare types. The values behind them are the application's own objects, which have
already been reduced to what the caller may see, so a field needs a resolver only where the two differ.
"""

import strawberry
from strawberry.schema.config import StrawberryConfig

from api.schema.fields import SCALARS
from api.schema.mutations import Mutation
from api.schema.queries import Query
from api.schema.subscriptions import Subscription

schema = strawberry.Schema(Query, Mutation, Subscription, config=StrawberryConfig(scalar_map=SCALARS))
executable_schema = schema._schema
"""The graphql-core schema that Strawberry builds, which is what `api.execution` runs."""

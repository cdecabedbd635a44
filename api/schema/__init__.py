"""The GraphQL schema.

Its classes only declare types. The values behind them are the application's own objects, which have
already been reduced to what the caller may see, so a field needs a resolver only where the two differ.
"""

from strawberry.schema.config import StrawberryConfig

from api.gateway import Gateway
from api.schema.fields import SCALARS
from api.schema.mutations import Mutation
from api.schema.queries import Query
from api.schema.subscriptions import Subscription

schema = Gateway(Query, Mutation, Subscription, config=StrawberryConfig(scalar_map=SCALARS))

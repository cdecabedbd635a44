"""What one client may ask of the server. docs/operations.md states each of these."""

from typing import NamedTuple

LARGEST_MESSAGE = 256 * 1024
"""In bytes: an HTTP body, or a websocket frame."""
DEEPEST_JSON = 32

MOST_TOKENS = 2000
DEEPEST_SELECTION = 20
MOST_ALIASES = 50
MOST_FIELDS = 1000
"""With fragments spread out. This and the two above are checked before validation, whose cost they bound."""
MOST_COMPARISONS = 25_000
"""Validation compares each pair of fields that have one name in one selection."""
HIGHEST_COST = 2_000_000
"""In the units of api/execution/costs.py: about one for each value in the answer."""
HEAVY_COST = 50_000
HEAVY_BYTES = 256 * 1024
HEAVY_AT_ONCE = 2
"""Operations that cost HEAVY_COST or more, or whose answer grows past HEAVY_BYTES, wait for one of this many slots."""
LARGEST_ANSWER = 24 * 1024 * 1024
"""In bytes, besides its longest record. It is checked as the answer grows."""
LONGEST_ANSWER_SECONDS = 20
"""Of work, not of waiting. A small answer can be slow, such as the blocked moves of a thousand crowded tables."""

LONGEST_WAIT_OF_A_COMMAND = 9
"""In seconds, for the store: from the command's arrival to its answer."""

MOST_PERSISTED_BYTES = 4 * 1024 * 1024
"""Of the documents that a process keeps for clients which send only a hash."""

MOST_OPERATIONS_ON_A_SOCKET = 100
MOST_SUBSCRIPTIONS_OF_A_PLAYER = 200
MOST_SUBSCRIPTIONS_OF_AN_ADDRESS = 2000
"""For spectators with no token."""
MOST_SOCKETS_OF_AN_ADDRESS = 4000

SECONDS_TO_SEND_A_REQUEST = 10
"""For a new socket's `connection_init`, or a request's body."""
SECONDS_TO_READ_A_MESSAGE = 10
"""A client whose buffers stay full for this long is dropped. A subscriber can resume from its last version."""
MOST_UNREAD_BYTES = 96 * 1024 * 1024
"""Waiting in one process for all its clients together. Past this, the slowest are dropped at once."""


class Rate(NamedTuple):
    per_second: float
    burst: float


OPERATIONS_OF_A_PLAYER = Rate(200, 3000)
OPERATIONS_OF_AN_ADDRESS = Rate(1000, 10_000)
COST_OF_AN_ADDRESS = Rate(1_000_000, 20_000_000)
ACCOUNT_CHANGES_OF_AN_ADDRESS = Rate(1, 300)
REVIEWS_OF_AN_ADDRESS = Rate(0.05, 10)
"""Those that it sets going. Asking for one that is kept or under way does not count."""

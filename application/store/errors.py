"""How the store says no."""


class Conflict(Exception):
    """Another writer has stored that version of the aggregate."""


class Unavailable(Exception):
    """The store cannot be reached or written. A write that failed this way may have been committed."""


class ForeignAggregate(LookupError):
    """An event belongs to another type of aggregate than was asked for, or to one that this server does not know."""

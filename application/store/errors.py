"""How the store says no."""

from uuid import UUID


class Conflict(Exception):
    """The aggregate is not stored as it was when these events were decided: it has moved on, or the log went back."""


class Unavailable(Exception):
    """The store cannot be reached or written. A write that failed this way may have been committed."""


class NotReady(Exception):
    """What is worked out from the log, such as a read model, cannot give a whole answer yet. The message says why."""


class Damaged(ValueError):
    """An aggregate's stored events cannot be read, or do not follow from one another."""

    def __init__(self, type_name: str, aggregate_id: UUID, version: int, cause: object) -> None:
        self.subject = f"{type_name} {aggregate_id}"
        self.aggregate_id = aggregate_id
        self.version = version
        super().__init__(f"{self.subject} is damaged at version {version}: {str(cause)[:300]}")


class NewerFormat(ValueError):
    """A newer Ludolog stored this event. It is not damaged, so nothing may pass over it."""


class ForeignAggregate(LookupError):
    """An event belongs to another type of aggregate than was asked for, or to one that this server does not know."""

"""One thing that hands did at a physical table. A rewind takes these back, last first."""

from msgspec import Struct

from domain.table.state import Place


class Handling(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """With no `source` a piece came out of the box, and with no `target` it went back in."""

    source: Place | None = None
    target: Place | None = None
    kind: str | None = None
    """None if it was not seen."""
    tag: str = ""
    """That which it has in the target."""
    under: bool = False
    """Whether it went under a pile."""
    shuffled: Place | None = None
    """If this is set, nothing moved: that pile was shuffled."""

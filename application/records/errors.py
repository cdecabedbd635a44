"""The two ways in which a record can fail."""


class UnreadableRecord(Exception):
    """The file is not a record that this Ludolog can read, so nothing is known of its soundness."""


class UnsoundRecord(Exception):
    """The record was read, and is not what a fair match would have left."""

    def __init__(self, version: int, problem: str) -> None:
        super().__init__(f"version {version}: {problem}")
        self.version = version
        """The first bad version. A header that disagrees with the entries counts against version 1."""

"""Ludolog referees tabletop games and keeps a signed record of every match.

This package is the only public Python. Importing it loads no web or database library.
"""

from importlib.metadata import version

from application.records.errors import UnreadableRecord, UnsoundRecord
from ludolog._runtime.records import Record, read_record

__all__ = ["Record", "UnreadableRecord", "UnsoundRecord", "__version__", "read_record"]

__version__ = version("ludolog")

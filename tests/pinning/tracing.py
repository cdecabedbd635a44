"""Which lines of a game's rules run, so that the search can prefer matches that reach new ones."""

import inspect
import sys
from pathlib import Path


class LineTracer:
    """Collects `lines` within its `with` blocks. A function whose lines are all `known` is passed over."""

    def __init__(self, game, known=frozenset()):
        self.lines = set()
        self._folder = f"{Path(inspect.getfile(type(game))).parent}/"
        self._known = known
        self._unseen = {}

    def __enter__(self):
        self._before = sys.gettrace()
        sys.settrace(self._on_call)

    def __exit__(self, *_):
        sys.settrace(self._before)

    def _on_call(self, frame, event, argument):
        code = frame.f_code
        if not code.co_filename.startswith(self._folder):
            return None
        if (unseen := self._unseen.get(code)) is None:
            numbers = {number for _, _, number in code.co_lines() if number}
            body = numbers - {code.co_firstlineno} or numbers
            unseen = self._unseen[code] = {n for n in body if (code.co_filename, n) not in self._known}
        if not unseen:
            return None

        def on_line(frame, event, argument):
            if frame.f_lineno in unseen:
                unseen.remove(frame.f_lineno)
                self.lines.add((code.co_filename, frame.f_lineno))
            return on_line

        return on_line

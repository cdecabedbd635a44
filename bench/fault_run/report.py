"""What a run found, and its table."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

_HEADINGS = (
    "Fault",
    "Count",
    "Did not bite",
    "Longest answer",
    "Longest to resume",
    "Moves saved",
    "Problems",
)


@dataclass
class Verdict:
    """On one fault."""

    kind: str
    detail: str
    began: float
    seconds: float
    bit: bool
    longest_answer: float
    time_to_resume: float
    moves_saved: int = 0
    """Moves that were sent in time, and taken after their clock had run out."""
    problems: list[str] = field(default_factory=list)

    @property
    def summary(self) -> str:
        figures = f"answers within {self.longest_answer:.1f} s, play after {self.time_to_resume:.1f} s"
        return "; ".join([str(self), figures, *["did not bite"] * (not self.bit), *self.problems])

    def __str__(self) -> str:
        return f"{self.kind} for {self.seconds:.1f} s" + f" ({self.detail})" * bool(self.detail)


@dataclass
class Report:
    verdicts: list[Verdict] = field(default_factory=list)
    figures: Counter[str] = field(default_factory=Counter)
    other_problems: list[str] = field(default_factory=list)
    """Those that cannot be laid to one fault."""

    @property
    def problems(self) -> list[str]:
        return [
            f"{each}: {problem}" for each in self.verdicts for problem in each.problems
        ] + self.other_problems

    def add(self, other: "Report") -> None:
        self.verdicts += other.verdicts
        self.figures.update(other.figures)
        self.other_problems += other.other_problems

    def lines(self) -> Iterator[str]:
        yield from self.problems
        yield ""
        kinds = dict.fromkeys(verdict.kind for verdict in self.verdicts)
        rows = [_row(kind, [each for each in self.verdicts if each.kind == kind]) for kind in kinds]
        for row in (_HEADINGS, ["---"] * len(_HEADINGS), *rows, _row("All", self.verdicts)):
            cells = (cell.rjust(len(heading)) for cell, heading in zip(row[1:], _HEADINGS[1:], strict=True))
            yield f"| {row[0]:<19} | {' | '.join(cells)} |"
        yield ""
        yield from (f"{name}: {figure}" for name, figure in self.figures.items())
        yield f"problems: {len(self.problems)}"


def _row(name: str, verdicts: Sequence[Verdict]) -> Sequence[str]:
    return (
        name,
        str(sum(each.bit for each in verdicts)),
        str(sum(not each.bit for each in verdicts)),
        f"{max((each.longest_answer for each in verdicts), default=0):.1f} s",
        f"{max((each.time_to_resume for each in verdicts), default=0):.1f} s",
        str(sum(each.moves_saved for each in verdicts)),
        str(sum(len(each.problems) for each in verdicts)),
    )

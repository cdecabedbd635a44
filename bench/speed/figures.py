"""Printing what was measured: each figure as a median with its spread, and against its target."""

from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from typing import TypeVar

import click

T = TypeVar("T")


class Report:
    def __init__(self, runs: int, checkout: Path | None = None) -> None:
        self.runs = runs
        self.checkout = checkout
        """To compare with, in the place of the last release."""
        self.missed: list[str] = []

    def in_turn(self, *contenders: Callable[[], T]) -> list[list[T]]:
        """Each contender's results. They alternate, so that a noisy moment falls on all of them alike."""
        rounds = [[contender() for contender in contenders] for _ in range(self.runs)]
        return [list(results) for results in zip(*rounds, strict=True)]

    def figure(self, name: str, samples: Sequence[float], unit: str) -> None:
        click.echo(f"  {name:<52}{_spread(samples)} {unit}")

    def target(
        self, name: str, samples: Sequence[float], *, least: float = 0, most: float = float("inf")
    ) -> None:
        is_met = least <= median(samples) <= most
        bounds = [f"at least {least:g}"] * bool(least) + [f"at most {most:g}"] * (most != float("inf"))
        click.echo(
            f"* {name:<52}{_spread(samples)}  target {', '.join(bounds)}: {'met' if is_met else 'MISSED'}"
        )
        if not is_met:
            self.missed.append(name)


def ratios(numerators: Sequence[float], denominators: Sequence[float]) -> list[float]:
    return [above / below for above, below in zip(numerators, denominators, strict=True)]


def _spread(samples: Sequence[float]) -> str:
    digits = (
        0 if median(samples) >= 100 else 1 if median(samples) >= 10 else 3 if median(samples) < 0.2 else 2
    )
    return f"{median(samples):>8,.{digits}f} ({min(samples):,.{digits}f} to {max(samples):,.{digits}f})"

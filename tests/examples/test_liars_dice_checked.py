"""`ludolog check` passes the example game, and names the fault in each broken copy of it."""

import re

import pytest

from tests.support.server import REPOSITORY, run_ludolog

SOURCE = (REPOSITORY / "examples/liars-dice/liars_dice.py").read_text()
ROLL = "self.table.roll(6, self.seat, secret=True)"

# A line of the example, what a careless author wrote instead, and what the check must say.
FAULTS = {
    "rolls hidden dice in the open": (ROLL, "self.table.roll(6, self.seat)", "a secret leaks to"),
    "tells hidden dice to everyone": (
        "game.tell(BidMade(game.mover.seat, quantity, face))",
        "game.tell(CupsLifted([[die.kind for die in game.mover.cup]], 0, 0))",
        r"move \d+ \(bid \d+ \d\).*a secret leaks to .*cups_lifted",
    ),
    "uses Python's random": (ROLL, "Random().randint(1, 6)", "the deal.*not `random`"),
    "leaves a seat with no move": (
        "actions = (Bid(), Challenge())",
        "actions = (Bid(),)",
        r"move \d+.*seat \d must act in phase bidding, but has no legal move",
    ),
}


def check(source, folder):
    (folder / "liars_dice.py").write_text(source)
    return run_ludolog("check", "liars_dice:LiarsDice", "--playouts", "6", env={"PYTHONPATH": str(folder)})


def test_the_example_passes(tmp_path):
    done = check(SOURCE, tmp_path)

    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize(("right", "wrong", "fault"), FAULTS.values(), ids=FAULTS)
def test_a_broken_copy_fails_with_its_seed_and_fault(right, wrong, fault, tmp_path):
    assert SOURCE.count(right) == 1

    done = check(SOURCE.replace(right, wrong), tmp_path)

    assert done.returncode == 1
    assert re.search(rf"seed \d+.*{fault}", done.stdout + done.stderr, re.DOTALL), done.stdout + done.stderr
    assert "Traceback" not in done.stderr

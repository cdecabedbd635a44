"""A combat's sum is pieced together from the facts before it, so it is held to the dice that were really used."""

import re

from domain.games.dede.combat import strength
from ludolog import read_record
from tests.support.pinned import pinned_records

SIDE = r"(\d+)(?: \(([\d +]+) rolled(?: ([+-] \d+))?\))?"


def test_a_pinned_combat_is_told_as_its_own_dice_and_the_rest_of_its_total(monkeypatch):
    rolled, told, roll = [], [], strength.roll
    monkeypatch.setattr(strength, "roll", lambda *given: rolled.append(roll(*given)) or rolled[-1])

    for path in pinned_records("dede-1")[::3]:
        facts = (fact for entry in read_record(path).log() for fact in entry.facts)
        texts = [fact.text for fact in facts if fact.name == "combat_fought"]
        told += [re.search(rf"{SIDE} against {SIDE}\.$", text).groups() for text in texts]

    sums = [side for both in told for side in (both[:3], both[3:]) if side[1]]
    unused = iter(rolled)
    assert len(sums) > 20
    for total, dice, rest in sums:
        values = [int(die) for die in dice.split(" + ")]
        assert sum(values) + int((rest or "0").replace(" ", "")) == int(total)
        assert all(value in unused for value in values)

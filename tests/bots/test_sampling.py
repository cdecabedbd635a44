"""What a seat knows, as its samples show."""

import gc
from collections import Counter
from random import Random

import pytest

from domain.games.duel.decks import DECKS
from domain.table.bots.state import Knowledge, latest, reshuffled, started
from domain.table.chance import key_for
from domain.table.knowing import witnessing
from domain.table.knowing.journal import NotingReferee
from domain.table.knowing.ledger import Ledger
from domain.table.state import Table
from domain.table.testing import Nonconformance, check_sampling
from liars_dice import LiarsDice
from ludolog._runtime.games import rules_of
from ludolog.bots import at_random, basic, new_game, strong
from tests.games.odd_one_out import OddOneOut
from tests.games.sealed import FlippedNumber, HiddenNumber, NamedCard, RolledNumber
from tests.support.matches import position


def kinds(state, name, seat=None):
    return [piece.kind for piece in latest(state).table.zones[name, seat]]


def samples(state, seat, count=30):
    known, random = state.known_to(seat), Random(1)
    return [known.sample(random) for _ in range(count)]


def set_up(game, *seats, **rest):
    return started(NotingReferee(rules_of(game), len(seats)), key_for(0), position=position(*seats, **rest))


def secrets(state, seat):
    return {latest(each).table.flow.steps[-1]["secret"] for each in samples(state, seat, 60)}


@pytest.mark.parametrize(
    "game", ["duel", "battle", "dragons", "dede", LiarsDice, OddOneOut, HiddenNumber, RolledNumber, NamedCard]
)
def test_samples_and_twins_conform(game):
    compared = check_sampling(rules_of(game), 0, moves=80)

    assert compared["twins"] > 0 and compared["searches"] > 0


def test_the_suite_finds_a_sample_that_leaks(monkeypatch):
    monkeypatch.setattr(witnessing, "sees", lambda *_: True)

    with pytest.raises(Nonconformance, match="samples depend on a secret"):
        check_sampling(rules_of("duel"), 0)


def test_the_suite_finds_a_sample_that_miscounts(monkeypatch):
    monkeypatch.setattr(Ledger, "_may_be", lambda *_: False)

    with pytest.raises(Nonconformance, match="other pieces"):
        check_sampling(rules_of("duel"), 0)


def test_the_suite_finds_a_step_that_is_not_public_after_all():
    class Boastful(HiddenNumber):
        steps_are_public = True

    with pytest.raises(Nonconformance, match="steps_are_public"):
        for seed in range(5):
            check_sampling(Boastful(), seed)


def cards_of(duel, seat):
    return [kind for zone in ("hand", "deck", "discard") for kind in kinds(duel, zone, seat)]


def test_hidden_cards_are_dealt_afresh_from_the_deck_that_was_announced():
    state = new_game("duel", seat_options=[{"deck": "cauldron"}, {"deck": "menagerie"}])
    drawn = samples(state, 0)

    for each in drawn:
        assert Counter(cards_of(each, 1)) == Counter(DECKS["menagerie"])
    assert len({tuple(kinds(each, "hand", 1)) for each in drawn}) > 20
    assert len({tuple(kinds(each, "deck", 0)) for each in drawn}) == len(drawn)


def test_a_secret_list_changes_neither_samples_nor_the_strong_bots_choice():
    lists = ({"cards": list(DECKS[name])} for name in ("menagerie", "cauldron"))
    twins = [new_game("duel", seed=2, seat_options=[{"deck": "apothecary"}, theirs]) for theirs in lists]
    assert twins[0].to_act == (0,), "going first would show three cards of the secret list"
    for _ in range(5):
        twins = [each.play(each.to_act[0], "draw_card") for each in twins]
    twins = [each if each.to_act == (0,) else each.play(1, "end_turn") for each in twins]

    assert kinds(twins[0], "hand", 1) != kinds(twins[1], "hand", 1)
    assert samples(twins[0], 0) == samples(twins[1], 0)
    assert len({strong(each.known_to(0), Random(2)) for each in twins}) == 1
    for each in samples(twins[0], 0, 3):
        new_game("duel", seat_options=[{}, {"cards": cards_of(each, 1)}])


def test_future_dice_are_drawn_afresh():
    state = new_game("dede")
    (seat,) = state.to_act
    move = state.legal_moves(seat)[0]

    assert len({each.play(seat, move).view().pending["steps"] for each in samples(state, seat)}) == 3


def test_a_card_that_was_peeked_at_stays_on_top_until_a_shuffle():
    state = set_up("dragons", {"heroes": ["seer"]}, {}).play(0, "peek")

    assert {kinds(each, "deck")[0] for each in samples(state, 0)} == {kinds(state, "deck")[0]}
    assert len({kinds(each, "deck")[0] for each in samples(state, 1)}) > 1
    assert len({kinds(each, "deck")[0] for each in samples(reshuffled(state, 9), 0)}) > 1


def test_cards_taken_in_the_open_stay_in_that_hand():
    state = new_game("dragons")
    (seat,), (taken,) = state.to_act, kinds(state, "draft")
    state = state.play(seat, f"draw_draft {taken}")

    for each in samples(state, 1 - seat):
        assert Counter(kinds(each, "hand", seat)) >= Counter(["gold", taken])


def test_a_card_that_was_shuffled_into_a_deck_is_not_in_the_hand():
    healer = {"hand": ["nettle_tea", "charms"], "lessons": ["potions"] * 2, "discard": ["cave_bear"]}
    state = set_up("duel", healer, {}).play(0, "play_spell nettle_tea").play(0, "pick cave_bear")

    assert all("cave_bear" in kinds(each, "deck", 0) for each in samples(state, 1))


@pytest.mark.parametrize(("game", "seats"), [("dragons", 2), ("dragons", 4), ("dede", 3)])
def test_the_count_holds_through_reshuffles_and_thefts(game, seats):
    state, random = new_game(game, seats), Random(0)
    everything = Counter(piece.kind for pieces in latest(state).table.zones.values() for piece in pieces)
    hideable = {
        kind for zone in rules_of(game).zones.values() if zone.seen.name == "NOBODY" for kind in zone.holds
    }
    for _ in range(600):
        if state.outcome:
            break
        seat = state.to_act[0]
        state = state.play(seat, random.choice([basic, at_random])(state.known_to(seat), random))
        zones = latest(state.known_to(0).sample(random)).table.zones
        held = Counter(piece.kind for pieces in zones.values() for piece in pieces)
        assert all(held[kind] == everything[kind] for kind in hideable)
        assert all(piece.kind in rules_of(game).zones["hand"].holds for piece in zones["hand", 1])


def test_another_seats_secret_dice_are_rolled_afresh():
    state = new_game(LiarsDice)

    assert {tuple(kinds(each, "cup", 0)) for each in samples(state, 0)} == {tuple(kinds(state, "cup", 0))}
    assert {face for each in samples(state, 0) for face in kinds(each, "cup", 1)} == set("123456")


def test_a_secret_in_a_step_is_drawn_afresh_among_what_the_hints_allow():
    state = new_game(HiddenNumber).play(0, "hide 7")

    assert secrets(state, 0) == {7}
    assert secrets(state, 1) == set(range(1, 9))
    assert secrets(state.play(1, "guess 5"), 1) == {6, 7, 8}


def test_a_secret_roll_of_the_deal_is_drawn_afresh():
    state = new_game(RolledNumber)

    assert secrets(state, 0) == {latest(state).table.flow.steps[-1]["secret"]}
    assert len(secrets(state, 1)) > 5


def test_a_step_that_holds_what_everyone_saw_is_kept():
    state = new_game(FlippedNumber).play(0, "flip")

    assert secrets(state, 1) == {latest(state).table.flow.steps[-1]["secret"]}


def test_a_step_and_a_zone_agree_on_their_secret():
    state = new_game(NamedCard)
    state = state.play(0, state.legal_moves(0)[0])
    drawn = samples(state, 1)

    assert all([latest(each).table.flow.steps[-1]["card"]] == kinds(each, "face_down", 0) for each in drawn)
    assert len({kinds(each, "face_down", 0)[0] for each in drawn}) == 4


def test_every_seat_of_a_sample_can_sample_in_turn():
    state = new_game("battle")
    (sample,) = samples(state, 0, 1)

    assert samples(sample, 0, 2) == samples(state, 0, 2)
    assert all(each.view(1) == sample.view(1) for each in samples(sample, 1, 2))


def test_knowledge_holds_no_table_but_the_one_that_its_seat_sees():
    known = new_game("duel").known_to(0)
    found, waiting, seen = [], [known], set()
    while waiting:
        if id(held := waiting.pop()) not in seen and not callable(held):
            seen.add(id(held))
            found += [held] if isinstance(held, Table) else []
            waiting += gc.get_referents(held)

    assert isinstance(known, Knowledge) and found
    assert {piece.kind for table in found for piece in table.zones["hand", 1]} == {"?"}

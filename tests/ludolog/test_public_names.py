"""Programs are written against these names, so none may go. Add each new one here."""

import inspect
from importlib import import_module

import pytest

import ludolog
from ludolog import bots, kit, projections, testing

NAMES = {
    "ludolog": "Record UnreadableRecord UnsoundRecord __version__ read_record",
    "ludolog.kit": """Action Among Argument Audience Configuration Counter Decision Deck Dimension Draft Facade
        Fact Field field_validator
        Game Id Json Mark Move Options Pass Piece PieceKind Pieces Position Public Refusal
        Seen SeenBy Side Square Step UNSEEN Zone counted derived impossible listed many number
        one_of optional unknown word
        Estimator Explainer Term Tabletop JsonShapes KindName PieceName SeatName SquareName Words
        each_of either joined not_among plural say translated""",
    "ludolog.bots": "Bot Knowledge Outcome Refusal State View at_random basic new_game strong",
    "ludolog.projections": "Event EventProjection MatchProjection SealedMatch Table Tables",
    "ludolog.pettingzoo": "env",
    "ludolog.testing": """OPEN SPECTATOR Nonconformance Scenario Viewer check_game check_physical check_playout
        dealt scenario""",
}
MEMBERS = {
    ludolog.Record: "log review version_of view",
    projections.EventProjection: "game revision seconds_per_batch take",
    projections.MatchProjection: "game include_private revision seconds_per_batch take",
    projections.SealedMatch: "log view",
    projections.Tables: "add delete get put rows",
    projections.Event: "entry game label match_id origin position",
    bots.State: "chances known_to legal_moves outcome play seats to_act view",
    bots.Knowledge: "legal_moves sample seat view",
    bots.View: "active counters outcome pending phase pieces seat sizes to_act turn",
    kit.Action: "audiences candidates check label narrate perform public spelled takes",
    kit.Decision: "but pending prompt repeats run seats",
    kit.Explainer: "figures glossary guide square tempting_moves",
    kit.Facade: "active after is_first_round mover others tell then",
    kit.Game: """board bot catalogue check_seat configurations conserved deal decks dimensions latest_version modules
        options resume scores seat_options start_phases cards estimator secret_stock steps_are_public""",
    kit.Move: "action args kind label notation values",
    kit.Piece: "has kind marks number tag word words",
    kit.Pieces: """add all at_random complete count create draw hide kinds mark move move_all peek remove reveal
        show_to shuffle stock""",
    kit.Position: "omits",
    kit.Draft: "any_of begin_turn below cancel decision finish roll",
    testing.Scenario: """attempt bot_move counter facts game kinds last_move moves outcome pending phase piece play tag
        texts to_act visible""",
}


@pytest.mark.parametrize("module", NAMES)
def test_a_public_module_exports_exactly_its_listed_names(module):
    imported = import_module(module)

    assert sorted(imported.__all__) == sorted(NAMES[module].split())
    assert all(hasattr(imported, name) for name in imported.__all__)


@pytest.mark.parametrize("owner", MEMBERS, ids=lambda owner: owner.__name__)
def test_a_public_class_keeps_its_members(owner):
    assert set(MEMBERS[owner].split()) <= {name for name, _ in inspect.getmembers(owner)}

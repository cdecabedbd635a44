"""Short matches for all that games share: seats, clocks, undos, disputes and rulings."""

from uuid import UUID

from tests.pinning.driver import ARBITER, OPERATOR, PLAYERS
from tests.pinning.keeping import keep
from tests.pinning.scene import Scene
from tests.support.pinned import RECORDS, SCRIPTED, WITH_A_TEST_GAME, folder_of, shipped_games
from tests.support.signing import SeatKey
from tests.support.tabletop import TO_THE_FIRST_ATTACK

A, B, C = PLAYERS[:3]
_OFFICIALS = {"arbiter": ARBITER, "operator": OPERATOR}
_TERMS = {
    "private": True,
    "label": "Soirée",
    "players": [A, B, C],
    "dispute_window": 60,
    "abandon_after": 600,
}
_POSITION = {"toAct": 0, "zones": [{"name": "hand", "seat": 0, "pieces": ["charms", "potions"]}]}
_PIKEMAN = {"kind": "pikeman", "marks": {"abilities": ["armor"], "turn_life": 2}}
_MARKED = {"toAct": 0, "zones": [{"name": "front", "seat": 0, "pieces": [_PIKEMAN]}]}


def pin_scripts():
    for folder, scripts in ((SCRIPTED, _scripts()), (WITH_A_TEST_GAME, _late_together())):
        for scene in scripts:
            keep(RECORDS / folder / f"{scene.title}.jsonl.gz", scene.seal().record())
    for game in shipped_games():
        sample = Scene(folder_of(game), game.id, rules_version=game.rules_version).start(moves=40)
        keep(RECORDS / f"{sample.title}.jsonl.gz", sample.seal().record())


def _scripts():
    for group in (
        _seating,
        _endings,
        _clocks,
        _undos,
        _consent,
        _referrals,
        _rulings,
        _closings,
        _signatures,
        _tabletops,
        _forks,
        _draws,
        _invitations,
        _tournament_tables,
    ):
        yield from group()


def _bots_of_every_level():
    scene = Scene("bots-of-every-level", "dragons", 4)
    for level in ("RANDOM", "STRONG", None):
        scene.do(A, "add_bot", level=level)
    return scene.close(A)


def _draws():
    scene = Scene("draws-declined-lapsed-and-agreed", procedure=2).start().do(A, "offer_draw")
    yield (
        scene.do(B, "answer_draw", agree=False)
        .do(A, "offer_draw")
        .play(6)
        .do(B, "offer_draw")
        .do(A, "answer_draw", agree=True)
    )
    scene = Scene("draw-signed-by-both-seats", procedure=2)
    for player in (A, B):
        scene.do(player, "join", key=SeatKey(player).jwk["x"])
    yield scene.signing(A, "offer_draw").signing(B, "answer_draw", agree=True)


def _invitations():
    yield Scene("invitations-declined", players=[B, C], procedure=2).do(B, "decline").do(C, "decline")
    terms = {
        "players": [B, A],
        "reserved": [B, A],
        "first_seat": 0,
        "rematch_of": str(UUID(int=1)),
        "procedure": 2,
    }
    yield (
        Scene("rematch-with-reserved-seats", rules_version=2, **terms)
        .do(A, "join")
        .do(B, "join")
        .do(A, "resign")
    )


def _table(title, game, seats, **fixture):
    place = {
        "id": str(UUID(int=2)),
        "format": "SWISS",
        "round": 2,
        "table": 1,
        "tables": 3,
        "seconds_to_answer": 60,
    }
    people = {"players": PLAYERS[:seats], "reserved": PLAYERS[:seats], "arbiter": ARBITER}
    terms = {"seconds_to_sit": 300, "first_seat": 0, "tournament": place | fixture, "procedure": 2}
    return Scene(f"tournament-{title}", game, seats, rules_version=2, **people, **terms)


def _tournament_tables():
    yield _table("walkover", "duel", 2, byes=[C], arbiter_plays=True).do(B, "join").expire()
    scene = _table("absentees", "dragons", 4).do(A, "join").do(PLAYERS[3], "decline")
    yield scene.close(ARBITER, forfeit_seat=2).do(B, "join").play(8).do(None, "call_time").play_out()
    scene = _table("time-up", "battle", 2, ends_at=1_750_000_030_000).start(moves=0).play(30)
    yield scene.do(None, "expire").play(1).expire()
    for game in ("duel", "dede"):
        yield _table(f"time-called-in-{game}", game, 2).start(moves=6).do(ARBITER, "call_time").play_out()


def _forks():
    for game in ("duel", "dede"):
        source = Scene(f"source-of-a-{game}", game, rules_version=2).start(moves=30).seal()
        scene = Scene(f"fork-of-a-{game}", game, **source.fork(25)).start()
        yield scene.dispute(A, "FRESH").answer(B, True)


def _seating():
    yield Scene("seat-left-in-a-private-match", **_TERMS).do(C, "join").do(C, "leave").start()
    yield Scene("open-match-abandoned").do(A, "join").expire()
    yield Scene("open-match-closed-by-its-creator", "dede", 3).do(A, "join").do(A, "add_bot").close(A)
    yield Scene("against-a-bot").start(bots=1).play_out()
    yield _bots_of_every_level()
    yield Scene("bots-alone-simulated", simulated=True).start(bots=2).play_out()
    yield Scene("from-a-position", position=_POSITION).start()
    yield Scene("from-a-position-with-marks-that-no-card-gives", "battle", position=_MARKED).start(moves=12)
    yield Scene("battle-2-from-a-position-with-marks", "battle", rules_version=2, position=_MARKED).start(
        moves=12
    )


def _endings():
    yield Scene("sealed-by-expiry").start().do(B, "resign").do(A, "accept_result").expire()
    yield Scene("resigned-seat-played-by-a-bot", "dede", 3).start().do(B, "resign").play(12)
    scene = Scene("winner-alone-disputes-a-resignation").start().do(B, "resign").do(B, "accept_result")
    yield scene.dispute(A, to=scene.version).dispute(A, "FRESH", to=scene.version).expire()
    yield (
        Scene("resignation-then-the-winner-forfeits").start().do(B, "resign").close(OPERATOR, forfeit_seat=0)
    )
    scene = Scene("resignation-then-a-ruling-forfeits-the-winner", arbiter=ARBITER).start().do(B, "resign")
    yield scene.dispute(B).answer(A, False).rule(ARBITER, "FORFEIT", seat=0)


def _signatures():
    scene = Scene("signed-by-both-seats", procedure=2)
    for player in (A, B):
        scene.do(player, "join", entropy="dé", key=SeatKey(player).jwk["x"])
    asking = {"rewind_to": scene.version, "reason": "A slip.", "chance": "SAME"}
    scene.play(2).signing(A, "raise_dispute", **asking)
    scene.signing(A, "withdraw_dispute", dispute=f"{scene.id}:{scene.version}").signing(
        A, "raise_dispute", **asking
    )
    scene.signing(B, "answer_dispute", dispute=f"{scene.id}:{scene.version}", agree=True)
    yield scene.signing(B, "resign").signing(A, "accept_result").do(B, "accept_result")
    scene = Scene("winner-must-ask-to-reopen-a-resignation", procedure=2).start().do(B, "resign")
    yield scene.dispute(A, to=scene.version).answer(B, False)


def _tabletops():
    terms = {"procedure": 2, "tabletop": [{"name": "Ann", "options": {"deck": "menagerie"}}, {"name": "Bo"}]}
    scene = Scene("a-duel-at-a-physical-table", **terms)
    for move in ("enter own_list", "enter 0", *TO_THE_FIRST_ATTACK, "enter surly_hound", "enter charms"):
        scene.do(A, "play", move=move, seat=scene.flow.to_act[0])
    typo = scene.version - 1
    scene.do(A, "resign", seat=0).do(A, "correct", version=typo, move="enter potions").do(A, "undo")
    scene.do(A, "correct", version=6, move="draw_card", drop_misfits=True).dispute(A, "FRESH", to=5)
    yield scene.do(A, "resign", seat=1).do(A, "accept_result")
    yield Scene("a-physical-table-left", **terms).expire()
    for game in ("battle", "dede", "dragons"):
        scene = Scene(
            f"{game}-at-a-physical-table", game, procedure=2, tabletop=[{"name": "Ann"}, {"name": "Bo"}]
        )
        while scene.version < 120 and scene.status == "PLAYING":
            scene.do(A, "play", move=scene.random.choice(scene.legal_moves(scene.flow.to_act[0])))
        yield scene.close(A)


def _clocks():
    yield Scene("timeout-of-two-seats", seconds_per_move=60).start().expire()
    yield Scene("timeouts-of-three-seats", "dede", 3, seconds_per_move=60).start().expire().play(12).expire()
    yield Scene("abandoned-in-play").start().expire().expire()
    scene = Scene("timeout-rewound", seconds_per_move=60).start().expire()
    yield scene.dispute(A).answer(B, True)


def _late_together():
    yield Scene("all-seats-late", "odd_one_out", 3, seconds_per_move=60).start(moves=0).expire()
    yield Scene("two-seats-late", "odd_one_out", 3, seconds_per_move=60).start(moves=1).expire()


def _undos():
    yield Scene("undos").start().undo().undo().play(3).undo()
    yield Scene("undo-on-a-clock", seconds_per_move=60).start().undo()
    for game in ("battle", "dede", "dragons"):
        scene = Scene(f"undo-and-rewinds-in-{game}", game).start(moves=8).undo().play(3)
        yield scene.dispute(A).answer(B, True).play(6).dispute(B, "FRESH").answer(A, True).play(6)


def _consent():
    for chance in ("SAME", "FRESH"):
        yield Scene(f"dispute-agreed-{chance.lower()}").start().dispute(A, chance).answer(B, True)
    scene = Scene("disputes-that-fail", seconds_per_move=60).start()
    yield scene.dispute(A).answer(B, False).play().dispute(B).withdraw(B).play().dispute(A).expire()
    scene = Scene("disputes-among-three", "dede", 3).start().dispute(A).answer(C, True).answer(B, False)
    scene.dispute(B).answer(A, True).expire().dispute(C).answer(A, True).withdraw(C)
    yield scene.dispute(A).answer(C, True).answer(B, True)
    yield Scene("dispute-against-a-bot").start(bots=1).dispute(A, "FRESH")
    scene = Scene("disputes-of-a-result").start().do(B, "resign").do(A, "accept_result")
    yield scene.dispute(B).answer(A, False).dispute(B).withdraw(B).dispute(B).answer(A, True)
    for name, official in _OFFICIALS.items():
        scene = Scene(f"disputes-raised-by-the-{name}", arbiter=ARBITER).start()
        scene.dispute(official).withdraw(official).dispute(official).answer(A, False).rule(
            official, "DISMISS"
        )
        yield scene.dispute(official).answer(A, True).answer(B, True)


def _referrals():
    yield _referred("referred-then-withdrawn").withdraw(A)
    yield _referred("referred-then-run-out").expire()
    yield Scene("referred-by-silence", arbiter=ARBITER).start().dispute(A).expire().rule(ARBITER, "REWIND")


def _rulings():
    for name, official in _OFFICIALS.items():
        for verdict in ("REWIND", "DISMISS", "VOID"):
            yield _referred(f"{name}-rules-{verdict.lower()}").rule(official, verdict)
        scene = _referred(f"{name}-rules-another-rewind")
        yield scene.rule(official, "REWIND", rewind_to=scene.started, chance="FRESH")
        for seat, who in enumerate(("raiser", "objector")):
            yield _referred(f"{name}-forfeits-the-{who}").rule(official, "FORFEIT", seat=seat)
    for verdict, ruling in {"REWIND": {}, "DISMISS": {}, "VOID": {}, "FORFEIT": {"seat": 1}}.items():
        scene = Scene(f"operator-rules-{verdict.lower()}-before-any-answer").start()
        yield scene.dispute(A).rule(OPERATOR, verdict, **ruling)


def _closings():
    for name, official in _OFFICIALS.items():
        yield Scene(f"{name}-closes", arbiter=ARBITER).start().close(official)
        yield Scene(f"{name}-closes-with-a-forfeit", arbiter=ARBITER).start().close(official, forfeit_seat=1)
    yield Scene("forfeit-among-three", "dede", 3).start().close(OPERATOR, forfeit_seat=2).play(12)
    yield Scene("closed-when-finished").start().do(B, "resign").close(OPERATOR)
    yield Scene("closed-in-a-dispute").start().dispute(A).close(OPERATOR)
    yield _referred("closed-with-a-forfeit-in-a-dispute").close(ARBITER, forfeit_seat=0)


def _referred(title):
    return Scene(title, arbiter=ARBITER).start().dispute(A).answer(B, False)

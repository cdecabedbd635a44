"""Choosers that bring about what is rare in Battle."""

_BLOOD_MOON_DAMAGE = 3


def ambusher(match, random):
    """Equips units, and keeps every bolt for an attacker, so that combats are called off and items drop."""

    def choose(seat):
        moves = match.legal_moves(seat)
        if match.flow.phase == "combat_window":
            bearers = [item.word("bearer") for item in match.pieces("items", 1 - seat)]
            attackers = match.flow.pending["attackers"] if random.random() < 0.2 else []
            bolts = {f"cast lightning_bolt {tag}" for tag in bearers or attackers}
            return next((move for move in moves if move in bolts), "pass")
        has_bolt = any(card.kind == "lightning_bolt" for card in match.pieces("hand", seat))
        if match.flow.phase == "deploy" and (has_bolt or match.pieces("items", seat)):
            return "pass"  # A bolt, and the recovery of an item, need gold that is left over.
        wanted = [move for move in moves if move.startswith("equip")]
        return random.choice(wanted) if wanted else _bot_without("lightning_bolt", match, seat, random)

    return choose


def leveller(match, random):
    """Wears both generals down evenly, and keeps Blood Moon until it fells the two at once."""
    generals = {card.kind for card in match.game.catalogue() if card.traits["type"] == "general"}

    def choose(seat):
        moves, lives = match.legal_moves(seat), [match.counter("life", each) for each in (0, 1)]
        if max(lives) <= _BLOOD_MOON_DAMAGE and "cast blood_moon" in moves:
            return "cast blood_moon"
        if match.flow.phase == "attack":
            troops = (troop for line in ("front", "back", "plain") for troop in match.pieces(line, 1 - seat))
            attack = next(f"attack {troop.tag}" for troop in troops if troop.kind in generals)
            if lives[1 - seat] <= _BLOOD_MOON_DAMAGE:
                return "pass"
            if attack in moves:
                return attack
        return "fight" if "fight" in moves else _bot_without("blood_moon", match, seat, random)

    return choose


def _bot_without(card, match, seat, random):
    move = match.bot_move(seat, random)
    return (
        random.choice([each for each in match.legal_moves(seat) if card not in each])
        if card in move
        else move
    )

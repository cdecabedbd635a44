"""GraphQL selections that ask for everything, so that a comparison misses nothing."""

PIECE = "kind tag marks"
MOVE = "notation action args label"
OUTCOME = "winners ranks scores reason"
SEAT = "number player { id name } isBot conceded accepted"
DISPUTE = "id status raisedBy rewindTo reason chance asked agreed objected verdict note ruledBy { id name }"

VIEW = f"""
    version phase toAct pending
    zones {{ name seat size pieces {{ {PIECE} }} }} counters {{ name seat value }} legalMoves {{ {MOVE} }}
"""
ENTRY = f"""
    version kind at seat actor {{ id name }} move status phase toAct pending receipt
    note deadline rewoundTo undone dispute {{ {DISPUTE} }}
    facts {{ name text data }}
    changes {{ zone counter seat value added {{ {PIECE} }} removed {{ {PIECE} }} }}
    outcome {{ {OUTCOME} }} legalMoves {{ {MOVE} }} view {{ {VIEW} }}
"""
PHRASES = "{ text seat kind tag square }"
WORDS_OF_A_VIEW = f"""
    prompt promptPhrases {PHRASES} scores figures zones {{ pieces {{ figures }} }}
    legalMoves {{ phrases {PHRASES} }} blockedMoves {{ notation reason phrases {PHRASES} }}
"""
WORDS_OF_AN_ENTRY = f"""
    phrases {PHRASES} facts {{ phrases {PHRASES} }} changes {{ added {{ figures }} }} view {{ {WORDS_OF_A_VIEW} }}
"""
"""Apart from `VIEW` and `ENTRY`, which are also compared with stored answers."""
MATCH = f"""
    id status version origin rated private label rulesVersion mySeat options invite commitment receipt seed
    secondsPerMove deadline arbiter {{ id name }} disputes {{ {DISPUTE} }}
    invited {{ id name }} seats {{ {SEAT} }} outcome {{ {OUTCOME} }}
"""
SUMMARY = f"""
    id game {{ id }} status origin label version moves toAct seats {{ {SEAT} }} outcome {{ {OUTCOME} }}
"""
RESULT = "... on Accepted { matchId version receipt position } ... on Refused { code message }"


def match_log(selection: str = ENTRY) -> str:
    """The `matchLog` subscription. Its variables are `id`, `after` and `invite`."""
    return f"""subscription ($id: ID!, $after: Int! = 0, $invite: String) {{
        matchLog(matchId: $id, after: $after, invite: $invite) {{ {selection} }}
    }}"""


def event_feed(selection: str = "version kind") -> str:
    """The `eventFeed` subscription. Its variables are `after` and `filter`, and `selection` is of each entry."""
    return f"""subscription ($after: String, $filter: EventFilter) {{
        eventFeed(after: $after, filter: $filter) {{ position matchId game entry {{ {selection} }} }}
    }}"""

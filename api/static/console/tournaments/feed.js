// One tournament, kept up to date, and the commands about it.

import { mutate } from "../api/commands.js";
import { VOCABULARY, indexed } from "../api/games.js";
import { follow } from "../api/socket.js";
import { useQuery } from "../ui/states.js";
import { useEffect, useMemo, useState } from "../view.js";

const OUTCOME = "outcome { winners reason }";
const UPDATES = `subscription ($id: ID!) { tournamentUpdates(id: $id) {
  id name status game format seatsPerTable plannedRounds options secondsPerMove secondsPerRound secondsToSit secondsToAnswer
  organiser { id name } arbiter { id name } players { id name }
  standings { place points tieBreak played byes participation player { id name } }
  rounds { number endsAt timeCalled byes { id name } tables {
    number matchId status players { id name } ${OUTCOME} live { status deadline timeCalled ${OUTCOME} seats { player { id } reservedFor { id name } } }
  } }
} }`;
const GAME = `query ($id: ID!) { game(id: $id) { ${VOCABULARY} } }`;
const QR_CODE = "query ($id: ID!) { tournament(id: $id) { link qrCode } }";

/** As from `useQuery`. @returns {{data?: Tournament, error?: Error}} */
export function useTournament(id) {
  const [state, setState] = useState(/** @type {Json} */ ({}));
  useEffect(() => follow(UPDATES, () => ({ id }), (heard) => setState({ data: heard.tournamentUpdates }), (error) => setState({ error })), [id]);
  return state;
}

/** Undefined while it loads. @param {Tournament} tournament */
export function useGameOf({ game: id }) {
  const game = useQuery(GAME, { id }).data?.game;
  return useMemo(() => game && indexed(game), [game]);
}

/** `{link, qrCode}`. The picture is costly and never changes, so it is not part of the feed. */
export const useQrCode = (id) => useQuery(QR_CODE, { id }).data?.tournament;

/** Its effect comes through the feed. @param {Tournament} tournament */
export const send = ({ id }, name, given = {}) => mutate(name, { tournamentId: id, ...given }, "... on TournamentAccepted { position }");

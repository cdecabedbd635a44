// Words facts from their typed fields. Each case can read only the fields that its own fact has.

import type { FeedFactFragment } from "./generated/graphql.js";

export function describe({ details, text }: FeedFactFragment, mySeat: number): string {
  const who = (seat: number) => (seat === mySeat ? "You" : `Seat ${seat}`);
  switch (details.__typename) {
    case "TurnStarted":
      return `${who(details.seat)} began turn ${details.turn}.`;
    case "DieRolled":
      return `${who(details.seat)} rolled a d${details.faces}: ${details.value ?? "hidden"}.`;
    case "DuelCardsDrawn":
      // A secret field is null for whoever may not know it.
      return `${who(details.seat)} drew ${details.count}: ${details.cards?.join(", ") ?? "hidden"}.`;
    case "DuelDamageTaken":
      return `${who(details.seat)} took ${details.amount} damage.`;
    default:
      // Any other fact, including those of a game that was installed after this client was built.
      return text;
  }
}

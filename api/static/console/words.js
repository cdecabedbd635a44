// Small pieces of English.

export const titled = (id) => id.charAt(0).toUpperCase() + id.slice(1).replaceAll("_", " ").toLowerCase();
export const counted = (count, noun, plural = `${noun}s`) => `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
export const listed = (items) => new Intl.ListFormat("en").format(items);

export function seatName(seat) {
  return seat.player?.name ?? (seat.isBot ? `Bot ${seat.number + 1}` : "Empty seat");
}

/** One of the server's sentences, with each seat called by its player's name. */
export function spoken(phrases, seats) {
  return phrases.map(({ text, seat }) => (seat === null ? text : seatName(seats[seat]))).join("");
}

// Small pieces of English.

export const titled = (id) => id.charAt(0).toUpperCase() + id.slice(1).replaceAll("_", " ").toLowerCase();
export const counted = (count, noun, plural = `${noun}s`) => `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
export const listed = (items) => new Intl.ListFormat("en").format(items);

export function seatName(seat) {
  return seat.player?.name ?? (seat.isBot ? `Bot ${seat.number + 1}` : "Empty seat");
}

/** The server's texts say "seat 0". This puts the seat's name there. */
export function withNames(text, seats) {
  return text.replace(/\b[Ss]eat (\d+)\b/g, (whole, number) => (seats[number] ? seatName(seats[number]) : whole));
}

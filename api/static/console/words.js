// What seats, keys and the server's sentences are called on the screen.

import { capitalised, listed, t } from "./language.js";

/** Keys that the API sends and no glossary names: figures, marks and options. */
const LABELS = {
  attack: () => t("Attack"),
  attack_strength: () => t("Strength in attack"),
  attacked: () => t("Has attacked"),
  big_traps: () => t("Big traps"),
  bonus_points: () => t("Bonus points"),
  cards: () => t("Cards"),
  colour: () => t("Colour"),
  cost: () => t("Cost"),
  crowded_crossroads: () => t("Crowded crossroads"),
  deck: () => t("Deck"),
  defence: () => t("Defence"),
  dice: () => t("Dice"),
  dice_in_combat: () => t("Dice in combat"),
  dragons: () => t("Dragons"),
  drowsy: () => t("Drowsy"),
  gold_shop: () => t("Gold shop"),
  longest_move: () => t("Longest move"),
  move_bonus: () => t("Move bonus"),
  moved: () => t("Has moved"),
  paralysed: () => t("Paralysed"),
  points: () => t("Points"),
  poisoned: () => t("Poisoned"),
  turn_order: () => t("Turn order"),
  used: () => t("Used"),
  uses_left: () => t("Uses left"),
  value: () => t("Value"),
  waiting: () => t("Just arrived"),
};

export const titled = (key) => capitalised(key.replaceAll("_", " ").toLowerCase());

/** The name of a figure, mark or option. @param {Pick<Game, "terms" | "kinds">} game */
export const labelOf = (game, key) => (Object.hasOwn(LABELS, key) ? LABELS[key]() : nameOf(game, key));

/** Whether a key has a name of its own. @param {Pick<Game, "terms" | "kinds">} game */
export const isNamed = (game, key) => Object.hasOwn(LABELS, key) || game.terms.has(key) || game.kinds.has(key);

/** The name of anything in a game's glossary or catalogue. @param {Pick<Game, "terms" | "kinds">} game */
export const nameOf = (game, key) => game.terms.get(key)?.name ?? game.kinds.get(key)?.name ?? titled(key);

/** @param {Seat} seat */
export function seatName(seat) {
  return seat.player?.name ?? seat.name ?? seat.reservedFor?.name ?? (seat.isBot ? botName(seat.botLevel, seat.number + 1) : t("Empty seat"));
}

function botName(level, number) {
  if (level === "STRONG") return t("Strong bot {number}", { number });
  return level === "RANDOM" ? t("Random bot {number}", { number }) : t("Bot {number}", { number });
}

/** @param {Seat[]} seats @param {number[]} numbers */
export const namesOf = (seats, numbers) => listed(numbers.map((number) => seatName(seats[number])));

/** One piece of a server's sentence, with a seat called by its player's name. @param {Phrase} phrase */
export const phraseText = ({ text, seat }, seats) => (seat === null ? text : seatName(seats[seat]));
export const spoken = (phrases, seats) => phrases.map((phrase) => phraseText(phrase, seats)).join("");

// Looking at things, and finding a move by them: each thing that is opened narrows the moves down to those about it.

import { useState } from "../view.js";

const isAbout = (things) => (move) => things.every((thing) => thing.names(move));

/** What is open stays so when the table changes. What was picked before it does not. @param {Decision} decision */
export function useChoosing({ moves, blocked }, version) {
  const [state, setState] = useState({ version, things: /** @type {Thing[]} */ ([]) });
  const things = state.version === version ? state.things : state.things.slice(-1);
  const keep = (kept) => setState({ version, things: kept });

  /** Whether some legal move is about it. @param {Thing} thing */
  const offers = (thing) => Boolean(thing.names) && moves.some(thing.names);
  const [opened, picked] = [things.at(-1), things.filter(offers)];
  const matching = moves.filter(isAbout(picked));
  const has = (thing) => things.some(({ id }) => id === thing.id);
  /** Whether it goes with what is picked already: a target, say. @param {Thing} thing */
  const follows = (thing) => picked.length > 0 && !has(thing) && offers(thing) && matching.some(thing.names);

  return {
    opened,
    picked,
    matching,
    offers,
    follows,
    has,
    isAsked: moves.length > 0,
    /** The rules that forbid moves about what is open. */
    blocked: opened?.names ? blocked.filter(opened.names) : [],
    /** Opening it again closes it. A word is looked up without dropping what is picked. @param {Thing} thing */
    open(thing) {
      if (has(thing)) keep(things.filter(({ id }) => id !== thing.id));
      else keep(!thing.names || follows(thing) ? [...picked, thing] : [thing]);
    },
    close: () => keep([]),
  };
}

/** The attributes of whatever opens a thing. @param {Table} table @param {Thing} thing */
export function opening({ choosing }, thing) {
  const offer = choosing.follows(thing) ? "follows" : choosing.offers(thing) && !choosing.picked.length ? "offered" : null;
  return { type: "button", "aria-pressed": choosing.has(thing), "data-offer": offer, onClick: () => choosing.open(thing) };
}

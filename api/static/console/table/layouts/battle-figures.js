// A Battle unit's figures as they stand. The view gives only its marks, so items and auras are added here.

export const LINES = ["front", "back", "plain"];

export const itemsOn = (table, seat, piece) => table.zone("items", seat).pieces.filter((item) => item.marks.bearer === piece.tag);

function grantsOf(table, piece) {
  return (table.kind(piece.kind).traits.effects ?? []).filter(({ effect }) => effect === "grant");
}

function aurasOver(table, seat, line, clan) {
  return table.seats.flatMap((_, owner) =>
    LINES.flatMap((name) => table.zone(name, owner).pieces)
      .flatMap((piece) => grantsOf(table, piece))
      .filter((aura) => aura.target === (owner === seat ? "allied_units" : "enemy_units"))
      .filter((aura) => (aura.line ?? line) === line && (aura.clan ?? clan) === clan),
  );
}

/** `gained` lists the abilities that are not printed on the card. */
export function unitFigures(table, seat, line, piece) {
  const { traits } = table.kind(piece.kind);
  const { marks } = piece;
  const parts = [
    traits,
    marks,
    { strength: marks.turn_strength, life: marks.turn_life, abilities: marks.turn_abilities },
    ...itemsOn(table, seat, piece).flatMap((item) => grantsOf(table, item)),
    ...aurasOver(table, seat, line, traits.clan),
  ];
  const total = (figure) => parts.reduce((sum, part) => sum + (part[figure] ?? 0), 0);
  const abilities = new Set(parts.flatMap((part) => part.abilities ?? []));
  return {
    strength: Math.max(total("strength"), 0),
    life: total("life"),
    lifeLeft: total("life") - (marks.damage ?? 0),
    gained: [...abilities].filter((ability) => !traits.abilities.includes(ability)),
  };
}

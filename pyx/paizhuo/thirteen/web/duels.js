// The server's duels, as one seat sees them: terms that add up to each duel's points.
import { fromBottom } from "../../kit.js";
import { ROW_NAMES } from "./rows.js";

const DOUBLINGS = ["shot", "sweep", "horse"];

/** Each term is `{ kind, points }`, and its kind a row, "special", "bonus" or a doubling. */
export function duelsOf({ view, seats }, seat) {
  return fromBottom({ seats, you: seat }).flatMap((other) => {
    const duel = view.duels.find(
      ({ first, second }) => first === Math.min(seat, other) && second === Math.max(seat, other),
    );
    if (!duel) return []; // with a banker, the others do not meet
    const sign = duel.first === seat ? 1 : -1;
    const isSpecial = view.results[seat].special || view.results[other].special;
    const terms = termsOf(duel, isSpecial).map(([kind, points]) => ({ kind, points: sign * points }));
    return { other, terms, points: sign * duel.points };
  });
}

export const sum = (items) => items.reduce((total, { points }) => total + points, 0);

/** A doubling is worth as much again as all that came before it. */
function termsOf(duel, isSpecial) {
  const terms = isSpecial ? [["special", duel.special]] : ROW_NAMES.map((row, n) => [row, duel.rows[n]]);
  if (duel.bonus) terms.push(["bonus", duel.bonus]);
  for (const kind of DOUBLINGS) {
    const soFar = terms.reduce((total, [, points]) => total + points, 0);
    if (duel[kind] && soFar) terms.push([kind, soFar]);
  }
  return terms;
}

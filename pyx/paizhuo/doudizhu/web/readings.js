// Wild cards, and what a play is read as.
import { cardsOf } from "../../kit.js";
import { named, t } from "./words.js";

export const rankName = (rank) => rank.replace("T", "10");

/** Gives a test of a card's name. */
export const isWild =
  ({ wild }) =>
  (name) =>
    Boolean(wild) && name !== "BJ" && name !== "RJ" && name.slice(1) === rankName(wild);

/** Wild cards come first, and the rest from the highest. */
export function inOrder(text, view) {
  const cards = cardsOf(text).reverse();
  return [...cards.filter(isWild(view)), ...cards.filter((name) => !isWild(view)(name))];
}

export const bombName = (sort) => named("bomb", sort, named("kind", sort));

export function readingInWords({ reading, stands_for, bomb }) {
  const kind = bomb ? named("bomb", bomb) : named("kind", reading.split(" ")[0]);
  return stands_for ? t("withWilds", kind, [...stands_for].map(rankName).join(" ")) : kind;
}

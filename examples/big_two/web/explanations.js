// The rules, a result and a move, in words and cards.
import { areCards, cardsOf, examples, fan, h, list, points } from "../../kit.js";
import { named, t } from "./words.js";

const FIVES = {
  straight: "#5 $6 &7 *8 #9",
  flush: "&4 &7 &9 &J &K",
  full_house: "#8 *8 &8 #Q $Q",
  four: "#6 *6 &6 $6 *K",
  straight_flush: "$7 $8 $9 $10 $J",
};
const tiny = (text) => fan(cardsOf(text), "tiny");

export const rules = ({ straights, flush_by_suit }) => [
  h("p", t("aim")),
  h("p", t("following")),
  h("p", t("order")),
  tiny("#3 #4 #5 #6 #7 #8 #9 #10 #J #Q #K #A #2 *2 &2 $2"),
  h("p", t("plays")),
  examples(Object.entries(FIVES).map(([kind, cards]) => [named("kind", kind), tiny(cards)])),
  list(named("straights", straights), t(flush_by_suit ? "flushBySuit" : "flushByRank"), t("paying")),
];

export function outcome({ view, seats }) {
  const winner = view.seats.findIndex(({ count }) => count === 0);
  const losses = view.seats.map(({ count }, seat) => {
    const each = count === 13 ? 3 : count >= 10 ? 2 : 1;
    return count > 0 && [h("bdi", seats[seat].name), t("cardsLeft", count, each), points(-count * each)];
  });
  return winner >= 0 && [h("p", h("b", h("bdi", seats[winner].name)), t("wentOut")), examples(losses)];
}

export const describe = (action) =>
  action === "pass" ? h("span", t("pass")) : areCards(action) ? tiny(action) : null;

export const isSameMove = (a, b) => `${cardsOf(a).sort()}` === `${cardsOf(b).sort()}`;

// The rules for a newcomer, as a room's options have them.
import { cardsOf, examples, fan, h, list } from "../../kit.js";
import { named, t } from "./words.js";

// From high to low, each with what it wins in the middle and at the back, if that is more than 1.
const CATEGORIES = {
  five_of_a_kind: ["RJ $9 &9 *9 #9", 20, 10],
  straight_flush: ["&9 &8 &7 &6 &5", 10, 5],
  quads: ["$Q &Q *Q #Q $4", 8, 4],
  full_house: ["$8 &8 *8 #K $K", 2, 1],
  flush: ["*A *J *8 *6 *2"],
  straight: ["$10 &9 *8 #7 $6"],
  trips: ["$7 &7 *7 #K $2"],
  consecutive_pairs: ["$6 &6 *5 #5 $J"],
  two_pair: ["$K &K *4 #4 $9"],
  pair: ["$A &A *10 #6 $3"],
  high_card: ["$A &Q *9 #5 $3"],
};
const SPECIALS = {
  suited_dragon: 52,
  dragon: 26,
  twelve_royals: 24,
  three_straight_flushes: 22,
  three_quads: 20,
  all_high: 15,
  all_low: 12,
  one_colour: 10,
  two_full_houses: 8,
  four_trips: 6,
  five_pairs_and_trips: 5,
  six_pairs: 4,
  three_straights: 3,
  three_flushes: 3,
};
const SUITS = { s: "$", h: "&", c: "*", d: "#" };
const SEATS_FOR_A_SWEEP = 4;

export function rules(options) {
  const hasCopies = options.jokers > 0 || options.extra_suits > 0;
  const categories = Object.entries(CATEGORIES).slice(hasCopies ? 0 : 1);
  return [
    h("h3", t("rules.aim")),
    h("p", t("rules.split")),
    h("p", named("rules.foul", options.foul)),
    h("h3", t("rules.rows")),
    examples(
      categories.map(([name, [cards]]) => [
        named("category", name),
        fan(cardsOf(options.jokers ? cards : cards.replace("RJ", "$9")), "tiny"),
      ]),
    ),
    list(
      t("rules.compare"),
      t("rules.linked"),
      named("rules.wheel", options.wheel),
      options.jokers > 0 && t("rules.jokers"),
      options.extra_suits > 0 && t("rules.extraSuits", options.extra_suits),
      hasCopies && named("rules.flush", options.flush_pairs),
    ),
    scoring(options, categories),
    specials(options),
  ];
}

function scoring({ banker, seats, horse }, categories) {
  const bonuses = categories.filter(([, [, middle]]) => middle);
  const horseCard = SUITS[horse.at(-1)] + horse.slice(0, -1).replace("T", "10");
  return [
    h("h3", t("rules.scoring")),
    h(
      "p",
      banker === "off"
        ? t("rules.everyone")
        : t("sentences", t("rules.banker"), named("rules.banker", banker)),
    ),
    h("p", t("rules.rowPoints")),
    examples(
      bonuses.map(([name, [, ...won]]) => [named("category", name), ...won]),
      ["", t("row.middle"), t("row.back")],
    ),
    list(
      t("rules.shot"),
      banker === "off" && seats >= SEATS_FOR_A_SWEEP && t("rules.sweep"),
      horse === "random" && t("sentences", t("rules.horse"), t("rules.randomHorse")),
      horse.length === 2 && [t("rules.horse"), fan([horseCard], "tiny", () => true)],
    ),
  ];
}

function specials({ declare, special_order, jokers, jokers_in_specials }) {
  return [
    h("h3", t("rules.specials")),
    list(
      t("rules.specialWins"),
      named("rules.declare", declare),
      named("rules.order", special_order),
      jokers > 0 && t(jokers_in_specials ? "rules.jokersHelp" : "rules.jokersDoNotHelp"),
    ),
    examples(
      Object.entries(SPECIALS).map(([name, points]) => [
        [named("special", name), h("br"), h("small.quiet", named("holds", name))],
        points,
      ]),
    ),
  ];
}

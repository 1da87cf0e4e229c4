// The rules for a newcomer, as a room's options have them.
import { cardsOf, examples, fan, h, list } from "../../kit.js";
import { bombName } from "./readings.js";
import { bombFactors, DEALS } from "./standard.js";
import { named, t } from "./words.js";

const RANKS = "RJ BJ $2 &A *K #Q $J &10 *9 #8 $7 &6 *5 #4 $3";
const EXAMPLES = {
  solo: "$K",
  pair: "$9 &9",
  trio: "$6 &6 *6",
  trio_with_solo: "$6 &6 *6 #J",
  trio_with_pair: "$6 &6 *6 #J $J",
  solo_run: "$3 &4 *5 #6 $7",
  pair_run: "$8 &8 *9 #9 $10 &10",
  trio_run: "$4 &4 *4 #5 $5 &5",
  trio_run_with_solos: "$4 &4 *4 #5 $5 &5 *9 #K",
  trio_run_with_pairs: "$4 &4 *4 #5 $5 &5 *9 #9 $K &K",
  four_with_solos: "$7 &7 *7 #7 $3 &Q",
  four_with_pairs: "$7 &7 *7 #7 $3 &3 *Q #Q",
  bomb: "$8 &8 *8 #8",
  rocket: "RJ BJ",
};
const KICKERS = ["joker_kickers", "quad_kickers", "trio_kickers"];

export const rules = (options) => [
  h("h3", t("rules.aim")),
  h("p", t("rules.sides")),
  h("p", t("rules.ranks")),
  fan(cardsOf(RANKS), "tiny"),
  h("h3", t("rules.bidding")),
  list(
    named("rules", options.bidding),
    t("rules.kitty"),
    t("rules.redeal", DEALS),
    options.deal === "clumped" && t("rules.clumped"),
  ),
  playing(options),
  options.wild && [h("h3", t("wild")), list(t("rules.wilds"), t("rules.wildBombs"))],
  scoring(options),
];

function playing(options) {
  const isAllowed = (kind) =>
    !kind.startsWith("four_with_") ||
    ["both", kind.replace("four_with_", "")].includes(options.four_with_two);
  return [
    h("h3", t("rules.playing")),
    h("p", t("rules.following")),
    examples(
      Object.keys(EXAMPLES)
        .filter(isAllowed)
        .map((kind) => [named("kind", kind), fan(cardsOf(EXAMPLES[kind]), "tiny")]),
    ),
    list(
      t("rules.bombs"),
      t("rules.runs"),
      options.four_with_two === "off"
        ? t("rules.kickers")
        : t("sentences", t("rules.kickers"), t("rules.fourIsNoBomb")),
      ...KICKERS.map((name) => options[name] && named("rules", name)),
    ),
  ];
}

function scoring(options) {
  const grabbing = options.bidding === "grab";
  return [
    h("h3", t("rules.scoring")),
    h("p", t(grabbing ? "rules.stakeOfOne" : "rules.stakeOfBid")),
    examples([
      grabbing && [t("rules.eachGrab"), "×2"],
      options.open_hand && [t("rules.openHand"), "×2"],
      ...Object.entries(bombFactors(options)).map(([bomb, factor]) => [bombName(bomb), `×${factor}`]),
      [t("rules.spring"), "×2"],
    ]),
    list(
      t("rules.settling"),
      options.doubling !== "off" && t("rules.double"),
      options.doubling === "super" && t("rules.super"),
      options.max_stake > 0 && t("rules.cap", options.max_stake),
    ),
  ];
}

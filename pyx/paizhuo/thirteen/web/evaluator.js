// This game's tab on the evaluator page.
import { cardsOf, choices, fan, h, points, tag } from "../../kit.js";
import { named, t } from "./words.js";

export const evaluator = {
  path: "thirteen/arrange",
  jokers: [],
  dealt: 13,
  fields: { hand: "A♠ A♥ K♦ K♣ 9♠ 9♥ 9♦ 7♣ 6♣ 5♥ 4♠ 3♦ 2♣", rules: "fuzhou" },
  extra: (fields, { change }) =>
    choices(
      t("rules"),
      ["fuzhou", "classic"].map((name) => [name, named("rules", name)]),
      fields.rules,
      (rules) => change({ rules }),
    ),
  show: splits,
};

function splits(reply) {
  return [
    h(
      ".row.wrap",
      h("h2", t("bestSplits")),
      reply.special && tag(named("special", reply.special), "gold"),
      h("span.grow"),
      h("small.quiet", t("expectedPoints")),
    ),
    reply.splits.map(({ rows, categories, expected }) =>
      h(
        ".row.wrap.listed",
        rows.map((row, index) =>
          h(
            ".stack.tight",
            fan(cardsOf(row), "tiny"),
            h("small.quiet", named("category", categories[index])),
          ),
        ),
        h("span.grow"),
        points(+expected.toFixed(2)),
      ),
    ),
  ];
}

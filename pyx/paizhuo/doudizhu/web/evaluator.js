// This game's tab on the evaluator page.
import { h } from "../../kit.js";
import { endgames } from "./endgames.js";
import { rankName } from "./readings.js";
import { named, t } from "./words.js";

const MOST_MOVES_SHOWN = 200;

export const evaluator = {
  path: "doudizhu/moves",
  jokers: ["BJ", "RJ"],
  ranksAlone: true,
  dealt: 17,
  fields: { hand: "3♠ 3♥ 3♣ 4♦ 5♠ 6♥ 7♣ 8♦ K♠ K♥ BJ RJ", last: "" },
  extra: (fields, { text }) => text(t("toBeat"), fields, "last"),
  show: moves,
  more: [endgames],
};

/** Shows the ranks that the server read: 22BJRJ holds two jacks, which its writer may not mean. */
function reading(phrase, ranks) {
  const names = [...ranks].map((rank) => ("BR".includes(rank) ? t(`card.${rank}J`) : rankName(rank)));
  return h("p.quiet.reading", t(phrase, names.length, names.join(", ")));
}

function moves(reply) {
  return [
    reading("readHand", reply.hand),
    reply.last && reading("readLast", reply.last),
    h("h2", t("moveCount", reply.moves.length)),
    h(
      ".row.wrap",
      reply.moves
        .slice(0, MOST_MOVES_SHOWN)
        .map(({ move, kind }) => h("span.move", h("code", move), h("small.quiet", named("kind", kind)))),
    ),
    reply.moves.length > MOST_MOVES_SHOWN && "…",
  ];
}

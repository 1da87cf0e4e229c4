// A player's profile: who they are, and how they have done in each game.
import { described, titleOf } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { t } from "../core/text.js";
import { boardName } from "./board-names.js";
import { nameOf } from "./widgets.js";

export const nameplate = (person, ...extras) =>
  h(
    ".row.wrap.nameplate",
    h("h1", nameOf(person)),
    h("p", h("small.quiet", t("coins")), " ", h("b", person.coins)),
    h("span.grow"),
    extras,
  );

export const gameRecords = ({ games }) =>
  games.length ? h(".game-records", games.map(gameRecord)) : h("p.quiet", t("noRecord"));

function gameRecord({ game, matches, wins, losses, rating, rated, bests }) {
  const known = described(game);
  const best = ({ board, score }) => [
    known.boards.length > 1 ? t("bestOn", boardName(known, board)) : t("bestScore"),
    score,
  ];
  const figures = known?.best_scores
    ? bests.map(best)
    : [
        [t("winCount"), wins],
        [t("lossCount"), losses],
        [t("rating"), rated ? rating : t("unrated")],
      ];
  return h(
    "section",
    { "data-record": game },
    h("h2", titleOf(game)),
    h(
      "dl",
      [[t("matchCount"), matches], ...figures].map(([term, value]) =>
        h("div", h("dt", term), h("dd", value)),
      ),
    ),
  );
}

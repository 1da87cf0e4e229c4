// The server's answer to a question of poker equity.
import { h } from "../core/dom.js";
import { figure, named, t } from "../core/text.js";
import { cardsOf, fan } from "./cards.js";
import { percent, rangeGrid } from "./range-grid.js";
import { cells, choices, grid } from "./widgets.js";

let chosen = 0;
let pointed = "";

export const playerName = (index) => t("pokerPlayer", index + 1);

/** The gist, which a phone has room to keep in sight. */
export const shares = ({ players }) =>
  h(
    ".shares",
    players.map(({ share }, index) => h("div", h("small.quiet", playerName(index)), h("b", percent(share)))),
  );

export function equities(reply) {
  const { board, dead, exact, samples, error, players } = reply;
  return [
    h(
      ".stack",
      { "aria-live": "polite" },
      (board || dead) && h(".row.wrap.out-of-deck", known(t("board"), board), known(t("deadCards"), dead)),
      players.map(standing),
      h("p.quiet.method", exact ? t("exact") : t("sampled", figure(samples), percent(error))),
    ),
    ranges(reply),
    h("h2.listed", t("endsWith")),
    categories(players),
  ];
}

const known = (label, cards) => cards && h(".stack.tight", h("small.quiet", label), hand(cards));

const hand = (cards) => h(".row", fan(cardsOf(cards), "tiny"));

function standing({ range, cards, combinations, share, win, tie }, index) {
  const count = combinations > 0 && t("combinations", figure(combinations));
  return h(
    ".standing",
    h(
      ".row",
      h("span.quiet", playerName(index)),
      h(
        ".grow.reading",
        cards ? hand(cards) : [range && h("code", { title: range }, range), h("small.quiet", count)],
      ),
      h(
        ".pot-figures",
        h("b.share", percent(share)),
        h("small.quiet", t("winChance", percent(win))),
        h("small.quiet", t("tieChance", percent(tie))),
      ),
    ),
    h(".share-bar", { style: { "--share": percent(share) } }),
  );
}

/** A range of one class, such as AA, has nothing to add to its share. */
function ranges({ players, variant }) {
  const drawn = [...players.keys()].filter((index) => players[index].grid.length > 1);
  if (!drawn.length) return null;
  const shown = drawn.includes(chosen) ? chosen : drawn[0];
  const label = t("gridOf", shown + 1);
  const options = drawn.map((index) => [index, playerName(index)]);
  return h(
    ".stack.tight.listed",
    h("h2", label),
    drawn.length > 1 && choices(t("pokerPlayers"), options, shown, (index) => (chosen = index)),
    rangeGrid(label, players[shown].grid, variant === "short_deck", pointed, (name) => (pointed = name)),
  );
}

function categories(players) {
  const rows = players[0].categories.map(({ category }, level) => {
    const chances = players.map((player) => player.categories[level].chance);
    return h(
      "tr",
      h("th", { scope: "row" }, named("poker", category, named("category", category))),
      cells(...chances.map((chance) => (chance ? percent(chance, 1) : "–"))),
    );
  });
  return h(
    ".categories",
    { tabindex: 0, role: "group", "aria-label": t("endsWith") },
    grid(["", ...players.map((_, index) => playerName(index))], rows),
  );
}

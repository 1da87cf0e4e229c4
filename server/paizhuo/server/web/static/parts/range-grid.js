// A poker range as a grid of its classes, each with its equity.
import { h } from "../core/dom.js";
import { t } from "../core/text.js";

const RANKS = [..."AKQJT98765432"];
const SHORT_DECK_RANKS = 9;
const NEVER_DEALT = -1;
const SHADES = 7;

export const percent = (fraction, digits = 2) => `${(100 * fraction).toFixed(digits)}%`;

/** `pointed` is the class whose figures are spelt out, since a phone shows no tooltip. */
export function rangeGrid(label, cells, shortDeck, pointed, point) {
  const ranks = shortDeck ? RANKS.slice(0, SHORT_DECK_RANKS) : RANKS;
  const held = new Map(cells.map((cell) => [cell.hand, cell]));
  const square = (hand) => (held.has(hand) ? heldSquare(held.get(hand), pointed, point) : h("td", hand));
  return [
    h(
      "table.range-grid",
      { "aria-label": label },
      h(
        "tbody",
        ranks.map((_, row) =>
          h(
            "tr",
            ranks.map((_, column) => square(className(row, column))),
          ),
        ),
      ),
    ),
    h("p.pointed", held.has(pointed) && details(held.get(pointed))),
    h("small.quiet", t("gridLegend")),
  ];
}

function className(row, column) {
  if (row === column) return RANKS[row] + RANKS[row];
  return row < column ? `${RANKS[row]}${RANKS[column]}s` : `${RANKS[column]}${RANKS[row]}o`;
}

function heldSquare(cell, pointed, point) {
  const { hand, weight, share } = cell;
  const dealt = share !== NEVER_DEALT;
  return h(
    "td.held",
    {
      "data-hand": hand,
      "data-shade": dealt && Math.min(Math.floor(share * SHADES), SHADES - 1),
      class: { part: weight < 1, marked: hand === pointed },
      style: { "--weight": percent(weight) },
      title: details(cell),
      onclick: () => point(hand),
    },
    hand,
    h("b", dealt ? (100 * share).toFixed(0) : "–"),
  );
}

function details({ hand, weight, share }) {
  const held = percent(weight, 0);
  return share === NEVER_DEALT ? t("classUndealt", hand, held) : t("classEquity", hand, held, percent(share));
}

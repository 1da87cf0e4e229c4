// The parts of which a game's rules are made.
import { h } from "../core/dom.js";

/** Items that are false are left out. */
export const list = (...items) =>
  h(
    "ul",
    items.map((item) => item && h("li", item)),
  );

/** A table of names, each beside its cards or its points. Rows that are false are left out. */
export function examples(rows, headings = null) {
  const line = (tag, cells) =>
    cells &&
    h(
      "tr",
      cells.map((cell) => h(tag, cell)),
    );
  return h(
    "table.examples",
    line("th", headings),
    rows.map((row) => line("td", row)),
  );
}

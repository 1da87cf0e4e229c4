// A seat's action, for replays.
import { areCards, cardsOf, fan, h, tag } from "../../kit.js";
import { t } from "./words.js";

const isClaim = (action) => action.startsWith("claim");
const rowsOf = (action) => action.replace("claim", "").split("|");
const isReadable = (action) => rowsOf(action).length === 3 && rowsOf(action).every(areCards);

export function describe(action) {
  if (action === "forfeit" || action === "claim") return h("span", t(action));
  if (!isReadable(action)) return null;
  return h(
    "span.row.wrap.thirteen-split",
    isClaim(action) && tag(t("claim"), "gold"),
    rowsOf(action).map((row) => fan(cardsOf(row), "tiny")),
  );
}

export const isSameMove = (a, b) => essence(a) === essence(b);

/** A claim's rows do not count, and suits count only as a flush. */
function essence(action) {
  if (isClaim(action)) return "claim";
  if (!isReadable(action)) return action;
  const rows = rowsOf(action).map((row) => {
    const cards = cardsOf(row);
    const plain = cards.filter((name) => name !== "BJ" && name !== "RJ");
    const isFlush = cards.length === 5 && new Set(plain.map((name) => name[0])).size === 1;
    return [plain.map((name) => name.slice(1)).sort(), isFlush];
  });
  return JSON.stringify(rows);
}

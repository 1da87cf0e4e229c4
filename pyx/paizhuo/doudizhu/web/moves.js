// Actions in words and in cards, for buttons and for replays.
import { areCards, fan, h } from "../../kit.js";
import { inOrder, isWild, rankName } from "./readings.js";
import { named, t } from "./words.js";

const WORDS = { call: "call.call", grab: "call.grab", double: "factor.2", super: "factor.4", show: "show" };
const PASSES = { call: "call.no_call", grab: "call.no_grab", double: "factor.1" }; // by what is declined

/** An action that is no play of cards, in the turn of this view; or else undefined. */
export function inWords(action, { phase, offers }) {
  if (action === "pass") return t(PASSES[offers[1]] ?? (phase === "bidding" ? "noBid" : "pass"));
  return /^bid \d$/.test(action) ? t("bid", action.at(-1)) : WORDS[action] && t(WORDS[action]);
}

export function describe(action, { view }) {
  const words = inWords(action, view);
  if (words) return h("span", words);
  const [cards, reading] = action.split(" as ");
  if (!areCards(cards)) return null;
  const [kind, rank = ""] = reading?.split(" ") ?? [];
  return h(
    "span.row.wrap",
    fan(inOrder(cards, view), "tiny", isWild(view)),
    kind && h("small", named("kind", kind), " ", rankName(rank)),
  );
}

export const isSameMove = (a, b, { view }) => essence(a, view) === essence(b, view);

/** Without its suits and order. A client may have sent bare ranks, or poker's spelling. */
function essence(action, view) {
  if (inWords(action, view)) return action;
  const [cards, reading] = action.split(" as ");
  const ranks = cards
    .toUpperCase()
    .replaceAll("10", "T")
    .replace(/\b([BR])J\b/g, "$1");
  return `${ranks.match(/[2-9TJQKABR]/g)?.sort()} ${reading}`;
}

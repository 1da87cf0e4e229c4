// What the arcade's tables show alike.

import { h } from "../core/dom.js";
import { t } from "../core/text.js";
import { list } from "./rulebook.js";

const STOPS = ["pause", "resume", "quit", "timeout"];

/** `say` is the game's own `t`. */
export const gauge = (say, name, value) =>
  h(".gauge", { "data-gauge": name }, h("small", say(name)), h("b", value));

export const curtain = (title, ...children) => h(".curtain", h("div", h("h2", title), ...children));

export const minutes = (seconds) => `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;

export const scoreRules = () => [h("h3", t("rankingTitle")), list(t("rankingBest"), t("rankingVoid"))];

/** Sentences on how a game ended, and its score as a sum. Each part is [what, how often, the points of each]. */
export function account(why, parts) {
  const line = ([what, count, each]) =>
    h("li", h("span", what), h("span.quiet", `${count} × ${each}`), h("b", count * each));
  return h(
    ".arcade-outcome",
    why.map((sentence) => h("p", sentence)),
    parts.length > 0 && h("ul", parts.map(line)),
  );
}

/** Words for the actions that both games have. */
export const describeStop = (action) => (STOPS.includes(action) ? h("span", t(`did.${action}`)) : null);

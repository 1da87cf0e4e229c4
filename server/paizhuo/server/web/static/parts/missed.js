import { titleOf } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { gameNamed } from "../core/games.js";
import { lastFrame, markSeen, unseen } from "../core/results.js";
import { room } from "../core/room.js";
import { link } from "../core/router.js";
import { t } from "../core/text.js";
import { settlement } from "./result.js";
import { button } from "./widgets.js";

const hasLeft = ({ seats, you }) => seats[you].reason === "left";

/** One who has walked out of a match that cost nothing has no more to learn of it. */
const isNews = (result) => !hasLeft(result) || result.rated || result.seats[result.you].coins !== 0;

/** The oldest result that the table is not showing. It takes no focus, as a match may be running. */
export function missedResult({ atTop = false } = {}) {
  const [result, ...later] = unseen()
    .filter(isNews)
    .filter(({ match }) => ![room.ending?.result?.match, room.restoring].includes(match));
  if (!result) return null;
  const { game, you } = result;
  const frame = lastFrame(result.match).value;
  const left = hasLeft(result);
  const title = t(left ? "leftResult" : "missedResult");
  const putAway = () => markSeen(result);
  return h(
    "section.panel.stack.tight.missed",
    { "aria-label": title, created: () => atTop && scrollTo(0, 0) },
    h("h2", title),
    h("p.quiet", t("missedWhere", titleOf(game), result.code)),
    frame &&
      !left &&
      h(".outcome-of-match", gameNamed(game).outcome({ ...frame, you, to_act: [], live: false })),
    settlement({ ...result, base: frame?.base }, you),
    h(
      ".row",
      button(later.length ? t("nextResult", later.length) : t("close"), putAway),
      h("a.button", { href: link("replay", result.match), onclick: putAway }, t("replay")),
    ),
  );
}

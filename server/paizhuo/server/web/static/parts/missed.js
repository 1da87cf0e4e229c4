import { titleOf } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { markSeen, unseen } from "../core/results.js";
import { room } from "../core/room.js";
import { link } from "../core/router.js";
import { t } from "../core/text.js";
import { settlement } from "./result.js";
import { button } from "./widgets.js";

/** The oldest result that the table is not showing. It takes no focus, as a match may be running. */
export function missedResult({ atTop = false } = {}) {
  const [result, ...later] = unseen().filter(({ match }) => match !== room.ending?.result?.match);
  if (!result) return null;
  const putAway = () => markSeen(result);
  return h(
    "section.panel.stack.tight.missed",
    { "aria-label": t("missedResult"), created: () => atTop && scrollTo(0, 0) },
    h("h2", t("missedResult")),
    h("p.quiet", t("missedWhere", titleOf(result.game), result.code)),
    settlement(result, result.you),
    h(
      ".row",
      button(later.length ? t("nextResult", later.length) : t("close"), putAway),
      h("a.button", { href: link("replay", result.match), onclick: putAway }, t("replay")),
    ),
  );
}

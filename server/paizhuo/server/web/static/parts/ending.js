// The result of the match that is on the table.
import { h } from "../core/dom.js";
import { gameNamed } from "../core/games.js";
import { markSeen } from "../core/results.js";
import { closeEnding, playAgain, room, skipToResult } from "../core/room.js";
import { link } from "../core/router.js";
import { t } from "../core/text.js";
import { runningClock } from "./clocks.js";
import { settlement } from "./result.js";
import { againLabel, runningTotals } from "./set.js";
import { settle } from "./slips.js";
import { offerOfSeat } from "./waiting.js";
import { button, primary } from "./widgets.js";

const LATE_TAPS_MS = 1000;

export const endingScene = ({ state, hands, stages }) => ({ ...state, hands, stages, live: false });

export function result() {
  const { ending, state } = room;
  if (!ending?.result) return null;
  if (ending.stages.length)
    return h(".skip", { key: "skip", created: settle }, button(t("skip"), skipToResult), runningClock());
  return h(
    "section.panel.stack.tight.result",
    { "aria-label": t("result"), tabindex: -1, created: takeFocus },
    h("h2", t("result")),
    h(".outcome-of-match", gameNamed(state.game).outcome(endingScene(ending))),
    settlement(ending.result, ending.state.you, runningTotals()),
    h(
      ".row.wrap.onward",
      { created: (buttons) => settle(buttons, LATE_TAPS_MS) },
      runningClock(),
      state.you >= 0 ? primary(againLabel(), playAgain) : offerOfSeat(state),
      button(t("close"), closeEnding),
      h(
        "a.button",
        { href: link("replay", ending.result.match), onclick: () => markSeen(ending.result) },
        t("replay"),
      ),
    ),
  );
}

/** The panel, and not its first button, which a late Space would press. */
function takeFocus(panel) {
  if (!document.activeElement.closest("input, dialog")) panel.focus({ preventScroll: true });
}

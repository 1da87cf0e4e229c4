// The result of the match that is on the table.
import { h } from "../core/dom.js";
import { gameNamed } from "../core/games.js";
import { markSeen } from "../core/results.js";
import { closeEnding, playAgain, room, skipToResult } from "../core/room.js";
import { link } from "../core/router.js";
import { t } from "../core/text.js";
import { runningClock } from "./clocks.js";
import { settlement } from "./result.js";
import { againLabel, runningTotals, wayToFinalTable } from "./set.js";
import { settle } from "./slips.js";
import { offerOfSeat } from "./waiting.js";
import { button, points, primary } from "./widgets.js";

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
    settlement({ ...ending.result, base: state.base }, ending.state.you, runningTotals()),
    h(
      ".row.wrap.onward",
      { created: (buttons) => settle(buttons, LATE_TAPS_MS) },
      ownCoins(ending),
      runningClock(),
      wayToFinalTable(),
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

/** For a phone, whose sheet may have to be scrolled to show the settlement. */
function ownCoins({ result, state }) {
  const coins = result.seats[state.you]?.coins;
  return Boolean(coins) && h("span.own-coins", t("coins"), " ", points(coins));
}

/** The panel, and not its first button, which a late Space would press. */
function takeFocus(panel) {
  if (!document.activeElement.closest("input, dialog")) panel.focus({ preventScroll: true });
}

import { described, titleOf } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { attempt } from "../core/notices.js";
import { followAddress, leave, room } from "../core/room.js";
import { currentSet } from "../core/set.js";
import { t } from "../core/text.js";
import { chat } from "../parts/chat.js";
import { runningClock } from "../parts/clocks.js";
import { otherPlayers } from "../parts/conduct.js";
import { endingScene, result } from "../parts/ending.js";
import { missedResult } from "../parts/missed.js";
import { relief } from "../parts/relief.js";
import { rulesDialog } from "../parts/rules.js";
import { finalTablePanel, roundAndTotal, setPanel } from "../parts/set.js";
import { stakeOf } from "../parts/tiers.js";
import { copy, waiting } from "../parts/waiting.js";
import { button, dialog, nameOf, primary } from "../parts/widgets.js";

let leaving = false;
let readingRules = false;

export function enter() {
  leaving = readingRules = false;
  followAddress();
}

export function view() {
  const { state } = room;
  if (!state) return h("p.quiet", t("loading"));
  leaving &&= isUnderWay(state);
  return h(
    ".with-chat.room",
    { class: { alone: state.seats.length === 1 } },
    h(
      ".stack.tight",
      heading(state),
      state.you < 0 && watching(state),
      !isTableInUse() && relief(),
      h(".felt", { "data-phase": state.phase }, table(state)),
    ),
    h(
      ".stack.tight.side",
      room.ending && h(".sheet", relief(), result(), finalTablePanel()),
      setPanel(state),
      isTableInUse() && [!room.ending && relief(), missedResult()],
      chat("room"),
      otherPlayers(state.seats, room.ending?.result?.match),
    ),
    leaving && confirmLeaving(state),
    readingRules && rulesDialog(state, () => (readingRules = false), runningClock()),
  );
}

/** Then nothing may push the table aside. */
export const isTableInUse = () => room.state?.phase === "playing" || Boolean(room.ending);

const isUnderWay = (state) => state.phase === "playing" || currentSet()?.set > 0;

function heading(state) {
  const deserting = isUnderWay(state) && state.you >= 0;
  const stake = state.seats.length > 1 && h("small.base", stakeOf(state));
  return h(
    ".row.heading",
    h(".title", h("h1", titleOf(state.game)), roundAndTotal(state) ?? stake),
    button(state.code, () => copy(state.code), { class: { code: true }, title: t("copyCode") }),
    button(t("rules"), () => (readingRules = true)),
    h("span.grow"),
    button(t("leave"), () => (deserting ? (leaving = true) : attempt(leave()))),
  );
}

function watching({ phase, seats, to_act }) {
  const names = to_act.map((seat, index) => [index > 0 && t("listComma"), nameOf(seats[seat])]);
  const doing = seats.length === 1 ? "nowPlaying" : to_act.length > 1 ? "nowAwaited" : "nowToPlay";
  const free = seats.some((seat) => !seat.user_id);
  return h(
    "p.watching",
    h("span.tag", t("watching")),
    h("span", phase === "playing" ? [t(doing), names] : t(free ? "seatIsFree" : "seatsAreTaken")),
  );
}

function table(state) {
  const { ending, secondsLeft } = room;
  if (ending) return room.table.view(endingScene(ending));
  const scene = { ...state, secondsLeft, live: true };
  return state.phase === "playing" ? room.table.view(scene) : waiting(scene);
}

function confirmLeaving({ game, seats, you }) {
  const close = () => (leaving = false);
  const set = currentSet();
  const ranked = !set && described(game).best_scores;
  const mayQuit = ranked && room.table?.quit && !seats[you]?.assisted;
  return dialog(
    t(set?.rounds > 1 ? "leaveSet" : "leaveMatch"),
    close,
    h("p", t(set ? "leaveSetCost" : ranked ? "leaveScoreCost" : "leaveCost")),
    !ranked && h("p.quiet", t("awayIsFree")),
    runningClock(),
    h(
      ".row.wrap",
      primary(t("stay"), close),
      mayQuit && button(t("quitAndKeep"), () => room.table.quit()),
      button(t("leave"), () => attempt(leave())),
    ),
  );
}

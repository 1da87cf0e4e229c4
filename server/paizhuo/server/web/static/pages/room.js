import { titleOf } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { attempt, notify } from "../core/notices.js";
import { markSeen } from "../core/results.js";
import { ask, closeEnding, followAddress, leave, playAgain, room, skipToResult } from "../core/room.js";
import { link } from "../core/router.js";
import { currentSet } from "../core/set.js";
import { t } from "../core/text.js";
import { chat } from "../parts/chat.js";
import { otherPlayers } from "../parts/conduct.js";
import { missedResult } from "../parts/missed.js";
import { changedOptions, rulesName } from "../parts/options.js";
import { relief } from "../parts/relief.js";
import { settlement } from "../parts/result.js";
import { plate, tag } from "../parts/seats.js";
import {
  againLabel,
  awaitedRound,
  finalTablePanel,
  roundAndTotal,
  runningTotals,
  setPanel,
  totalOf,
} from "../parts/set.js";
import { stakeOf } from "../parts/tiers.js";
import { button, dialog, primary } from "../parts/widgets.js";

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
    ".with-chat",
    h(
      ".stack.tight",
      heading(state),
      !isTableInUse() && relief(),
      h(".felt", { "data-phase": state.phase }, table(state)),
    ),
    h(
      ".stack.tight.side",
      result(),
      isTableInUse() && finalTablePanel(),
      setPanel(state),
      isTableInUse() && [relief(), missedResult()],
      chat("room"),
      otherPlayers(state.seats, room.ending?.result?.match),
    ),
    leaving && confirmLeaving(),
    readingRules && rules(state),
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
    state.options.length > 0 && button(t("rules"), () => (readingRules = true)),
    h("span.grow", state.you < 0 && tag(t("watching"))),
    button(t("leave"), () => (deserting ? (leaving = true) : attempt(leave()))),
  );
}

function table(state) {
  const { ending, secondsLeft } = room;
  if (ending)
    return room.table.view({ ...ending.state, hands: ending.hands, stages: ending.stages, live: false });
  const scene = { ...state, secondsLeft, live: true };
  return state.phase === "playing" ? room.table.view(scene) : waiting(scene);
}

function waiting(scene) {
  const mine = scene.seats[scene.you];
  const free = scene.seats.filter((seat) => !seat.user_id).length;
  const address = new URL(link("room", scene.code), location.href).href;
  const clock = scene.secondsLeft > 0 && ` ${scene.secondsLeft}`;
  const awaited = [free ? t("awaitingPlayers", free) : t("awaitingReady"), clock];
  return h(
    ".waiting",
    h(
      ".row.wrap",
      scene.seats.map((seat, number) =>
        plate(scene, number, totalOf(number), seat.ready && tag(t("ready"), "good")),
      ),
    ),
    h("p", currentSet()?.set ? awaitedRound() : awaited),
    free > 0 &&
      h(
        ".actions",
        button(t("copyCode"), () => copy(scene.code)),
        button(t("copyLink"), () => copy(address)),
      ),
    h(
      ".actions",
      mine &&
        (mine.ready ? button : primary)(t(mine.ready ? "notReady" : "ready"), () =>
          ask("ready", { ready: !mine.ready }),
        ),
      !mine && free > 0 && h("a.button.primary", { href: link("room", scene.code) }, t("sitDown")),
    ),
    changedOptions(scene),
  );
}

function result() {
  const { ending, state } = room;
  if (!ending?.result) return null;
  if (ending.stages.length) return button(t("skip"), skipToResult, { key: "skip" });
  const show = (element) => {
    element.scrollIntoView({ block: "nearest" });
    if (document.activeElement === document.body) element.querySelector("button").focus();
  };
  return h(
    "section.panel.stack.result",
    { "aria-label": t("result"), created: show },
    h("h2", t("result")),
    settlement(ending.result, ending.state.you, runningTotals()),
    currentSet()?.set > 0 && room.secondsLeft > 0 && h("p.quiet", awaitedRound()),
    h(
      ".row.wrap",
      state.you >= 0 && primary(againLabel(), playAgain),
      button(t("close"), closeEnding),
      h(
        "a.button",
        { href: link("replay", ending.result.match), onclick: () => markSeen(ending.result) },
        t("replay"),
      ),
    ),
  );
}

function rules(state) {
  const close = () => (readingRules = false);
  return dialog(rulesName(state) || t("rules"), close, changedOptions(state), button(t("close"), close));
}

function confirmLeaving() {
  const close = () => (leaving = false);
  const set = currentSet();
  return dialog(
    t(set?.rounds > 1 ? "leaveSet" : "leaveMatch"),
    close,
    h("p", t(set ? "leaveSetCost" : "leaveCost")),
    h("p.quiet", t("awayIsFree")),
    h(
      ".row",
      primary(t("stay"), close),
      button(t("leave"), () => attempt(leave())),
    ),
  );
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    notify(t("copied"));
  } catch {
    window.prompt(t("copyByHand"), text); // only HTTPS and localhost have a clipboard
  }
}

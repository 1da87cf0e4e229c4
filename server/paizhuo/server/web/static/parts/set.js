// A set of rounds at the table: its totals, the vote to dissolve it, and its final table.
import { titleOf } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { ask, room } from "../core/room.js";
import { link, route } from "../core/router.js";
import { currentSet, finalTable, isOfEnding, putAway, setOnTable, voteSeconds } from "../core/set.js";
import { named, t } from "../core/text.js";
import { tag } from "./seats.js";
import { button, cells, dialog, grid, nameOf, points, primary } from "./widgets.js";

let confirming = null; // the id of the set, or 0 before its first deal

const hasTotals = (set) => set?.set > 0 && set.rounds > 1;

/** For the heading, which is in sight also on a phone. */
export function roundAndTotal({ you }) {
  const set = setOnTable();
  if (!set || set.rounds === 1) return null;
  const total = hasTotals(set) && you >= 0 && [" · ", points(set.totals[you])];
  return h("small.base.round", t("roundOf", set.round, set.rounds), total);
}

export const runningTotals = () => (hasTotals(setOnTable()) ? setOnTable().totals : null);

export const totalOf = (seat) => runningTotals() && points(runningTotals()[seat]);

/** What being ready leads to. */
export function againLabel() {
  const set = currentSet();
  return t(!set || set.rounds === 1 ? "playAgain" : set.set ? "nextRound" : "newSet");
}

export function setPanel(state) {
  const set = setOnTable();
  if (!set) return null;
  const mayDissolve = set.dissolvable && state.you >= 0 && (currentSet().set || state.you === set.host);
  if (!mayDissolve || set.proposer >= 0 || confirming !== currentSet().set) confirming = null;
  const listed = hasTotals(set) && (!room.ending || room.ending.stages.length > 0); // or the result has them
  if (!(listed || mayDissolve)) return null;
  const label = t(currentSet().set ? "dissolve" : "closeRoom");
  const barred = set.proposer >= 0 || voteSeconds() > 0;
  return h(
    "section.panel.stack.tight.set",
    { "aria-label": t("totals") },
    listed && totals(set, state),
    mayDissolve && button(label, () => (confirming = currentSet().set), { disabled: barred }),
    confirming !== null && confirmation(label),
  );
}

function totals(set, { seats, you }) {
  const note = (seat, number) =>
    seat.left ? tag(t("left"), "warn") : set.agreed.includes(number) && tag(t("agrees"), "good");
  const row = (seat, number) =>
    h(
      "tr",
      { class: { mine: number === you } },
      cells([nameOf(seat), " ", note(seat, number)], points(set.totals[number])),
    );
  return grid([t("roundOf", set.round, set.rounds), t("total")], seats.map(row));
}

function confirmation(label) {
  const close = () => (confirming = null);
  const dissolve = () => {
    const set = confirming;
    close();
    return ask("dissolve", { set });
  };
  return dialog(
    label,
    close,
    h("p", t(currentSet().set ? "dissolveMeans" : "closeRoomMeans")),
    h(".row", primary(label, dissolve), button(t("cancel"), close)),
  );
}

/** It is on every page, since silence is a yes. */
export function voteBanner() {
  const [set, seconds] = [currentSet(), voteSeconds()];
  if (!set) return null;
  const { seats, you } = room.state;
  if (set.refuser >= 0 && seconds)
    return h(".banner.vote", h("p", nameOf(seats[set.refuser]), " ", t("hasRefused")));
  if (set.proposer < 0) return null;
  const agreed = set.agreed.includes(you);
  const vote = (label, agree) => button(t(label), () => ask("vote", { agree }));
  return h(
    ".banner.vote",
    h(
      "p",
      [nameOf(seats[set.proposer]), " ", t("hasProposed", set.agreed.length, seats.length), " "],
      h("span", { role: "timer", "aria-live": "off" }, t("silenceAgrees", seconds)),
    ),
    you >= 0 && h(".row", !agreed && vote("agree", true), vote(agreed ? "withdraw" : "refuse", false)),
  );
}

/** The player's oldest final table that they have not put away. */
export function finalTablePanel({ atTop = false } = {}) {
  const table = finalTable();
  // Only the table of the ending that is on show may stand beside the cards.
  if (!table || route()[0] === "set" || !(atTop || isOfEnding(table))) return null;
  return h(
    "section.panel.stack.tight.final",
    { key: `final${table.set}`, "aria-label": t("finalTable"), created: () => atTop && scrollTo(0, 0) },
    h("h2", t("finalTable")),
    standings(table, table.viewer, () => putAway(table)),
    h(
      ".row",
      button(t("close"), () => putAway(table)),
    ),
  );
}

/** It stands below the last round's result. */
export function wayToFinalTable() {
  const table = finalTable();
  const show = () => document.querySelector(".sheet .final").scrollIntoView({ block: "nearest" });
  return table && isOfEnding(table) && button(`${t("finalTable")} ↓`, show, { class: { whole: true } });
}

/** A finished set: how it ended, who came where, and a link to each round's replay. */
export function standings({ game, code, rounds, reason, seats, matches }, userId, onclick) {
  const row = (seat) =>
    h(
      "tr",
      { class: { mine: seat.user_id === userId, first: seat.place === 1 && matches.length > 0 } },
      cells(seat.place, [nameOf(seat), " ", seat.left && tag(t("left"), "warn")], points(seat.total)),
    );
  return [
    h("p.quiet", t("missedWhere", titleOf(game), code)),
    h("p.quiet", t("roundsCounted", matches.length, rounds, named("setEnded", reason))),
    grid([t("place"), t("player"), t("total")], [...seats].sort((a, b) => a.place - b.place).map(row)),
    matches.length > 0 &&
      h(
        ".row.wrap.rounds",
        h("span.quiet", t("replay")),
        matches.map((match, number) =>
          h(
            "a",
            { href: link("replay", match), onclick, "aria-label": t("roundNumber", number + 1) },
            number + 1,
          ),
        ),
      ),
  ];
}

// The room's set of rounds, and the final tables that the player has yet to put away.
import { redraw } from "./dom.js";
import { onParting } from "./player.js";
import { room } from "./room.js";
import * as socket from "./socket.js";
import { thisTab } from "./storage.js";

let latest = null;
let atEnding = null;
let voteEndsAt = 0;
let voteTimer = 0;
let userId = 0;
let kept = thisTab.get("finalTables") ?? [];

/** Null in a room that plays single matches. */
export const currentSet = () => (latest && latest.code === room.state?.code ? latest : null);

/** The set as of the round on the table. Its totals must not give a showdown away. */
export function setOnTable() {
  const [set, { ending }] = [currentSet(), room];
  if (!set || !ending) return set;
  if (ending.restored) return { ...set, round: set.set ? set.round - 1 : set.rounds };
  const { round, totals } = atEnding;
  return ending.stages.length ? { ...set, set: atEnding.set, round, totals } : { ...set, round };
}

/** The server sends no ticks for a vote. */
export const voteSeconds = () => Math.max(0, Math.ceil((voteEndsAt - performance.now()) / 1000));

/** That of the ending on show, once its showdown is over; or else the oldest. */
export function finalTable() {
  const own = kept.filter(({ viewer }) => viewer === userId);
  const ending = own.find(isOfEnding);
  return ending && !room.ending.stages.length ? ending : own.find((table) => table !== ending);
}

export function isOfEnding(table) {
  const { ending } = room;
  return ending?.restored
    ? table.matches.includes(ending.result.match)
    : ending && table.set === atEnding?.set;
}

export const putAway = (table) => keep(kept.filter((each) => each !== table));

function keep(tables) {
  kept = tables;
  thisTab.set("finalTables", tables);
}

function countDown() {
  clearTimeout(voteTimer);
  redraw();
  if (voteSeconds()) voteTimer = setTimeout(countDown, (voteEndsAt - performance.now()) % 1000);
}

onParting(() => (userId = 0));

socket.on("hello", (hello) => (userId = hello.user_id));

socket.on("reveal", ({ missed }) => missed || (atEnding = latest));

socket.on("set", (set) => {
  const begun = set.set && set.code === latest?.code && !latest.set;
  if (begun) keep(kept.filter(({ code }) => code !== set.code));
  [latest, voteEndsAt] = [set, performance.now() + set.vote_seconds * 1000];
  countDown();
});

socket.on("set_result", (table) => {
  const known = kept.some(({ set, viewer }) => set === table.set && viewer === userId);
  if (!known) keep([...kept, { ...table, viewer: userId }]);
});

// The room that this tab is in, and how to get into one.

import { redraw } from "./dom.js";
import { gameNamed } from "./games.js";
import { attempt, notify } from "./notices.js";
import { ensure, noteRoom, onParting, refresh } from "./player.js";
import { explain } from "./refusal.js";
import { lastFrame, latestIfUnseen, markSeen } from "./results.js";
import { go, replace, route } from "./router.js";
import * as socket from "./socket.js";
import { thisTab } from "./storage.js";
import { named } from "./text.js";

const STAGE_MS = 1300;
let readyOnArrival = false;
let stageTimer = 0;
let coveredTable = null;
let justBack = false; // the next state is the first since a hello that found our seat

export const room = {
  state: null,
  secondsLeft: 0,
  /** The game that we are queueing for. */
  queue: "",
  /** The game's own view of the match that is running, or has just ended. */
  table: null,
  /** The server sends a match's end all at once; this shows it in stages. */
  ending: null,
  /** The match whose ending is being fetched, to be put back on the table. */
  restoring: 0,
};

export const ask = (type, fields) => attempt(socket.request(type, fields));

export async function create(game, { bots = 0, options = {}, preset = "", tier = "", start = bots > 0 }) {
  await ensure();
  readyOnArrival = start;
  await socket.request("create", { game, bots, options, preset, tier });
}

export async function queue(game, tier, preset) {
  await ensure();
  readyOnArrival = true;
  await socket.request("match", { game, tier, preset });
  setQueue(game, tier, preset);
}

function setQueue(game, tier = "", preset = "") {
  room.queue = game;
  thisTab.set("queue", game);
  thisTab.set("queueTier", tier);
  thisTab.set("queuePreset", preset);
}

export async function leave() {
  setQueue(""); // now too, or reconnecting before the answer would undo this
  await socket.request("leave");
  thisTab.remove("watchedResult");
  if (!room.ending?.stages.length) closeEnding();
  forget();
  replace();
}

/** Tells the running table when it goes out of sight, and when it is back. */
export function setCovered(covered) {
  const table = room.state?.phase === "playing" && !room.ending ? room.table : null;
  if (covered === (coveredTable === table)) return;
  coveredTable = covered ? table : null;
  table?.covered?.(covered);
}

export async function playAgain() {
  if ((await ask("ready")) && room.ending) closeEnding();
}

export function closeEnding() {
  if (room.ending?.result) markSeen(room.ending.result);
  thisTab.remove("watchedResult");
  clearTable();
  scrollTo(0, 0); // a long showdown may have been scrolled
}

/** A result that the player has not put away is then shown as a missed one. */
function clearTable() {
  clearTimeout(stageTimer);
  if (room.ending?.stages.length) refresh();
  room.ending = room.table = null;
  room.restoring = 0;
}

/** Puts back the room's last ending, which a reload or a cut has kept from the table. */
async function restoreEnding({ code, game, seats, you }) {
  const result = you < 0 ? thisTab.get("watchedResult") : latestIfUnseen();
  if (result?.code !== code || seats[you]?.ready) return;
  const frame = lastFrame(result.match);
  room.restoring = result.match;
  await frame.come;
  if (room.restoring !== result.match) return;
  room.restoring = 0;
  if (!frame.value || room.state.seats[room.state.you]?.ready) return;
  const { view, events, hands } = frame.value;
  const state = { ...room.state, view, events, seats: frame.value.seats, you: result.you ?? -1 };
  room.table = new (gameNamed(game).Table)();
  room.ending = { state, hands, result, stages: [], restored: true };
}

export function skipToResult() {
  room.ending.stages.length = 0;
  awaitNextStage();
}

/** Sits or watches where the page's address says, if we are not there already. */
export async function followAddress() {
  const [page, code = ""] = route();
  if (page !== "room" && page !== "watch") return;
  const { state } = room;
  if (state?.code === code.toUpperCase() && (state.you >= 0 || page === "watch")) return;
  await attempt(enter(page, code), (refusal) => {
    notify(explain(refusal));
    if (refusal.code === "room_full" && page === "room") replace("watch", code);
    else if (room.state) replace(...addressOf(room.state));
    else replace();
  });
}

export const addressOf = (state) => [state.you < 0 ? "watch" : "room", state.code];

async function enter(page, code) {
  if (socket.status !== "on") return ensure(); // this runs again once it is
  readyOnArrival = false;
  await socket.request(page === "room" ? "join" : "watch", { code });
}

function forget() {
  clearTable();
  room.state = null;
  noteRoom("");
  setQueue("");
}

function awaitNextStage() {
  clearTimeout(stageTimer);
  redraw();
  if (room.ending.stages.length === 0) {
    refresh(); // only now, or the new balance would give the result away
    return;
  }
  stageTimer = setTimeout(() => {
    room.ending.stages.shift();
    awaitNextStage();
  }, STAGE_MS);
}

socket.on("hello", ({ code, asking }) => {
  justBack = code !== "";
  if (code) {
    if (room.state?.code !== code)
      forget(); // its state follows
    else if (room.ending && !room.ending.result) clearTable(); // which comes as a missed one
    return;
  }
  if (asking.some((type) => ["create", "match", "join", "watch"].includes(type))) return;
  // They outlive a reload.
  const [game, tier, preset] = ["queue", "queueTier", "queuePreset"].map((key) => thisTab.get(key) ?? "");
  forget();
  attempt(game ? queue(game, tier, preset) : followAddress());
});

socket.on("state", (state) => {
  const arrived = room.state?.code !== state.code;
  const satDown = !arrived && room.state.you < 0 && state.you >= 0;
  if (satDown) closeEnding();
  if (state.phase === "playing") {
    if (arrived || room.state.phase !== "playing") {
      closeEnding();
      room.table = new (gameNamed(state.game).Table)();
    }
    room.table.update(state);
  }
  Object.assign(room, { state, secondsLeft: state.seconds_left });
  noteRoom(state.you < 0 ? "" : state.code);
  const mayHaveMissed = state.you < 0 ? arrived : justBack;
  if (mayHaveMissed && state.phase === "waiting" && !room.ending) restoreEnding(state);
  justBack = false;
  if (!arrived) return;
  setQueue("");
  go(...addressOf(state));
  if (readyOnArrival && state.phase === "waiting") ask("ready");
  readyOnArrival = false;
});

socket.on("tick", (tick) => (room.secondsLeft = tick.seconds_left));

socket.on("reveal", ({ hands, missed }) => {
  if (missed) return;
  const stages = gameNamed(room.state.game).endingStages(room.state.view);
  room.ending = { state: room.state, hands, result: null, stages };
  awaitNextStage();
});

socket.on("result", (result) => {
  if (result.missed) return;
  room.ending.result = result;
  if (room.state.you < 0) thisTab.set("watchedResult", result);
});

socket.on("closed", ({ reason }) => {
  forget();
  notify(named("closed", reason));
  refresh();
  replace();
});

function goOut() {
  forget();
  if (["room", "watch"].includes(route()[0])) replace();
}

onParting(goOut);
socket.on("barred", goOut);

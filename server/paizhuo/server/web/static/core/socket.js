// The socket: requests, pushes, pings, and dialling again.
import { redraw } from "./dom.js";
import { Refusal } from "./notices.js";
import { thisTab } from "./storage.js";
import { record } from "./traffic.js";

const REQUEST_MS = 10_000;
const FIRST_DIAL_MS = 3000;
const QUIET_MS = 5000;
const WOKEN_MS = 2000; // after a sleep or a change of network, a silent socket is most likely dead
const [FIRST_PAUSE_MS, SEATED_PAUSE_MS, UNSEATED_PAUSE_MS] = [250, 4000, 15_000];
const MOST_HOPS = 4;
const [REPLACED, UNAUTHORIZED, BANNED] = [4000, 4001, 4004];

const listeners = new Map();
const unanswered = new Map();
const held = [];
let holding = false;
let socket = null;
let token = "";
let seatedToken = thisTab.get("seated"); // which outlives a reload, but not a change of player
let lastId = 0;
let helloId = 0;
let failures = 0;
let hops = 0;
let timer = 0; // for whatever is next: a ping, giving up, or dialling

/** "off", "connecting", "on", "lost", "replaced" or "barred". */
export let status = "off";

/** The refusal, such as a ban, for which the status is "barred". */
export let barredBy = null;

/** Listens for a push, "unauthorized", "barred", or "hello", whose `asking` lists requests just sent. */
export function on(type, listener) {
  listeners.set(type, [...(listeners.get(type) ?? []), listener]);
}

export function connect(newToken = token) {
  stop("connecting");
  token = newToken;
  dial();
}

/** Keeps what arrives until the function returned is called. The hello still goes, and saves a seat. */
export function holdMessages() {
  holding = true;
  return () => {
    holding = false;
    while (held.length) receive(held.shift());
  };
}

export const disconnect = () => stop("off");

/** The server will not have this player, so only the player may ask to try again. */
export function bar(refusal) {
  barredBy = { ...refusal, message: refusal.message };
  stop("barred", barredBy);
  emit("barred");
}

/** Resolves to the `ok`. While there is no connection, the request waits for one, unless it is `atOnce`. */
export function request(type, fields = {}, { atOnce = false } = {}) {
  const id = ++lastId;
  return new Promise((resolve, reject) => {
    if (status === "replaced") throw new Refusal({ code: status });
    if (status === "barred") throw new Refusal(barredBy);
    if (atOnce && status !== "on") throw new Refusal({ code: "network" });
    const text = JSON.stringify({ type, id, ...fields });
    const expiry = setTimeout(() => answer(id, { type: "error", code: "network" }), REQUEST_MS);
    // An action names its turn, so it is safe to send again. Nothing else is.
    const resend = type === "act" && !atOnce;
    unanswered.set(id, { type, text, resolve, reject, expiry, resend, sent: false });
    if (status === "on") sendUnsent();
  });
}

/** Goes to the node that has our room. After any failure, we start from this page's address again. */
function follow(node) {
  if (++hops > MOST_HOPS) return lose();
  interrupt("connecting");
  dial(`${node}/`);
}

function dial(base = document.baseURI) {
  hangUp();
  const url = new URL(isSeated() ? "v1/ws?seated=1" : "v1/ws", base);
  url.protocol = url.protocol.replace("http", "ws");
  record("out", `open ${url}`);
  socket = new WebSocket(url);
  socket.onopen = () => {
    const wanted = { lobby_history: true, left_matches: true, sets: true };
    send(JSON.stringify({ type: "hello", id: (helloId = ++lastId), token, ...wanted }));
  };
  socket.onmessage = ({ data }) => receive(data);
  socket.onclose = ({ code, reason }) => {
    record("in", `close ${code} ${reason}`);
    if (code === REPLACED) stop("replaced");
    else if (code === BANNED) bar({ code: "banned", message: "" });
    else if (code !== UNAUTHORIZED) lose();
    else {
      stop("off");
      emit("unauthorized");
    }
  };
  // Short at first, since a proxy may have picked a node that has frozen.
  after(Math.min(REQUEST_MS, FIRST_DIAL_MS + 1000 * failures), lose);
}

function receive(text) {
  const message = JSON.parse(text);
  // Not a refusal, which may name another node, or say why the socket is about to close.
  if (holding && message.type !== "error") {
    clearTimeout(timer);
    held.push(text);
    return;
  }
  record("in", message.type, text);
  after(QUIET_MS, probe);
  noteSeat(message);
  if (message.type === "error" && message.code === "banned" && [0, helloId].includes(message.id))
    bar(message);
  else if (message.url) {
    if (unanswered.has(message.id)) unanswered.get(message.id).sent = false;
    follow(message.url);
  } else if (message.id !== helloId) {
    hops = 0;
    if ("id" in message) answer(message.id, message);
    else emit(message.type, message);
  } else if (message.type === "ok") {
    [status, failures] = ["on", 0];
    const asking = [...unanswered.values()].map((asked) => asked.type);
    sendUnsent();
    emit("hello", { ...message, asking });
  } else if (message.code !== "bad_token") lose(message.code === "room_moving");
}

const isSeated = () => seatedToken === token;

/** A player with a seat dials again sooner, and a crowded server takes them first. */
function noteSeat({ type, id, code, you }) {
  let seated = isSeated();
  if (type === "state") seated = you >= 0;
  else if (type === "closed" || (type === "ok" && unanswered.get(id)?.type === "leave")) seated = false;
  else if (id === helloId && type === "ok") seated = code !== "";
  else if (id === helloId) seated ||= code === "wrong_node"; // only a seat sends a hello elsewhere
  if (seated === isSeated()) return;
  seatedToken = seated ? token : null;
  thisTab.set("seated", seatedToken);
}

function answer(id, reply) {
  const asked = unanswered.get(id);
  if (!asked) return;
  unanswered.delete(id);
  clearTimeout(asked.expiry);
  if (reply.type === "ok") asked.resolve(reply);
  else asked.reject(new Refusal(reply));
}

function probe(patience = QUIET_MS) {
  send(JSON.stringify({ type: "ping", id: ++lastId }));
  after(patience, lose);
}

function interrupt(newStatus) {
  hangUp();
  status = newStatus;
  for (const [id, asked] of unanswered) {
    if (asked.sent && !asked.resend) answer(id, { type: "error", code: "network" });
    asked.sent = false;
  }
}

function lose(roomMoving = false) {
  interrupt("lost");
  hops = 0;
  const longest = isSeated() || roomMoving ? SEATED_PAUSE_MS : UNSEATED_PAUSE_MS;
  const pause = Math.min(longest, FIRST_PAUSE_MS * 2 ** failures++);
  after(pause * (0.25 + 0.75 * Math.random()), dial); // or all would return at once
}

function stop(newStatus, refusal = { code: "network" }) {
  hangUp();
  status = newStatus;
  for (const id of unanswered.keys()) answer(id, { ...refusal, type: "error" });
}

function hangUp() {
  clearTimeout(timer);
  held.length = 0;
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close(1000);
  }
  socket = null;
  redraw();
}

function sendUnsent() {
  for (const asked of unanswered.values()) {
    if (!asked.sent) send(asked.text);
    asked.sent = true;
  }
}

function send(text) {
  record("out", JSON.parse(text).type, text);
  socket.send(text);
}

function after(milliseconds, work) {
  clearTimeout(timer);
  timer = setTimeout(work, milliseconds);
}

function emit(type, message) {
  for (const listener of listeners.get(type) ?? []) listener(message);
}

function checkNow() {
  if (status === "lost") dial();
  else if (status === "on") probe(WOKEN_MS);
}

window.addEventListener("online", checkNow);
document.addEventListener("visibilitychange", () => document.hidden || checkNow());

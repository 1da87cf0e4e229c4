// Who is playing in this tab. Each tab is its own player, so one browser can fill a table.
// A guest is dropped from the browser's memory only by a call that follows the player's consent.
import * as api from "./api.js";
import { attempt, Refusal } from "./notices.js";
import * as remembered from "./remembered.js";
import { newSecret } from "./secrets.js";
import * as socket from "./socket.js";
import { thisTab } from "./storage.js";
import { claim, firstUnclaimed } from "./tabs.js";

const RETRY_MS = 2000;
const SEAT_KEPT_MS = 600_000; // in a private room; elsewhere it is less
// Any other refusal of a sign-in is a ban, or the studio's own.
const PASSING = new Set([
  "network",
  "rate_limited",
  "server_full",
  "storage_down",
  "timed_out",
  "conflict",
  "internal",
]);
const partings = [];
const changes = [];
let entry = null;
let becomingGuest = null;
let renewing = null;
let ending = false; // our own request is about to close the socket

export const player = {
  /** Of the browser's entry for this player. */
  key: "",
  token: "",
  profile: null,
  /** The entry of a guest that the server no longer knows, until the player decides about it. */
  stranded: null,
  /** Whether the server has ended this tab's sign-in. */
  signedOut: false,
};

/** Listens for this tab's ceasing to be the player that it was. */
export const onParting = (listener) => partings.push(listener);

/** Listens for that, and for its becoming someone. */
export const onNewPlayer = (listener) => changes.push(listener);

/** Remembers where the player sits, for a tab that takes this one's place. */
export function noteRoom(code) {
  const isFresh = entry?.room === code && (!code || Date.now() - entry.seatedAt < SEAT_KEPT_MS / 10);
  if (entry && !isFresh) remembered.save(Object.assign(entry, { room: code, seatedAt: Date.now() }));
}

/**
 * Becomes this tab's player again. A new tab becomes a remembered one that no other tab is: first
 * one who sits in the room `wanted`, and then one who was lately seen in a seat.
 */
export async function recall(wanted = "") {
  const own = thisTab.get("player");
  const known = remembered.all().filter(({ key, token }) => token && (own === null || key === own));
  const need = ({ room, seatedAt }) =>
    !room ? 0 : room === wanted.toUpperCase() ? 2 : Number(Date.now() - seatedAt < SEAT_KEPT_MS);
  const free = await firstUnclaimed(known.sort((a, b) => need(b) - need(a)));
  if (free) become(free);
}

/** Becomes a guest, unless someone is playing here already. */
export async function ensure() {
  if (!player.token) becomingGuest ??= becomeGuest().finally(() => (becomingGuest = null));
  await becomingGuest;
}

/** `givenUp` is the key of a guest whom the player has agreed to lose. */
export async function signIn(route, fields, givenUp = "") {
  const { user_id, token } = await api.post(route, fields);
  const replaced = remembered.find(givenUp);
  const known = remembered.ofUser(user_id).find((each) => !each.guest);
  if (replaced) remembered.drop(replaced);
  const since = replaced?.since ?? Date.now();
  become({ ...(known ?? remembered.newEntry(token, { since })), token, guest: false });
  await refresh();
}

export const signOut = () => end("sessions");

export const deleteAccount = () => end("me");

export function giveUpStranded() {
  remembered.drop(player.stranded);
  player.stranded = null;
}

/** Sends a request as this player, renewing a token that has stopped working. */
export async function send(method, path, fields) {
  const [asker, { token }] = [entry, player];
  try {
    return await api.send(method, path, fields, token);
  } catch (error) {
    if (error.code !== "bad_token" || !asker || asker !== entry) throw error;
    if (token === player.token) await renew();
    if (asker !== entry) throw error;
    return api.send(method, path, fields, player.token);
  }
}

/** Sends a request whose answer is the profile. */
export async function change(method, path, fields) {
  const asker = entry;
  const profile = await send(method, path, fields);
  if (asker !== entry) return;
  player.profile = profile;
  remembered.save(Object.assign(entry, { profile, guest: profile.guest, stranded: false }));
  if (profile.guest && !(entry.linked && profile.identities.includes("device"))) await quietly(linkDevice());
}

export const refresh = () => entry && quietly(change("GET", "me"));

const quietly = (work) => attempt(work, () => {});

async function becomeGuest() {
  const spare = await firstUnclaimed(remembered.all().filter((each) => each.guest));
  if (entry) return;
  if (spare?.token) {
    become(spare);
    await refresh();
    if (!entry) throw new Refusal({ code: "bad_token" });
    return;
  }
  const device = spare?.device ?? newSecret();
  const guest = spare ?? remembered.newEntry(device, { device, linked: true });
  remembered.save(guest); // first, so that an answer that is lost loses no player
  claim(guest.key);
  guest.token = (await api.post("sessions/device", { device })).token;
  if (!entry) become(guest);
}

async function linkDevice() {
  const guest = entry;
  guest.device ||= newSecret();
  remembered.save(guest);
  await api.send("PUT", "me/identities/device", { proof: guest.device }, guest.token);
  if (guest === entry) remembered.save(Object.assign(guest, { linked: true }));
}

function renew() {
  renewing ??= signInByDevice(entry).finally(() => (renewing = null));
  return renewing;
}

/** Only the server's own word ends a player. Any other failure is thrown, and changes nothing. */
async function signInByDevice(held) {
  const device = remembered.find(held.key)?.device; // there is none if another tab has signed out
  let session = null;
  try {
    if (device) session = await api.post("sessions/device", { device, create: false });
  } catch (error) {
    if (error.code !== "no_player") throw error;
  }
  if (held !== entry) return;
  if (session) return become(Object.assign(held, { token: session.token }));
  part();
  if (remembered.find(held.key)?.guest) {
    player.stranded = Object.assign(held, { stranded: true });
    remembered.save(held);
  } else {
    player.signedOut = true;
    remembered.drop(held);
  }
}

async function end(path) {
  const ended = entry;
  ending = true;
  try {
    await send("DELETE", path);
  } catch (error) {
    if (entry && socket.status === "off") socket.connect();
    throw error;
  } finally {
    ending = false;
  }
  remembered.drop(ended);
  thisTab.set("player", "");
  part();
}

function become(chosen) {
  const isNew = entry !== chosen;
  if (entry && isNew) part();
  entry = chosen;
  const { key, token, profile } = entry;
  Object.assign(player, { key, token, profile, stranded: null, signedOut: false });
  remembered.save(entry);
  thisTab.set("player", key);
  claim(key);
  socket.connect(token);
  if (isNew) for (const listener of changes) listener();
}

function part() {
  entry = null;
  Object.assign(player, { key: "", token: "", profile: null });
  claim("");
  socket.disconnect();
  for (const listener of [...partings, ...changes]) listener();
}

socket.on("hello", refresh);
socket.on("unauthorized", () => {
  const dialAgain = () => entry && socket.status === "off" && socket.connect();
  const refused = (refusal) =>
    PASSING.has(refusal.code) ? setTimeout(dialAgain, RETRY_MS) : socket.bar(refusal);
  if (!ending) attempt(renew(), refused);
});

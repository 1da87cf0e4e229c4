// Who is playing in this tab. Each tab is its own player, so one browser can fill a table; a new
// tab becomes the last player again only if no other tab is them.
import * as api from "./api.js";
import { attempt, notify } from "./notices.js";
import * as socket from "./socket.js";
import { thisBrowser, thisTab } from "./storage.js";
import { t } from "./text.js";

const ASK_TABS_MS = 150;
const tabs = new BroadcastChannel("paizhuo");
let becomingGuest = null;

export const player = { token: "", profile: null };

export async function recall() {
  const token = thisTab.get("token") ?? thisBrowser.get("token");
  if (token && !(await usedByAnotherTab(token))) become(token);
}

/** Makes a guest, unless someone is playing here already. */
export async function ensure() {
  if (player.token) return;
  becomingGuest ??= api
    .post("guests")
    .then(({ token }) => become(token))
    .finally(() => (becomingGuest = null));
  await becomingGuest;
}

export async function signIn(route, name, password) {
  const { token } = await api.post(route, { name, password });
  thisBrowser.set("token", token);
  become(token);
}

export async function signOut() {
  await api.send("DELETE", "sessions", undefined, player.token);
  forget();
}

export async function refresh() {
  const { token } = player;
  const profile = await attempt(api.get("me", token), () => {});
  if (profile && token === player.token) player.profile = profile;
}

function become(token) {
  Object.assign(player, { token, profile: null });
  thisTab.set("token", token);
  if (!thisBrowser.get("token")) thisBrowser.set("token", token);
  socket.connect(token);
}

function forget() {
  if (thisBrowser.get("token") === player.token) thisBrowser.set("token", null);
  thisTab.set("token", "");
  Object.assign(player, { token: "", profile: null });
  socket.disconnect();
}

function usedByAnotherTab(token) {
  return new Promise((resolve) => {
    tabs.addEventListener("message", ({ data }) => data.using === token && resolve(true));
    tabs.postMessage({ asking: token });
    setTimeout(resolve, ASK_TABS_MS, false);
  });
}

tabs.addEventListener("message", ({ data }) => {
  if (data.asking === player.token) tabs.postMessage({ using: player.token });
});
socket.on("hello", refresh);
socket.on("unauthorized", () => {
  forget();
  notify(t("error.bad_token"));
});

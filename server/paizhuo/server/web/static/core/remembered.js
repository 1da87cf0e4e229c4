// The players that this browser remembers. Each has its own entry in storage, so that no tab
// overwrites another's: {key, token, device, linked, guest, profile, stranded, since,
// room, seatedAt}.
import { thisBrowser, thisTab } from "./storage.js";

const PREFIX = "player.";

export const find = (key) => thisBrowser.get(PREFIX + key);

export const save = (entry) => thisBrowser.set(PREFIX + entry.key, entry);

export const drop = (entry) => thisBrowser.remove(PREFIX + entry.key);

/** The oldest first, but last those that the server no longer knew. */
export const all = () =>
  thisBrowser.under(PREFIX).sort((a, b) => a.stranded - b.stranded || a.since - b.since);

/** A stranded guest's id may be another player's by now. */
export const ofUser = (id) => all().filter((entry) => entry.profile?.user_id === id && !entry.stranded);

/** Until its profile says otherwise, a player is taken for a guest, who has more to lose. */
export const newEntry = (key, fields) => ({
  key,
  token: "",
  device: "",
  linked: false,
  guest: true,
  profile: null,
  stranded: false,
  since: Date.now(),
  ...fields,
});

// Earlier releases stored a bare token, for the browser and for each tab.
for (const store of [thisBrowser, thisTab]) {
  const token = store.get("token");
  if (token && !find(token)) save(newEntry(token, { token, since: store === thisBrowser ? 0 : Date.now() }));
  if (token !== null && store === thisTab) thisTab.set("player", token);
  if (!token || find(token)) store.remove("token");
}

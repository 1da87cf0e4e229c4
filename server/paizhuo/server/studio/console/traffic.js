// The development server's traffic, gathered whichever page is in sight: a reload empties its own record.
import { get } from "./api.js";

const MOST_ENTRIES = 2000;
const MOST_ROUTINE = 200; // or ticks would push out all that matters
const MOST_LETTERS = 10_000_000;
const PONG = /^{"type":"ok","id":\d+,"time":[\d.]+}$/;

/** `entries` are newest first. `sockets` has the latest entry of each open socket. */
export const traffic = { entries: [], sockets: new Map() };
let [run, after, count] = [null, 0, 0];

/** Returns whether anything came. */
export async function gather() {
  const reply = await get(`dev/traffic?after=${after}`);
  const restarted = run !== null && reply.run !== run;
  run = reply.run;
  if (restarted) {
    after = 0;
    traffic.sockets.clear();
    keep([{ kind: "restart" }]);
    await gather();
    return true;
  }
  if (after > 0 && reply.dropped > 0) {
    traffic.sockets.clear(); // their closing may have been missed
    keep([{ kind: "gap", dropped: reply.dropped }]);
  }
  after = reply.next;
  keep(reply.entries);
  return reply.entries.length > 0;
}

function keep(arrived) {
  const entries = [...traffic.entries];
  for (const entry of arrived) {
    const routine = !entry.code && (["tick", "ping"].includes(entry.summary) || PONG.test(entry.text));
    entries.unshift(Object.assign(entry, { key: ++count, run, routine }));
    if (["open", "in", "out", "close"].includes(entry.kind)) follow(entry, entries);
  }
  let [routine, letters] = [0, 0];
  traffic.entries = entries
    .filter((entry) => !entry.routine || ++routine <= MOST_ROUTINE)
    .filter(({ text = "", reply = "" }) => (letters += text.length + reply.length) <= MOST_LETTERS)
    .slice(0, MOST_ENTRIES);
}

/** A socket's player is known only after hello, and is then put on its earlier entries too. */
function follow(entry, entries) {
  const { client, user_id, name, kind } = entry;
  if (user_id && !traffic.sockets.get(client)?.user_id)
    for (const earlier of entries)
      if (earlier.client === client && earlier.run === run) Object.assign(earlier, { user_id, name });
  if (kind === "close") traffic.sockets.delete(client);
  else traffic.sockets.set(client, entry);
}

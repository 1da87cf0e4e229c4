// The player's results that they have yet to put away: those that came while they were gone, and
// one that a reload or a lost seat took off the table.
import { attempt } from "./notices.js";
import { onParting, refresh, send } from "./player.js";
import * as socket from "./socket.js";
import { thisBrowser, thisTab } from "./storage.js";

const MOST_SEEN = 100;
const lastFrames = new Map();
let userId = 0;
let kept = thisTab.get("results") ?? [];

/** Oldest first. Each has `you`, the player's seat. */
export const unseen = () => kept.filter((result) => result.seats[result.you].user_id === userId);

/** The last to have come, and no older one that it would seem to be. */
export const latestIfUnseen = () => unseen().find(({ match }) => match === thisTab.get("latestResult"));

export function markSeen({ match }) {
  const result = unseen().find((each) => each.match === match);
  if (!result) return;
  thisBrowser.set("seen", [...seen(), identity(result)].slice(-MOST_SEEN));
  keep(kept.filter((each) => each !== result));
}

/** Gives at once what is known of a match's last frame: its `value`, and the promise that it has `come`. */
export function lastFrame(match) {
  if (!lastFrames.has(match)) {
    const frame = { value: null };
    const load = async () => {
      let page = await send("GET", `matches/${match}`);
      if (page.frames.length < page.frame_count)
        page = await send("GET", `matches/${match}?start=${page.frame_count - 1}`);
      frame.value = { ...page.frames.at(-1), seats: page.seats, base: page.base };
    };
    frame.come = attempt(load(), () => {}); // the result stands without it
    lastFrames.set(match, frame);
  }
  return lastFrames.get(match);
}

const seen = () => thisBrowser.get("seen") ?? [];

const identity = ({ match, code, you }) => `${match} ${code} ${you}`;

function keep(results) {
  kept = results;
  thisTab.set("results", results);
}

onParting(() => (userId = 0));

socket.on("hello", (hello) => {
  userId = hello.user_id;
  for (const [match, frame] of lastFrames) if (!frame.value) lastFrames.delete(match); // to ask again
});

socket.on("result", (push) => {
  const result = { ...push, you: push.seats.findIndex((seat) => seat.user_id === userId) };
  const known = [...seen(), ...kept.map(identity)]; // the server may send one twice
  if (result.you >= 0 && !known.includes(identity(result))) {
    keep([...kept, result]);
    thisTab.set("latestResult", result.match);
  }
  if (push.missed) refresh();
});

import { attempt, request } from "../../kit.js";

const EVERY_MS = 1500;
const READING_MS = 4000;

/** Times pings, so that a slow connection is known before the first shot. */
export class Lag {
  /** A round trip's milliseconds. */
  ms = 0;
  #dueAt = 0;

  /** Takes the time of a shot that came too late, and keeps it for long enough to be read. */
  note(ms) {
    this.ms = ms;
    this.#dueAt = performance.now() + READING_MS;
  }

  async measure(limit) {
    if (performance.now() < this.#dueAt) return;
    this.#dueAt = Infinity;
    const first = await roundTrip();
    this.ms = first > limit ? Math.min(first, await roundTrip()) : first; // one may be a hiccup
    this.#dueAt = performance.now() + EVERY_MS;
  }
}

async function roundTrip() {
  const sent = performance.now();
  const answer = await attempt(request("ping", {}, { atOnce: true }), () => {});
  return answer ? Math.round(performance.now() - sent) : 0; // the page itself tells of a cut
}

import { attempt, notify } from "../core/notices.js";
import { explain } from "../core/refusal.js";
import { request } from "../core/socket.js";
import { t } from "../core/text.js";

const OVERDUE_MS = 2000;
const MOST_TRIES = 3;

/**
 * Sends a lone player's actions without waiting: each will end one turn, so the next is known.
 * None waits for a connection, as it would then be played unseen. Each gives a promise of its refusal.
 */
export class Moves {
  #heard = 0;
  #next = 0;
  #unanswered = new Set();

  update({ turn }) {
    this.#heard = turn;
    this.#next = Math.max(this.#next, turn);
  }

  async send(action) {
    const [oldest] = this.#unanswered;
    const overdue = oldest && performance.now() - oldest.at > OVERDUE_MS;
    const refusal = overdue ? { code: "network" } : await this.#ask(action);
    if (refusal?.code === "network") notify(t("moveNotSent"));
    else if (refusal && !["stale_turn", "not_playing"].includes(refusal.code)) notify(explain(refusal));
    return refusal;
  }

  /** For an action that must not be lost just because the one before it was refused. */
  async insist(action, tries = MOST_TRIES) {
    const refusal = await this.#ask(action);
    return refusal?.code === "stale_turn" && tries > 1 ? this.insist(action, tries - 1) : refusal;
  }

  async #ask(action) {
    const sent = { at: performance.now() };
    let refusal = null;
    this.#unanswered.add(sent);
    await attempt(request("act", { turn: this.#next++, action }, { atOnce: true }), (error) => {
      refusal = error;
      if (!this.#unanswered.has(sent)) return;
      this.#unanswered.clear(); // those sent since are refused too, and must not set the turn back again
      this.#next = this.#heard;
    });
    this.#unanswered.delete(sent);
    return refusal;
  }
}

import { attempt, notify } from "../core/notices.js";
import { request } from "../core/socket.js";
import { explain } from "../core/text.js";

/** Sends a lone player's actions without waiting: each will end one turn, so the next is known. */
export class Moves {
  #heard = 0;
  #next = 0;

  update({ turn }) {
    this.#heard = turn;
    this.#next = Math.max(this.#next, turn);
  }

  send(action) {
    return attempt(request("act", { turn: this.#next++, action }), (refusal) => {
      this.#next = this.#heard;
      if (!["stale_turn", "not_playing"].includes(refusal.code)) notify(explain(refusal));
    });
  }
}

import { h } from "../core/dom.js";
import { notify } from "../core/notices.js";
import { explain } from "../core/refusal.js";
import * as socket from "../core/socket.js";
import { t } from "../core/text.js";
import { curtain, minutes } from "./arcade.js";
import { Moves } from "./moves.js";
import { button, dialog, primary } from "./widgets.js";

const LATE_KEY_MS = 2000;
const IDLE_WARNING_SECONDS = 30;
let connections = 0;

socket.on("hello", () => connections++);

/** How an arcade table pauses and quits. A subclass has `keys`, and `press(event)` for them. */
export class SoloTable {
  moves = new Moves();
  /** The view of our own game, while it runs. */
  own = null;
  #endedAt = -Infinity;
  #connection = connections;
  #owesPause = false;
  #quitting = false;

  update(state) {
    this.moves.update(state);
    const own = state.to_act.includes(state.you) ? state.view : null;
    if (this.own && !own) this.#endedAt = performance.now();
    this.own = own;
    const backAfterCut = this.#connection !== connections && !own?.paused;
    this.#connection = connections;
    if (this.#owesPause || backAfterCut) this.#pause();
  }

  /** Only the player resumes, so that coming back is no surprise. */
  covered(on) {
    if (on) this.#pause();
  }

  quit() {
    return this.order("quit");
  }

  key(event) {
    const { key, type, repeat, target } = event;
    if (key === "p" && this.own) {
      if (type === "keydown" && !repeat) this.#togglePause();
      return true;
    }
    if (!this.keys.includes(key)) return false;
    if (this.own && !this.own.paused) {
      this.press(event);
      return true;
    }
    // A key that comes too late must not scroll the page.
    const late = this.own || performance.now() - this.#endedAt < LATE_KEY_MS;
    return Boolean(late) && !target.matches("button, a");
  }

  /** Sends an action that, unlike a move, does not depend on the moment. */
  async order(action) {
    const refusal = await this.moves.insist(action);
    if (refusal && refusal.code !== "not_playing") notify(explain(refusal));
  }

  stopButtons() {
    const { paused } = this.own;
    return [
      (paused ? primary : button)(t(paused ? "resume" : "pause"), () => this.#togglePause()),
      button(t("quit"), () => (this.#quitting = true)),
    ];
  }

  quitDialog({ seats, you }) {
    if (!this.#quitting || !this.own) return null;
    const stay = () => (this.#quitting = false);
    return dialog(
      t("quitGame"),
      stay,
      h("p", t(seats[you].assisted ? "unranked" : "quitKeeps")),
      h(
        ".row",
        primary(t("stay"), stay),
        button(t("quit"), () => this.quit()),
      ),
    );
  }

  /** What lies over a game that is not running. */
  stopCurtain({ view, live, secondsLeft }, note = "") {
    if (view.over) return curtain(t("gameOver"));
    const advice = live &&
      this.own && [
        h("p", { role: "timer" }, t("endsUnlessResumed", minutes(secondsLeft))),
        note && h("p.quiet", note),
      ];
    return view.paused && curtain(t("paused"), advice);
  }

  remarks({ view, live, secondsLeft, seats }, ...more) {
    if (!live) return null;
    const idle = this.own && !view.paused && secondsLeft > 0 && secondsLeft <= IDLE_WARNING_SECONDS;
    const remarks = [seats[0].assisted && t("unranked"), idle && t("endsUnlessMoved", secondsLeft), ...more];
    return h(
      ".remarks",
      { role: "status" },
      remarks.map((remark) => remark && h("p", remark)),
    );
  }

  #togglePause() {
    if (!this.own.paused) return this.#pause();
    this.#owesPause = false;
    return this.order("resume");
  }

  /** One that cannot be sent now is sent with the next state. */
  async #pause() {
    this.#owesPause = !this.own;
    if (this.own && (await this.moves.insist("pause"))) this.#owesPause = true;
  }
}

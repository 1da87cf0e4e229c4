// The disk shooter. It draws each throw as announced, and the server judges each shot.
import { notify } from "../../core/notices.js";
import { thisTab } from "../../core/storage.js";
import { choices, h, redraw } from "../../kit.js";
import { curtain, gauge } from "../../parts/arcade.js";
import { SoloTable } from "../../parts/solo-table.js";
import { ARROWS, disc, Field } from "./field.js";
import { FLIGHTS } from "./flights.js";
import { Lag } from "./lag.js";
import { named, t } from "./words.js";

export { describe, isMove, isSameMove, outcome, rules } from "./explain.js";

const JUMP_MS = 300; // a state that is later than this means that the server's clock stood still

export const realTime = true;

export const emblem = () =>
  h(
    "svg.disks-emblem",
    { viewBox: "0 0 520 220" },
    [
      ["#f5b82e", 100, 130, 80],
      ["#f2545b", 280, 80, 64],
      ["#b388ff", 430, 120, 50],
    ].map(([colour, x, y, radius]) =>
      h("g", { transform: `translate(${x} ${y})` }, disc({ colour, radius })),
    ),
  );

export class Table extends SoloTable {
  keys = [" ", ...Object.keys(ARROWS)];
  #field = new Field(() => this.#time);
  #lag = new Lag();
  #view = null;
  #moving = false;
  #zero = 0; // the page's time when the match's was 0
  #lastShot = -Infinity;

  update(state) {
    const first = !this.#view;
    super.update(state);
    this.#hear(state, true);
    if (!this.own || this.own.paused) return this.#field.held.clear();
    this.#lag.measure(this.own.lag_ms);
    if (first) this.#recallFlight();
  }

  press({ type, key, repeat }) {
    const sight = this.#field.aim();
    if (type === "keyup") this.#field.held.delete(key);
    else if (key in ARROWS) this.#field.held.add(key);
    else if (!repeat) this.#shoot(sight);
  }

  view(scene) {
    const { view, live } = scene;
    if (!live) this.#hear(scene, false);
    this.#moving = !view.over && !standsStill(view) && (live || Boolean(scene.running));
    const models = Object.keys(FLIGHTS).map((model) => [model, named("flight", model)]);
    const mine = live && this.own;
    const slow = mine && this.#lag.ms > view.lag_ms && t("tooSlow", this.#lag.ms, view.lag_ms);
    return h(
      ".disks",
      { class: { past: !live } },
      h(
        ".gauges",
        gauge(t, "score", view.score),
        gauge(t, "round", [
          h("span.swatch", { style: { background: view.colour } }),
          `${view.round}/${view.rounds}`,
        ]),
        gauge(t, "hits", view.hits),
        gauge(t, "lost", view.lost),
        gauge(t, "toThrow", view.to_throw),
      ),
      this.#field.view(
        mine && ((point) => this.#shoot(point)),
        this.stopCurtain(scene, t("newCourses")) || this.#startCurtain(scene),
      ),
      this.remarks(scene, slow),
      mine && [
        h(
          ".actions",
          choices(t("flight"), models, view.model, (model) => this.#chooseFlight(model)),
          this.stopButtons(),
        ),
        h("p.help", t("disksHelp")),
      ],
      this.quitDialog(scene),
    );
  }

  #startCurtain({ view, live }) {
    const between = view.disks.length + view.hits + view.lost === 0;
    if (view.resumes_in_ms === 0) return between && curtain(t("roundNumber", view.round));
    const waited = live ? performance.now() - this.#zero - view.time : 0;
    return curtain(t("getReady", Math.max(1, Math.ceil((view.resumes_in_ms - waited) / 1000))));
  }

  /** The quickest state so far gives the best idea of the server's clock. */
  #hear(state, live) {
    const { view } = state;
    if (view === this.#view) return;
    const zero = performance.now() - view.time;
    const afresh = !live || !this.#view || standsStill(view) || standsStill(this.#view);
    if (afresh || zero < this.#zero || zero > this.#zero + JUMP_MS) this.#zero = zero;
    for (let left = view.resumes_in_ms - 1000; left > 0; left -= 1000) setTimeout(redraw, left);
    this.#view = view;
    this.#field.hear(state);
  }

  get #time() {
    return this.#moving ? Math.round(performance.now() - this.#zero) : this.#view.time;
  }

  #chooseFlight(model) {
    thisTab.set("flight", model);
    return this.order(model);
  }

  #recallFlight() {
    const model = thisTab.get("flight");
    if (model in FLIGHTS && model !== this.own.model) this.order(model);
  }

  async #shoot([x, y]) {
    const time = this.#time;
    if (!this.own || standsStill(this.own) || Math.abs(time - this.#lastShot) < this.own.reload_ms) return;
    this.#lastShot = time;
    const refusal = await this.moves.send(`shoot ${time} ${Math.round(x)} ${Math.round(y)}`);
    if (refusal?.reason !== "slow_connection") return;
    this.#lag.note(Number(refusal.values.ms));
    notify(""); // the remark says it, and covers nothing
  }
}

const standsStill = (view) => view.paused || view.resumes_in_ms > 0;

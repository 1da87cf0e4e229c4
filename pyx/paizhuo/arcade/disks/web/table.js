// The disk shooter. It draws each throw as announced, and the server judges each shot.
import { button, choices, h } from "../../kit.js";
import { confirmQuit, curtain, gauge } from "../../parts/arcade.js";
import { Moves } from "../../parts/moves.js";
import { named, t } from "./words.js";

const FLIGHTS = {
  kinematic: ({ x, y, vx, vy }, seconds) => [x + vx * seconds, y + vy * seconds],
  physics({ x, y, vx, vy, gravity, drag }, seconds) {
    const [coasted, sinking] = [(1 - Math.exp(-drag * seconds)) / drag, gravity / drag];
    return [x + vx * coasted, y + (vy + sinking) * coasted - sinking * seconds];
  },
};
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const SIGHT_SPEED = 1.1; // units a millisecond
const JUMP_MS = 300; // a state that is later than this means that the server's clock stood still
const MOST_MARKS = 6;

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

export class Table {
  #moves = new Moves();
  #view = null;
  #mine = false;
  #moving = false;
  #zero = 0; // the page's time when the match's was 0
  #lastShot = -Infinity;
  #marks = [];
  #markCount = 0;
  #held = new Set();
  #sight = null;
  #quitting = false;

  update(state) {
    this.#moves.update(state);
    this.#mine = state.to_act.includes(state.you);
    this.#hear(state, true);
  }

  key({ type, key, repeat, target }) {
    const firing = key === " " && !target.matches("button, a");
    if (!this.#mine || !(firing || key in ARROWS)) return false;
    this.#sight ??= [this.#view.width / 2, this.#view.height / 2];
    if (type === "keyup") this.#held.delete(key);
    else if (!firing) this.#held.add(key);
    else if (!repeat) this.#shoot(...this.#sight);
    return true;
  }

  view(scene) {
    const { view, live } = scene;
    if (!live) this.#hear(scene, false);
    this.#moving = !view.over && (live || Boolean(scene.running));
    const models = Object.keys(FLIGHTS).map((model) => [model, named("flight", model)]);
    const mine = live && this.#mine;
    const between = !view.over && view.disks.length + view.hits + view.lost === 0;
    return h(
      ".disks",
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
      h(
        ".range",
        h(
          "svg",
          {
            viewBox: `0 0 ${view.width} ${view.height}`,
            role: "img",
            "aria-label": t("range"),
            created: (svg) => this.#animate(svg, performance.now()),
            updated: (svg) => this.#place(svg),
            onpointerdown: mine && ((event) => this.#point(event)),
          },
          h("path.hills", { d: "M0 900V770Q200 660 430 760T900 740 1300 730 1600 700V900z" }),
          view.disks.map((disk) => h("g", { key: disk.id, "data-disk": disk.id }, disc(disk))),
          this.#marks.map((mark) => markOf(mark, view.height)),
          mine && this.#sight && h("path.sight", { d: "M-44 0H44M0-44V44M0-28a28 28 0 1 0 .1 0" }),
        ),
        between && curtain(h("h2", t("roundNumber", view.round))),
        view.over && curtain(h("h2", t("gameOver"))),
      ),
      mine && [
        h(
          ".actions",
          choices(t("flight"), models, view.model, (model) => this.#moves.send(model)),
          button(t("quit"), () => (this.#quitting = true)),
        ),
        h("p.help", t("disksHelp")),
        this.#quitting &&
          confirmQuit(
            () => (this.#quitting = false),
            () => this.#moves.send("quit"),
          ),
      ],
    );
  }

  /** The quickest state so far gives the best idea of the server's clock. */
  #hear({ view, events }, live) {
    if (view === this.#view) return;
    const zero = performance.now() - view.time;
    if (!live || !this.#view || zero < this.#zero || zero > this.#zero + JUMP_MS) this.#zero = zero;
    this.#view = view;
    const shots = events.filter((event) => event.type === "hit" || event.type === "miss");
    this.#marks = [...this.#marks, ...shots.map((shot) => ({ ...shot, key: ++this.#markCount }))].slice(
      -MOST_MARKS,
    );
  }

  get #time() {
    return this.#moving ? Math.round(performance.now() - this.#zero) : this.#view.time;
  }

  #animate(svg, before) {
    requestAnimationFrame((now) => {
      if (!svg.isConnected) return;
      if (!document.hasFocus()) this.#held.clear(); // or a key's release is never heard
      const limits = [this.#view.width, this.#view.height];
      for (const key of this.#held) {
        const moved = (value, axis) => value + ARROWS[key][axis] * SIGHT_SPEED * (now - before);
        this.#sight = this.#sight.map((value, axis) =>
          Math.max(0, Math.min(limits[axis], moved(value, axis))),
        );
      }
      this.#place(svg);
      this.#animate(svg, now);
    });
  }

  #place(svg) {
    const put = (selector, [x, y]) =>
      svg.querySelector(selector)?.setAttribute("transform", `translate(${x} ${this.#view.height - y})`);
    for (const disk of this.#view.disks) {
      put(`[data-disk="${disk.id}"]`, FLIGHTS[disk.model](disk, (this.#time - disk.thrown_at) / 1000));
    }
    if (this.#sight) put(".sight", this.#sight);
  }

  #point({ currentTarget, clientX, clientY }) {
    const box = currentTarget.getBoundingClientRect();
    const share = (part) => Math.max(0, Math.min(1, part));
    const { width, height } = this.#view;
    this.#shoot(
      share((clientX - box.left) / box.width) * width,
      share((box.bottom - clientY) / box.height) * height,
    );
  }

  #shoot(x, y) {
    const time = this.#time;
    if (Math.abs(time - this.#lastShot) < this.#view.reload_ms) return;
    this.#lastShot = time;
    this.#moves.send(`shoot ${time} ${Math.round(x)} ${Math.round(y)}`);
  }
}

function disc({ colour, radius }) {
  return [
    h("circle", { r: radius, fill: colour }),
    h("circle.groove", { r: radius * 0.68 }),
    h("circle.groove", { r: radius * 0.3 }),
  ];
}

function markOf({ key, type, x, y, points }, height) {
  return h(
    `g.mark.${type}`,
    { key, transform: `translate(${x} ${height - y})` },
    h("circle", { r: points ? 70 : 24 }),
    points > 0 && h("text", { y: 22 }, `+${points}`),
  );
}

// The Drop 2048 well. Each block keeps its element, so CSS glides it to wherever the server says.
import { button, h, primary } from "../../kit.js";
import { confirmQuit, curtain, gauge } from "../../parts/arcade.js";
import { Moves } from "../../parts/moves.js";
import { t } from "./words.js";

const KEYS = { ArrowLeft: "left", ArrowRight: "right", ArrowDown: "drop", a: "left", d: "right", s: "drop" };

export const realTime = true;

export const emblem = () => h(".row.numbers", [2, 64, 512, 2048].map(face));

export class Table {
  #moves = new Moves();
  #view = null; // of our own game, while it runs
  #quitting = false;
  #steering = false;

  update(state) {
    this.#moves.update(state);
    this.#view = state.to_act.includes(state.you) ? state.view : null;
  }

  key(event) {
    if (!this.#view || event.type !== "keydown") return false;
    const action = event.key === "p" ? this.#pauseAction() : !this.#view.paused && KEYS[event.key];
    const sideways = action === "left" || action === "right";
    if (action && (sideways || !event.repeat)) this.#moves.send(action);
    return Boolean(action);
  }

  view({ view, events, live }) {
    const mine = live && this.#view;
    const act = (label, action, symbol) =>
      button(symbol, () => void this.#moves.send(action), { "aria-label": label, disabled: view.paused });
    const seconds = Math.floor(view.played_ms / 1000);
    return h(
      ".drop",
      h(
        ".gauges",
        gauge(t, "score", view.score),
        gauge(t, "time", `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`),
        gauge(t, "difficulty", view.difficulty),
        gauge(t, "nextBlock", face(view.next)),
      ),
      h(
        ".well",
        {
          style: { "--width": view.width, "--height": view.height },
          onclick: mine && ((event) => this.#dropAt(event)),
        },
        blocks(view, events),
        view.over && curtain(h("h2", t("gameOver"))),
        view.paused && !view.over && curtain(h("h2", t("paused"))),
      ),
      mine &&
        h(
          ".pad",
          h(
            ".row",
            act(t("moveLeft"), "left", "←"),
            act(t("drop"), "drop", "↓"),
            act(t("moveRight"), "right", "→"),
          ),
          h(
            ".row",
            (view.paused ? primary : button)(t(view.paused ? "resume" : "pause"), () =>
              this.#moves.send(this.#pauseAction()),
            ),
            button(t("quit"), () => this.#askToQuit()),
          ),
          h("p.help", t("dropHelp")),
        ),
      mine &&
        this.#quitting &&
        confirmQuit(
          () => (this.#quitting = false),
          () => this.#moves.send("quit"),
        ),
    );
  }

  #pauseAction() {
    return this.#view.paused ? "resume" : "pause";
  }

  #askToQuit() {
    this.#quitting = true;
    this.#moves.send("pause");
  }

  /** A tap on a column steers there and drops. */
  async #dropAt({ currentTarget, clientX }) {
    const { width, blocks, falling, paused } = this.#view;
    if (paused || this.#steering) return;
    this.#steering = true; // until the drop is answered, we do not know where the next block is
    const box = currentTarget.getBoundingClientRect();
    const column = Math.min(width - 1, Math.floor(((clientX - box.left) / box.width) * width));
    const distance = column - blocks.find((block) => block.id === falling).x;
    for (let step = 0; step < Math.abs(distance); step++) this.#moves.send(distance < 0 ? "left" : "right");
    await this.#moves.send("drop");
    this.#steering = false;
  }
}

function blocks(view, events) {
  const vanished = events
    .filter((event) => event.type === "vanish")
    .map((event) => ({ ...event, id: event.block, gone: true }));
  const merged = new Set(events.filter((event) => event.type === "merge").map((event) => event.block));
  return [...view.blocks, ...vanished]
    .sort((a, b) => a.id - b.id) // an element that changes its place in the list does not glide
    .map(({ id, value, x, y, gone }) =>
      h(
        ".block",
        {
          key: id,
          class: { gone, falling: id === view.falling, merged: merged.has(id) },
          style: { "--x": x, "--y": y },
        },
        face(value),
      ),
    );
}

function face(value) {
  if (!value) return h("span.number.obstacle", { role: "img", "aria-label": t("obstacle") });
  return h(
    "span.number",
    { style: { "--power": Math.log2(value), "--digits": Math.max(2, `${value}`.length) } },
    value,
  );
}

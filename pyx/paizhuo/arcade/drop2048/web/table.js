// The Drop 2048 well, and how it is played.
import { button, h } from "../../kit.js";
import { gauge, minutes } from "../../parts/arcade.js";
import { SoloTable } from "../../parts/solo-table.js";
import { blocks, face } from "./blocks.js";
import { t } from "./words.js";

export { describe, isMove, isSameMove, outcome, rules } from "./explain.js";

const KEYS = { ArrowLeft: "left", ArrowRight: "right", ArrowDown: "drop", a: "left", d: "right", s: "drop" };

export const realTime = true;

export const emblem = () => h(".row.numbers", [2, 64, 512, 2048].map(face));

export class Table extends SoloTable {
  keys = Object.keys(KEYS);
  #dropping = false;
  #wall = null; // the column that last stood in a tap's way

  press({ type, key, repeat }) {
    if (type === "keydown" && !(repeat && KEYS[key] === "drop")) this.#move(KEYS[key]);
  }

  view(scene) {
    const { view, events, live } = scene;
    const mine = live && this.own;
    const act = (label, action, symbol) =>
      button(symbol, () => void this.#move(action), { "aria-label": label, disabled: view.paused });
    return h(
      ".drop",
      { class: { past: !live } },
      h(
        ".gauges",
        gauge(t, "score", view.score),
        gauge(t, "time", minutes(Math.floor(view.played_ms / 1000))),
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
        mine && this.#wall && h(".wall", { key: `wall ${this.#wall.at}`, style: { "--x": this.#wall.x } }),
        this.stopCurtain(scene),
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
          h(".row", this.stopButtons()),
          h("p.help", t("dropHelp")),
        ),
      this.remarks(scene),
      this.quitDialog(scene),
    );
  }

  /** It names the view that the player saw, so the server refuses it if it comes too late. */
  #move(action) {
    return this.own && this.moves.send(`${action} @${this.own.played_ms}`);
  }

  async #dropAt({ currentTarget, clientX }) {
    if (!this.own || this.own.paused || this.#dropping) return;
    this.#dropping = true; // until it is answered, the player has not seen the next block
    const { left, width } = currentTarget.getBoundingClientRect();
    const column = Math.floor(((clientX - left) / width) * this.own.width);
    const refusal = await this.#move(`drop ${Math.max(0, Math.min(this.own.width - 1, column))}`);
    this.#wall = refusal?.reason === "out_of_reach" && { x: refusal.values.wall, at: performance.now() };
    this.#dropping = false;
  }
}

// What most tables do for the player whose turn it is.
import { h } from "../core/dom.js";
import { attempt, Latest } from "../core/notices.js";
import { request } from "../core/socket.js";
import { t } from "../core/text.js";
import { card } from "./cards.js";
import { button } from "./widgets.js";

/** A refusal is shown to the player. */
export const act = ({ turn }, action) => attempt(request("act", { turn, action }));

/** The server's hints for the player's turn. Give `update` each state. */
export class Hints {
  #answer = new Latest();
  #turn = -1;
  #shown = 0;

  update({ turn, to_act, you }) {
    if (!to_act.includes(you)) this.#answer.clear();
    else if (turn !== this.#turn || !this.#answer.value) {
      [this.#turn, this.#shown] = [turn, 0];
      this.#answer.clear();
      this.#answer.ask(request("hint"));
    }
  }

  /** Best first. There are none until they have come. */
  get actions() {
    return this.#answer.value?.actions ?? [];
  }

  /** Goes round some of the actions, one a call, from the first in each turn. */
  next(actions = this.actions) {
    return actions[this.#shown++ % actions.length];
  }
}

/** The player's hand. A tap puts a card into the set `chosen`, or takes it out. */
export function selectable(names, chosen, isMarked = () => false) {
  const toggle = (name) => chosen.delete(name) || chosen.add(name);
  return h(
    ".hand",
    { role: "group", "aria-label": t("yourHand") },
    h(
      ".fan.large",
      names.map((name) =>
        card(name, { "aria-pressed": chosen.has(name), onclick: () => toggle(name) }, isMarked(name)),
      ),
    ),
  );
}

export function autoplay({ live, seats, you }) {
  if (!live || you < 0) return null;
  const on = seats[you].autoplay;
  return button(t("autoplay"), () => attempt(request("autoplay", { on: !on })), { "aria-pressed": on });
}

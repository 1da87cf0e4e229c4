// What most tables do for the player whose turn it is.
import { h } from "../core/dom.js";
import { attempt, Latest } from "../core/notices.js";
import { request } from "../core/socket.js";
import { t } from "../core/text.js";
import { card } from "./cards.js";
import { settle } from "./slips.js";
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

/**
 * The cards that the player has raised. Give `update` each state whose view has a `hand`.
 * Those that were raised ahead of a turn outlast it, unless cards were played; no others do.
 */
export class Chosen extends Set {
  #hand = "";
  #turn = null; // while the player is awaited
  #prepared = [];
  #hinted = [];

  update({ view, turn, to_act, you }) {
    const ownTurn = to_act.includes(you) ? turn : null;
    if (view.hand !== this.#hand) this.clear();
    else if (ownTurn === this.#turn) return;
    else if (this.#turn !== null) this.#lower((name) => !this.#prepared.includes(name));
    [this.#hand, this.#turn, this.#prepared, this.#hinted] = [view.hand, ownTurn, [...this], []];
  }

  /** Raises a hint's cards in place of all others. */
  hint(names) {
    this.clear();
    for (const name of names) this.add(name);
    [this.#prepared, this.#hinted] = [[], names];
  }

  /** If the play is refused, only the player's own choices stay raised, to be put right. */
  async play(scene, action = [...this].join(" ")) {
    if (!(await act(scene, action))) this.#lower((name) => this.#hinted.includes(name));
  }

  #lower(isLowered) {
    for (const name of this) if (isLowered(name)) this.delete(name);
  }
}

/** The player's hand. A tap puts a card into the set `chosen`, or takes it out. */
export function selectable(names, chosen, isMarked = () => false) {
  const toggle = (name) => chosen.delete(name) || chosen.add(name);
  return h(
    ".hand",
    { role: "group", "aria-label": t("yourHand"), "data-help": t("handKeys") },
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
  // A second tap must not turn it back.
  const updated = (element) => {
    if (element.dataset.on === `${!on}`) settle(element);
    element.dataset.on = on;
  };
  const toggle = () => attempt(request("autoplay", { on: !on }));
  return button(t("autoplay"), toggle, { "aria-pressed": on, updated });
}

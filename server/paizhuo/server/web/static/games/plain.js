// Any game that has no table of its own: its view as text, and its hints as buttons.
import { h } from "../core/dom.js";
import { attempt, Latest } from "../core/notices.js";
import { request } from "../core/socket.js";
import { backs } from "../parts/cards.js";
import { plate } from "../parts/seats.js";
import { button } from "../parts/widgets.js";

export const endingStages = () => [];

export const emblem = () => h(".fan.large", backs(3));

export class Table {
  #hints = new Latest();

  update(state) {
    this.#hints.clear();
    if (state.to_act.includes(state.you)) this.#hints.ask(request("hint"));
  }

  view(scene) {
    const act = (action) => attempt(request("act", { turn: scene.turn, action }));
    return h(
      ".plain.stack",
      h(
        ".row.wrap",
        scene.seats.map((_, seat) => plate(scene, seat, scene.hands?.[seat])),
      ),
      h("pre", JSON.stringify(scene.view, null, 2)),
      h(
        ".actions",
        this.#hints.value?.actions.map((action) => button(action, () => act(action))),
      ),
    );
  }
}

// Any game that has no table of its own: its view as text, and its hints as buttons.
import { h } from "../core/dom.js";
import { backs } from "./cards.js";
import { act, Hints } from "./playing.js";
import { plate } from "./seats.js";
import { button } from "./widgets.js";

export const endingStages = () => [];

export const rules = () => null;

export const outcome = () => null;

export const emblem = () => h(".fan.large", backs(3));

export class Table {
  #hints = new Hints();

  update(state) {
    this.#hints.update(state);
  }

  view(scene) {
    return h(
      ".plain.stack",
      h(
        ".row.wrap",
        scene.seats.map((_, seat) => plate(scene, seat, scene.hands?.[seat])),
      ),
      h("pre", JSON.stringify(scene.view, null, 2)),
      h(
        ".actions",
        this.#hints.actions.map((action) => button(action, () => act(scene, action))),
      ),
    );
  }
}

// The Thirteen Water table.
import { act, backs, button, cardsOf, fan, fromBottom, h, plate, primary, tag } from "../../kit.js";
import { Arranger, ROWS } from "./arranger.js";
import { draft } from "./draft.js";
import { showdown } from "./showdown.js";
import { t } from "./words.js";

export { evaluator } from "./evaluator.js";

export function endingStages({ duels }) {
  const any = (feature) => (duels.some((duel) => duel[feature]) ? [feature] : []);
  return ["covered", ...Object.keys(ROWS), ...any("special"), ...any("shot"), ...any("sweep")];
}

export const emblem = () => fan(["$10", "$J", "$Q", "$K", "$A"], "large");

export class Table {
  #arranger = null;
  #turn = null; // while we are awaited

  update({ view, turn, to_act, you }) {
    if (view.hand !== this.#arranger?.dealt)
      this.#arranger = view.hand ? new Arranger(view.hand, () => this.#draft()) : null;
    this.#turn = to_act.includes(you) ? turn : null;
    this.#draft();
  }

  #draft() {
    draft(this.#turn, this.#turn !== null && this.#arranger?.complete ? this.#arranger.action : "");
  }

  view(scene) {
    if (scene.view.results.length) return showdown(scene);
    const [bottom, ...others] = fromBottom(scene);
    const arranging = scene.live && scene.to_act.includes(scene.you);
    if (!arranging)
      return h(
        ".thirteen",
        h(
          ".showdown",
          [bottom, ...others].map((seat) => waitingSeat(scene, seat)),
        ),
      );
    const submit = () => act(scene, this.#arranger.action);
    return h(
      ".thirteen",
      h(
        ".rivals",
        others.map((seat) => seatPlate(scene, seat)),
      ),
      this.#arranger.view(),
      h(
        ".row.own",
        seatPlate(scene, bottom),
        h(
          ".row",
          button(t("clear"), () => this.#arranger.clear()),
          primary(t("submit"), submit, { disabled: !this.#arranger.complete }),
        ),
      ),
    );
  }
}

function seatPlate(scene, seat) {
  return plate(scene, seat, scene.view.submitted[seat] ? tag(t("submitted"), "good") : tag(t("arranging")));
}

function waitingSeat(scene, seat) {
  const { split } = scene.view;
  const rows =
    seat === scene.you && split
      ? split.split("|").map((row) => fan(cardsOf(row)))
      : Object.values(ROWS).map((size) => h(".fan.small", backs(size)));
  return h(".seat", seatPlate(scene, seat), scene.hands ? fan(cardsOf(scene.hands[seat]).reverse()) : rows);
}

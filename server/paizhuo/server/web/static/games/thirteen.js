// The Thirteen Water table.
import { h } from "../core/dom.js";
import { attempt } from "../core/notices.js";
import { request } from "../core/socket.js";
import { t } from "../core/text.js";
import { backs, cardsOf, fan } from "../parts/cards.js";
import { fromBottom, plate, tag } from "../parts/seats.js";
import { button, primary } from "../parts/widgets.js";
import { Arranger, ROWS } from "./thirteen-arranger.js";
import { draft } from "./thirteen-draft.js";
import { showdown } from "./thirteen-showdown.js";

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
    const submit = () => attempt(request("act", { turn: scene.turn, action: this.#arranger.action }));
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

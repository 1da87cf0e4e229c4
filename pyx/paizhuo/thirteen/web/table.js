// The Thirteen Water table.
import { act, backs, button, cardsOf, fan, fromBottom, h, plate, primary, tag } from "../../kit.js";
import { Arranger, ROWS } from "./arranger.js";
import { draft } from "./draft.js";
import { bankerTag, horseOf } from "./marks.js";
import { showdown } from "./showdown.js";
import { t } from "./words.js";

export { evaluator } from "./evaluator.js";

const MOST_RIVALS = 3; // more plates would push the hand off a phone's screen

export function endingStages({ duels }) {
  const any = (feature) => (duels.some((duel) => duel[feature]) ? [feature] : []);
  return [
    "covered",
    ...Object.keys(ROWS),
    ...any("special"),
    ...any("shot"),
    ...any("sweep"),
    ...any("horse"),
  ];
}

export const emblem = () => fan(["$10", "$J", "$Q", "$K", "$A"], "large");

export class Table {
  #arranger = null;
  #foulsCount = false;
  #turn = null; // while we are awaited

  update({ view, turn, to_act, you }) {
    if (view.hand !== this.#arranger?.dealt)
      this.#arranger = view.hand ? new Arranger(view, () => this.#draft()) : null;
    this.#foulsCount = view.options.foul === "forfeit";
    this.#turn = to_act.includes(you) ? turn : null;
    this.#draft();
  }

  #draft() {
    const ready = this.#turn !== null && this.#arranger?.complete;
    // Where the server would accept a foul, one that is only being tried must not stand.
    const safe = ready && (!this.#foulsCount || this.#arranger.foul === false);
    draft(this.#turn, safe ? this.#arranger.action : "");
  }

  view(scene) {
    if (scene.view.results.length) return showdown(scene);
    const [bottom, ...others] = fromBottom(scene);
    const arranging = scene.live && scene.to_act.includes(scene.you);
    if (!arranging)
      return h(
        ".thirteen",
        horseOf(scene.view),
        h(
          ".showdown",
          { class: { crowded: others.length > MOST_RIVALS } },
          [bottom, ...others].map((seat) => waitingSeat(scene, seat)),
        ),
      );
    const { complete, action, foul } = this.#arranger;
    const submit = () => act(scene, action);
    const claimable = scene.view.options.declare === "optional" && scene.view.special;
    const fouling = foul && this.#foulsCount;
    return h(
      ".thirteen",
      h(
        ".rivals",
        others.length > MOST_RIVALS ? crowd(scene, others) : others.map((seat) => seatPlate(scene, seat)),
      ),
      this.#arranger.view(),
      h(
        ".row.own",
        { class: { busy: claimable || fouling } },
        seatPlate(scene, bottom),
        h(
          ".row",
          button(t("clear"), () => this.#arranger.clear()),
          (claimable ? button : primary)(t(fouling ? "submitFoul" : "submit"), submit, {
            disabled: !complete,
          }),
          claimable && primary(t("claim"), () => act(scene, `claim ${complete ? action : ""}`.trim())),
        ),
      ),
    );
  }
}

function seatPlate(scene, seat) {
  return plate(
    scene,
    seat,
    bankerTag(scene.view, seat),
    scene.view.submitted[seat] ? tag(t("submitted"), "good") : tag(t("arranging")),
  );
}

function crowd(scene, others) {
  const done = others.filter((seat) => scene.view.submitted[seat]).length;
  return [
    others.includes(scene.view.banker) && seatPlate(scene, scene.view.banker),
    h("p", t("othersDone", done, others.length)),
  ];
}

function waitingSeat(scene, seat) {
  const { split } = scene.view;
  const rows =
    seat === scene.you && split
      ? split.split("|").map((row) => fan(cardsOf(row)))
      : Object.values(ROWS).map((size) => h(".fan.small", backs(size)));
  return h(".seat", seatPlate(scene, seat), scene.hands ? fan(cardsOf(scene.hands[seat]).reverse()) : rows);
}

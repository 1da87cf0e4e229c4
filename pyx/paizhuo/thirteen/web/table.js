// The Thirteen Water table.
import { act, backs, button, cardsOf, fan, fromBottom, h, plate, primary, settle, tag } from "../../kit.js";
import { Arranger } from "./arranger.js";
import { draft } from "./draft.js";
import { bankerTag, horseOf } from "./marks.js";
import { ROW_NAMES, ROWS } from "./rows.js";
import { FEATS, Showdown } from "./showdown.js";
import { t } from "./words.js";

export { evaluator } from "./evaluator.js";
export { describe, isSameMove } from "./moves.js";
export { outcome } from "./outcome.js";
export { rules } from "./rules.js";

const MOST_RIVALS = 3; // more plates would push the hand off a phone's screen

export const endingStages = ({ duels }) => [
  "covered",
  ...ROW_NAMES,
  ...FEATS.filter((feat) => duels.some((duel) => duel[feat])),
];

export const emblem = () => fan(["$10", "$J", "$Q", "$K", "$A"], "large");

export class Table {
  #arranger = null;
  #showdown = new Showdown();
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
    if (scene.view.results.length) return this.#showdown.view(scene);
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
    return h(
      ".thirteen",
      h(
        ".rivals",
        others.length > MOST_RIVALS ? crowd(scene, others) : others.map((seat) => seatPlate(scene, seat)),
      ),
      this.#arranger.view(),
      this.#ownRow(scene),
    );
  }

  #ownRow(scene) {
    const { complete, action, foul, isBeingJudged } = this.#arranger;
    const claimable = scene.view.options.declare === "optional" && scene.view.special;
    const fouling = foul && this.#foulsCount;
    const claim = () => act(scene, `claim ${complete ? action : ""}`.trim());
    // A foul that would be scored must first have been named, and for long enough to be seen.
    const submitting = {
      disabled: !complete || (this.#foulsCount ? isBeingJudged : foul),
      ...(claimable ? { class: { unclaimed: true } } : { "aria-keyshortcuts": "Enter" }),
      ...(fouling && { key: "foul", created: settle }),
    };
    return h(
      ".row.own",
      { class: { busy: claimable || fouling } },
      seatPlate(scene, scene.you),
      h(
        ".row",
        button(t("clear"), () => this.#arranger.clear(), { "aria-keyshortcuts": "X" }),
        (claimable ? button : primary)(
          [t(fouling ? "submitFoul" : "submit"), claimable && h("small", " ", t("unclaimed"))],
          () => act(scene, action),
          submitting,
        ),
        claimable && primary(t("claim"), claim, { created: settle, "aria-keyshortcuts": "Enter" }),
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
  const hasRoom = scene.seats.length - 1 <= MOST_RIVALS; // or the clocks would be out of sight
  const rows =
    seat === scene.you && split
      ? split.split("|").map((row) => fan(cardsOf(row)))
      : hasRoom && Object.values(ROWS).map((size) => h(".fan.small", backs(size)));
  return h(".seat", seatPlate(scene, seat), scene.hands ? fan(cardsOf(scene.hands[seat]).reverse()) : rows);
}

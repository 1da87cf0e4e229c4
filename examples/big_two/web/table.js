import {
  act,
  autoplay,
  backs,
  button,
  Chosen,
  cardsOf,
  fan,
  fromBottom,
  Hints,
  h,
  plate,
  primary,
  selectable,
  settle,
  tag,
} from "../../kit.js";
import { named, t } from "./words.js";

export { describe, isSameMove, outcome, rules } from "./explanations.js";

// Where the others sit, by how many they are. Play goes anticlockwise.
const PLACES = { 1: ["top"], 2: ["right", "left"], 3: ["right", "top", "left"] };

export const emblem = () => fan(["#2", "*2", "&2", "$2"], "large");
export const endingStages = () => ["lastPlay", "reveal"];

export class Table {
  chosen = new Chosen();
  hints = new Hints();

  update(state) {
    this.hints.update(state);
    this.chosen.update(state);
  }

  view(scene) {
    const [me, ...others] = fromBottom(scene);
    const playing = scene.live && scene.you >= 0;
    const myTurn = playing && scene.to_act.includes(me);
    return h(
      ".big-two",
      others.map((seat, place) =>
        h(
          `.big-two-seat.at-${PLACES[others.length][place]}`,
          player(scene, seat),
          held(scene, seat, "tiny"),
          played(scene.view, seat),
        ),
      ),
      h(".big-two-turn", myTurn ? this.controls(scene) : played(scene.view, me)),
      h(
        ".big-two-hand",
        playing ? selectable(cardsOf(scene.view.hand), this.chosen) : held(scene, me, "large"),
      ),
      h(".big-two-own", player(scene, me)),
      h(".big-two-autoplay", autoplay(scene)),
    );
  }

  controls(scene) {
    const leading = scene.view.last_seat < 0;
    const plays = this.hints.actions.filter((action) => action !== "pass");
    const stuck = this.hints.actions[0] === "pass";
    const pass = () => act(scene, "pass");
    const hint = () => this.chosen.hint(cardsOf(this.hints.next(plays)));
    const play = () => this.chosen.play(scene);
    // Pass is new in each turn, and at first ignores a tap or a key that was meant for the last.
    const passing = { key: `pass ${scene.turn}`, created: settle, "aria-keyshortcuts": "P" };
    return [
      leading && h("p", t(scene.view.opening ? "opening" : "lead")),
      h(
        ".actions",
        !leading && (stuck ? primary : button)(t(stuck ? "cannotBeat" : "pass"), pass, passing),
        !stuck && [
          button(t("hint"), hint, { disabled: !plays.length, "aria-keyshortcuts": "H" }),
          primary(t("play"), play, { disabled: !this.chosen.size, "aria-keyshortcuts": "Enter" }),
        ],
      ),
    ];
  }
}

function player(scene, seat) {
  const { count } = scene.view.seats[seat];
  const left = tag(t("cardCount", count), count < 4 ? "warn" : "");
  return plate(scene, seat, count ? left : tag(t("winner"), "gold"));
}

// Faces show in a replay, and at the end once the last play has had its moment.
function held(scene, seat, size) {
  const open = scene.hands && (seat === scene.you || scene.stages?.[0] !== "lastPlay");
  return open
    ? h(".big-two-open", fan(cardsOf(scene.hands[seat]), size))
    : h(".big-two-backs.fan.stacked", backs(scene.view.seats[seat].count));
}

function played(view, seat) {
  const { cards, passed } = view.seats[seat];
  const best = seat === view.last_seat;
  return h(
    ".big-two-played",
    { class: { best } },
    passed ? h("span.big-two-pass", t("pass")) : fan(cardsOf(cards)),
    best && tag(named("kind", view.last_kind), "gold"),
  );
}

import {
  act,
  autoplay,
  backs,
  button,
  cardsOf,
  fan,
  fromBottom,
  Hints,
  h,
  plate,
  primary,
  selectable,
  tag,
} from "../../kit.js";
import { named, t } from "./words.js";

// Where the others sit, by how many they are. Play goes anticlockwise.
const PLACES = { 1: ["top"], 2: ["right", "left"], 3: ["right", "top", "left"] };

export const emblem = () => fan(["#2", "*2", "&2", "$2"], "large");
export const endingStages = () => ["lastPlay", "reveal"];

export class Table {
  chosen = new Set();
  hints = new Hints();

  update(state) {
    this.hints.update(state);
    const hand = cardsOf(state.view.hand);
    for (const name of this.chosen) if (!hand.includes(name)) this.chosen.delete(name);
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
    const pass = () => act(scene, "pass");
    const plays = this.hints.actions.filter((action) => action !== "pass");
    if (this.hints.actions[0] === "pass") {
      return h(".actions", { "data-focus": "" }, primary(t("cannotBeat"), pass));
    }
    const hint = () => (this.chosen = new Set(cardsOf(this.hints.next(plays))));
    const play = () => act(scene, [...this.chosen].join(" "));
    return [
      leading && h("p", t(scene.view.opening ? "opening" : "lead")),
      h(
        ".actions",
        { "data-focus": "" },
        !leading && button(t("pass"), pass),
        button(t("hint"), hint, { disabled: !plays.length }),
        primary(t("play"), play, { disabled: !this.chosen.size }),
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

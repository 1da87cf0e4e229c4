// The Dou Dizhu table. What may be bid or passed comes from the server's hints.
import {
  act,
  autoplay,
  backs,
  button,
  card,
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

export { evaluator } from "./evaluator.js";

const BIDS = [1, 2, 3];
const UNREMARKABLE = ["", "solo", "pair"];

export const endingStages = () => ["lastPlay", "reveal"];

export const emblem = () => fan(["RJ", "BJ", "$2", "&A"], "large");

export class Table {
  #chosen = new Set();
  #hints = new Hints();
  #hand = "";

  update(state) {
    if (state.view.hand !== this.#hand) this.#chosen.clear();
    this.#hand = state.view.hand;
    this.#hints.update(state);
  }

  view(scene) {
    const [bottom, right, left] = fromBottom(scene);
    return h(
      ".doudizhu",
      { "data-turn": scene.turn, "data-stage": scene.stages?.[0] },
      stake(scene),
      opponent(scene, left, "left"),
      opponent(scene, right, "right"),
      h(
        ".middle",
        { "data-focus": true },
        scene.live && scene.to_act.includes(scene.you) ? this.#actions(scene) : latest(scene, bottom),
      ),
      this.#ownHand(scene, bottom),
      h(".row.own", seatPlate(scene, bottom), autoplay(scene)),
    );
  }

  #ownHand(scene, seat) {
    if (!scene.live || scene.you < 0) {
      const known = shownHand(scene, seat) ?? scene.view.hand;
      return h(
        ".hand",
        known ? fan(highestFirst(known), "large") : h(".fan.large", backs(scene.view.counts[seat])),
      );
    }
    return selectable(highestFirst(scene.view.hand), this.#chosen);
  }

  #actions(scene) {
    const hints = this.#hints.actions;
    const plays = hints.filter((action) => action !== "pass");
    const send = (action) => () => act(scene, action);
    const offer = (make, label, action) => make(label, send(action), { disabled: !hints.includes(action) });
    const showHint = () => (this.#chosen = new Set(cardsOf(this.#hints.next(plays))));
    const stuck = hints.length > 0 && plays.length === 0;
    return h(
      ".actions",
      scene.view.phase === "bidding"
        ? [offer(button, t("noBid"), "pass"), BIDS.map((bid) => offer(primary, t("bid", bid), `bid ${bid}`))]
        : [
            offer(stuck ? primary : button, t(stuck ? "cannotBeat" : "pass"), "pass"),
            button(t("hint"), showHint, { disabled: plays.length === 0 }),
            primary(t("play"), send([...this.#chosen].join(" ")), { disabled: this.#chosen.size === 0 }),
          ],
    );
  }
}

const highestFirst = (text) => cardsOf(text).reverse();

const shownHand = ({ hands, stages }, seat) => (stages?.includes("lastPlay") ? undefined : hands?.[seat]);

function stake({ view }) {
  const bid = Math.max(...view.bids, 0);
  return h(
    ".stake",
    h(
      ".kitty",
      { role: "group", "aria-label": t("kitty") },
      view.kitty ? cardsOf(view.kitty).map((name) => card(name)) : backs(3),
    ),
    h(
      ".figures",
      h("span", t("highestBid"), " ", h("b", bid || "–")),
      h("span", t("multiplier"), " ", h("b.multiplier", { key: view.multiplier }, `×${view.multiplier}`)),
      view.spring && tag(t("spring"), "gold"),
    ),
  );
}

function seatPlate(scene, seat) {
  const { landlord, counts } = scene.view;
  const role = landlord >= 0 && (seat === landlord ? tag(t("landlord"), "gold") : tag(t("peasant")));
  return plate(scene, seat, role, tag(t("cardCount", counts[seat]), counts[seat] <= 2 ? "warn" : "count"));
}

function opponent(scene, seat, side) {
  const hand = shownHand(scene, seat);
  return h(
    `.opponent.${side}`,
    seatPlate(scene, seat),
    hand === undefined
      ? h(".fan.stacked", backs(scene.view.counts[seat]))
      : h(".revealed", fan(highestFirst(hand), "tiny")),
    latest(scene, seat),
  );
}

/** A seat's latest bid or play. */
function latest({ view, to_act, events }, seat) {
  if (to_act.includes(seat)) return null;
  const say = (text) => h("span.speech", { key: text }, text);
  if (view.landlord < 0)
    return view.bids[seat] >= 0 && say(view.bids[seat] ? t("bid", view.bids[seat]) : t("noBid"));
  const play = view.plays[seat];
  if (play === "pass") return say(t("pass"));
  const kind = events.findLast((event) => event.seat === seat)?.kind ?? "";
  return (
    play &&
    h(
      ".played",
      { key: play },
      fan(highestFirst(play)),
      !UNREMARKABLE.includes(kind) && tag(named("kind", kind), "gold"),
    )
  );
}

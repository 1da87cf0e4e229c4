// The Dou Dizhu table.
import { autoplay, backs, card, cardsOf, fan, fromBottom, h, plate, selectable, tag } from "../../kit.js";
import { Actions } from "./actions.js";
import { inOrder, isWild, rankName, readingInWords } from "./readings.js";
import { DEALS, inFull } from "./standard.js";
import { named, t } from "./words.js";

export { evaluator } from "./evaluator.js";
export { describe, isSameMove } from "./moves.js";
export { outcome } from "./outcome.js";
export { rules } from "./rules.js";

const UNREMARKABLE = /^(solo |pair |$)/;

export const endingStages = () => ["lastPlay", "reveal"];

export const emblem = () => fan(["RJ", "BJ", "$2", "&A"], "large");

export class Table {
  #actions = new Actions();

  update(state) {
    this.#actions.update(state);
  }

  view(given) {
    const scene = { ...given, view: inFull(given.view) };
    const [bottom, right, left] = fromBottom(scene);
    const awaited = scene.live && scene.to_act.includes(scene.you);
    return h(
      ".doudizhu",
      { "data-turn": scene.turn, "data-stage": scene.stages?.[0] },
      stake(scene),
      opponent(scene, left, "left"),
      opponent(scene, right, "right"),
      h(".middle", redeal(scene.view, bottom), awaited ? this.#actions.view(scene) : latest(scene, bottom)),
      this.#ownHand(scene, bottom),
      h(".row.own", seatPlate(scene, bottom), autoplay(scene)),
    );
  }

  #ownHand(scene, seat) {
    const { view } = scene;
    if (scene.live && scene.you >= 0)
      return selectable(inOrder(view.hand, view), this.#actions.chosen, isWild(view));
    const known = shownHand(scene, seat) ?? view.hand;
    return h(".hand", known ? cards(known, view, "large") : h(".fan.large", backs(view.counts[seat])));
  }
}

const cards = (text, view, size) => fan(inOrder(text, view), size, isWild(view));

function shownHand({ hands, stages, view }, seat) {
  if (view.shown && seat === view.landlord) return view.open_hand;
  return stages?.includes("lastPlay") ? undefined : hands?.[seat];
}

function stake({ view }) {
  const { bidding, max_stake } = view.rules;
  const figure = (label, value) => h("span", label, " ", h("b", value));
  return h(
    ".stake",
    h(
      ".kitty",
      { role: "group", "aria-label": t("kitty") },
      view.kitty ? cardsOf(view.kitty).map((name) => card(name, null, isWild(view)(name))) : backs(3),
    ),
    h(
      ".figures",
      bidding === "points" && figure(t("highestBid"), Math.max(...view.bids, 0) || "–"),
      h("span", t("multiplier"), " ", h("b.multiplier", { key: view.multiplier }, `×${view.multiplier}`)),
      max_stake > 0 && figure(t("cap"), max_stake),
      view.spring && tag(t("spring"), "gold"),
    ),
    view.wild && h(".wild", h("small", t("wild")), h("b", rankName(view.wild))),
  );
}

/** Bots may finish the bidding at once, so it stays until the seat has had a say in this deal. */
function redeal({ redeals, phase, bids, factors, plays, rules }, seat) {
  const hasSpoken = bids[seat] >= 0 || plays[seat] || (rules.doubling !== "off" && factors[seat] >= 0);
  const isNews = phase === "bidding" || (phase !== "over" && !hasSpoken);
  const words = redeals > 0 && isNews && h("p", { key: redeals }, t("redeal", redeals + 1, DEALS));
  return h(".redeal", { role: "status" }, words);
}

function seatPlate(scene, seat) {
  const { landlord, counts, factors, shown, phase } = scene.view;
  return plate(
    scene,
    seat,
    landlord >= 0 && (seat === landlord ? tag(t("landlord"), "gold") : tag(t("peasant"))),
    counts[seat]
      ? tag(t("cardCount", counts[seat]), counts[seat] <= 2 ? "warn" : "count")
      : tag(t("out"), "good"),
    phase !== "doubling" && factors[seat] > 1 && tag(`×${factors[seat]}`, "gold"),
    shown && seat === landlord && tag(t("shown"), "gold"),
  );
}

function opponent(scene, seat, side) {
  const hand = shownHand(scene, seat);
  return h(
    `.opponent.${side}`,
    seatPlate(scene, seat),
    hand === undefined
      ? h(".fan.stacked", backs(scene.view.counts[seat]))
      : h(".revealed", cards(hand, scene.view, "tiny")),
    latest(scene, seat),
  );
}

/** A seat's latest word or play. */
function latest({ view, to_act, events }, seat) {
  if (to_act.includes(seat)) return null;
  const play = view.plays[seat];
  if (!play || play === "pass") {
    const text = play ? t("pass") : lastWord(view, seat);
    return text && h("span.speech", { key: text }, text);
  }
  const bomb = events.findLast((event) => event.seat === seat)?.bomb;
  const [reading, stands_for] = [view.readings[seat], view.stands_for[seat]];
  return h(
    ".played",
    { key: play },
    cards(play, view),
    (stands_for || !UNREMARKABLE.test(reading)) && tag(readingInWords({ reading, stands_for, bomb }), "gold"),
  );
}

function lastWord({ landlord, bids, calls, factors, rules, plays }, seat) {
  if (landlord < 0 && calls[seat]) return named("call", calls[seat]);
  if (landlord < 0) return bids[seat] >= 0 && (bids[seat] ? t("bid", bids[seat]) : t("noBid"));
  const justChosen = rules.doubling !== "off" && factors[seat] >= 0 && !plays.some(Boolean);
  return justChosen && t(`factor.${factors[seat]}`);
}

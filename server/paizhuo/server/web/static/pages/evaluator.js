// Asks the engine about any hand.
import * as api from "../core/api.js";
import { games, titleOf } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { gameNamed } from "../core/games.js";
import { Latest } from "../core/notices.js";
import { replace } from "../core/router.js";
import { t } from "../core/text.js";
import { card, cardsOf, RANKS, SUITS } from "../parts/cards.js";
import { answered, button, choices, field } from "../parts/widgets.js";
import * as poker from "./evaluator-poker.js";

const PLAIN_DECK = SUITS.flatMap((suit) => RANKS.map((rank) => suit + rank));
const answer = new Latest();
let name = "poker";

const tabOf = (game) => gameNamed(game).evaluator;

const tabs = () => [
  ...games
    .map((game) => game.name)
    .filter(tabOf)
    .reverse(),
  "poker",
];

export function enter(game) {
  name = tabs().includes(game) ? game : tabs()[0];
  answer.clear();
  if (name === "poker") poker.enter();
  else change({});
}

export const exit = poker.exit;

export function view() {
  return h(
    ".halves",
    h(
      "section.panel.stack",
      h("h1", t("evaluator")),
      choices(
        t("game"),
        tabs().map((game) => [game, game === "poker" ? t("poker") : titleOf(game)]),
        name,
        (game) => replace("evaluator", game),
      ),
      name === "poker" ? poker.controls() : controls(),
    ),
    name === "poker"
      ? h("section.panel.stack.answer", poker.results())
      : h("section.panel.stack.answer", { "aria-live": "polite" }, answered(answer, tabOf(name).show)),
  );
}

function controls() {
  const { fields, jokers, dealt, extra } = tabOf(name);
  const deck = [...PLAIN_DECK, ...jokers];
  const held = cardsOf(fields.hand);
  const toggle = (one) =>
    change({ hand: (held.includes(one) ? held.filter((each) => each !== one) : [...held, one]).join(" ") });
  return [
    text(t("hand"), fields, "hand"),
    extra(fields, { change, text }),
    h(
      ".deck",
      deck.map((one) => card(one, { "aria-pressed": held.includes(one), onclick: () => toggle(one) })),
    ),
    h(
      ".row",
      button(t("random"), () => change({ hand: sample(deck, dealt).join(" ") })),
      button(t("clear"), () => change({ hand: "" })),
    ),
  ];
}

function text(label, fields, key) {
  return field(label, {
    value: fields[key],
    maxlength: 400,
    spellcheck: "false",
    oninput: ({ target }) => change({ [key]: target.value }),
  });
}

function change(changes) {
  const { path, fields } = tabOf(name);
  answer.ask(api.post(path, Object.assign(fields, changes)));
}

function sample(deck, count) {
  const left = [...deck];
  return Array.from({ length: count }, () => left.splice(Math.floor(Math.random() * left.length), 1)[0]);
}

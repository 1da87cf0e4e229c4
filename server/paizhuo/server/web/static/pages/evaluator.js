// Asks the engine about any hand.
import * as api from "../core/api.js";
import { h } from "../core/dom.js";
import { Latest } from "../core/notices.js";
import { replace } from "../core/router.js";
import { named, t } from "../core/text.js";
import { card, cardsOf, fan, RANKS, SUITS } from "../parts/cards.js";
import { tag } from "../parts/seats.js";
import { answered, button, choices, field, points } from "../parts/widgets.js";
import * as poker from "./evaluator-poker.js";

const PLAIN_DECK = SUITS.flatMap((suit) => RANKS.map((rank) => suit + rank));
const MOST_MOVES_SHOWN = 200;
const GAMES = {
  thirteen: {
    path: "thirteen/arrange",
    deck: PLAIN_DECK,
    dealt: 13,
    fields: { hand: "$A &A #K *K $9 &9 #9 *7 *6 &5 $4 #3 *2", rules: "fuzhou" },
    extra: (fields) =>
      choices(
        t("rules"),
        ["fuzhou", "classic"].map((name) => [name, named("rules", name)]),
        fields.rules,
        (rules) => change({ rules }),
      ),
    show: splits,
  },
  doudizhu: {
    path: "doudizhu/moves",
    deck: [...PLAIN_DECK, "BJ", "RJ"],
    dealt: 17,
    fields: { hand: "$3 &3 *3 #4 $5 &6 *7 #8 $K &K BJ RJ", last: "" },
    extra: (fields) => text(t("toBeat"), fields, "last"),
    show: moves,
  },
};
const TABS = [...Object.keys(GAMES), "poker"];
const answer = new Latest();
let name = "thirteen";

export function enter(game) {
  name = TABS.includes(game) ? game : "thirteen";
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
        TABS.map((game) => [game, game === "poker" ? t("poker") : named("game", game)]),
        name,
        (game) => replace("evaluator", game),
      ),
      name === "poker" ? poker.controls() : controls(),
    ),
    name === "poker"
      ? h("section.panel.stack.answer", poker.results())
      : h("section.panel.stack.answer", { "aria-live": "polite" }, answered(answer, GAMES[name].show)),
  );
}

function controls() {
  const { fields, deck, dealt, extra } = GAMES[name];
  const held = cardsOf(fields.hand);
  const toggle = (one) =>
    change({ hand: (held.includes(one) ? held.filter((each) => each !== one) : [...held, one]).join(" ") });
  return [
    text(t("hand"), fields, "hand"),
    extra(fields),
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
  const { path, fields } = GAMES[name];
  answer.ask(api.post(path, Object.assign(fields, changes)));
}

function sample(deck, count) {
  const left = [...deck];
  return Array.from({ length: count }, () => left.splice(Math.floor(Math.random() * left.length), 1)[0]);
}

function splits(reply) {
  return [
    reply.special && h("p", tag(named("special", reply.special), "gold")),
    reply.splits.map(({ rows, categories, expected }) =>
      h(
        ".row.wrap.listed",
        rows.map((row, index) =>
          h(
            ".stack.tight",
            fan(cardsOf(row), "tiny"),
            h("small.quiet", named("category", categories[index])),
          ),
        ),
        h("span.grow"),
        points(+expected.toFixed(2)),
      ),
    ),
  ];
}

/** Shows the ranks that the server read: 22BJRJ holds two jacks, which its writer may not mean. */
function reading(phrase, ranks) {
  const names = [...ranks].map((rank) =>
    "BR".includes(rank) ? t(`card.${rank}J`) : rank.replace("T", "10"),
  );
  return h("p.quiet.reading", t(phrase, names.length, names.join(", ")));
}

function moves(reply) {
  return [
    reading("readHand", reply.hand),
    reply.last && reading("readLast", reply.last),
    h("h2", t("moveCount", reply.moves.length)),
    h(
      ".row.wrap",
      reply.moves
        .slice(0, MOST_MOVES_SHOWN)
        .map(({ move, kind }) => h("span.move", h("code", move), h("small.quiet", named("kind", kind)))),
    ),
    reply.moves.length > MOST_MOVES_SHOWN && "…",
  ];
}

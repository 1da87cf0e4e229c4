// Asks the engine about any hand.
import * as api from "../core/api.js";
import { games, titleOf } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { gameNamed } from "../core/games.js";
import { Latest } from "../core/notices.js";
import { replace } from "../core/router.js";
import { thisTab } from "../core/storage.js";
import { t } from "../core/text.js";
import { Picker } from "../parts/picker.js";
import { answered, button, choices, field } from "../parts/widgets.js";
import * as poker from "./evaluator-poker.js";

const answer = new Latest();
let name = "poker";
let picker = null;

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
  if (name === "poker") return poker.enter();
  const own = new Picker(tabOf(name), (hand) => own === picker && change({ hand }));
  picker = own;
  change(thisTab.get(`evaluator.${name}`));
  picker.follow(tabOf(name).fields.hand);
}

export function exit() {
  picker = null; // a pick may still be waiting for the server
  poker.exit();
}

export function view() {
  const inPoker = name === "poker";
  return h(
    ".evaluator",
    { class: { "of-poker": inPoker } },
    h(
      "section.panel.stack",
      h("h1", t("evaluator")),
      choices(
        t("game"),
        tabs().map((game) => [game, game === "poker" ? t("poker") : titleOf(game)]),
        name,
        (game) => replace("evaluator", game),
      ),
      h(".stack.question", inPoker ? poker.controls() : controls()),
    ),
    h(
      "section.panel.stack",
      h(
        ".stack.answer",
        { "aria-live": "polite" },
        inPoker ? poker.results() : answered(answer, tabOf(name).show),
      ),
      h(".stack.details", inPoker && poker.details()),
    ),
  );
}

function controls() {
  const { fields, extra } = tabOf(name);
  return [
    text(t("hand"), fields, "hand"),
    extra(fields, { change, text }),
    h(
      ".picker",
      picker.view(),
      h(
        ".row",
        button(t("random"), () => picker.deal()),
        button(t("clear"), () => picker.clear()),
      ),
    ),
  ];
}

function text(label, fields, key) {
  return field(label, {
    value: fields[key],
    maxlength: 400,
    spellcheck: "false",
    autocomplete: "off",
    oninput({ target }) {
      change({ [key]: target.value });
      if (key === "hand") picker.follow(target.value);
    },
  });
}

function change(changes) {
  const { path, fields } = tabOf(name);
  thisTab.set(`evaluator.${name}`, Object.assign(fields, changes));
  answer.ask(api.post(path, fields));
}

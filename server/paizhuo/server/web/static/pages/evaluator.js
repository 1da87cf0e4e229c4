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
let line = Promise.resolve();

/** A game's tab may bring `more`, which have their own names and titles. */
const gameTabs = () =>
  games
    .map(({ name }) => ({ name, title: () => titleOf(name), ...gameNamed(name).evaluator }))
    .filter((tab) => tab.path)
    .reverse()
    .flatMap((tab) => [tab, ...(tab.more ?? [])]);

const tabs = () => [...gameTabs(), { name: "poker", title: () => t("poker") }];
const tabOf = (wanted) => tabs().find((tab) => tab.name === wanted);

export function enter(wanted) {
  const tab = tabOf(wanted) ?? tabs()[0];
  [name, picker] = [tab.name, null];
  answer.clear();
  if (name === "poker") return poker.enter();
  if (tab.dealt) {
    const own = new Picker(tab, (hand) => own === picker && change({ hand }));
    picker = own;
  }
  change(thisTab.get(`evaluator.${name}`));
  picker?.follow(tab.fields.hand);
}

export function exit() {
  picker = null; // a pick may still be waiting for the server
  poker.exit();
}

export function view() {
  const inPoker = name === "poker";
  return h(
    ".evaluator",
    { class: { "of-poker": inPoker, "without-deck": !inPoker && !picker } },
    h(
      "section.panel.stack",
      h("h1", t("evaluator")),
      choices(
        t("game"),
        tabs().map((tab) => [tab.name, tab.title()]),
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
        inPoker
          ? poker.results()
          : answered(answer, ({ reply, asked }) => tabOf(name).show(reply, { asked, change })),
      ),
      h(".stack.details", inPoker && poker.details()),
    ),
  );
}

function controls() {
  const { fields, extra } = tabOf(name);
  if (!picker) return extra(fields, { change, text });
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

function text(label, fields, key, alsoChanged = {}) {
  return field(label, {
    value: fields[key],
    maxlength: 400,
    spellcheck: "false",
    autocomplete: "off",
    oninput({ target }) {
      change({ [key]: target.value, ...alsoChanged });
      if (key === "hand") picker.follow(target.value);
    },
  });
}

function change(changes) {
  const { path, fields, slow, body = (same) => same } = tabOf(name);
  thisTab.set(`evaluator.${name}`, Object.assign(fields, changes));
  const asked = { ...fields };
  const ask = async () => ({ reply: await api.post(path, body(asked)), asked });
  answer.ask(slow ? inTurn(ask) : ask());
}

/** The server takes few slow questions at once, so one waits, and gives way to any that comes later. */
function inTurn(ask) {
  const work = line.then(() => line === own && ask());
  const own = work.catch(() => {});
  line = own;
  return work;
}

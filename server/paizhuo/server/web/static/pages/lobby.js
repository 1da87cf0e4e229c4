import * as api from "../core/api.js";
import { games, titleOf } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { gameNamed } from "../core/games.js";
import { attempt, Latest } from "../core/notices.js";
import { create, leave, queue, room } from "../core/room.js";
import { go, link } from "../core/router.js";
import { thisBrowser } from "../core/storage.js";
import { t, worded } from "../core/text.js";
import { chosenTier, loadTerms, privateTier, terms } from "../core/tiers.js";
import { chat } from "../parts/chat.js";
import { Hosting } from "../parts/hosting.js";
import { optionField, presetChoices, presetOf, rulesName, termsOf, valuesOf } from "../parts/options.js";
import { relief } from "../parts/relief.js";
import { rulesDialog } from "../parts/rules.js";
import { stakeOf, tierChoices } from "../parts/tiers.js";
import { button, choices, form, primary, problem } from "../parts/widgets.js";

const MOST_CHOICES = 5;
const REFRESH_MS = 4000;
const picked = new Map(); // the options of games for one
const rooms = new Latest();
let poller = 0;
let typedCode = ""; // kept, so that a mistyped one can be mended
let hosting = null; // the form of a private room
let reading = null; // the terms whose rules are shown

export function enter() {
  hosting = reading = null;
  refresh();
  poller = setInterval(() => document.hidden || refresh(), REFRESH_MS);
}

export const exit = () => clearInterval(poller);

function refresh() {
  loadTerms();
  rooms.ask(api.get("rooms"));
}

export function view() {
  return h(
    ".with-chat",
    h(
      ".stack",
      problem(rooms),
      relief(),
      terms.value?.tiers.length > 1 && stakes(),
      h(".games", games.map(tile)),
      h("section.panel.stack", byCode(), publicRooms()),
    ),
    chat("lobby"),
    hosting?.view(() => (hosting = null)),
    reading && rulesDialog(reading, () => (reading = null)),
  );
}

function stakes() {
  return h(
    "section.panel.stakes",
    h(
      "div",
      h("h2", t("stakes")),
      h("small.quiet", t(terms.value.private_coins ? "stakesFor" : "stakesForQueue")),
    ),
    tierChoices(Boolean(room.state || room.queue)),
  );
}

function tile(game) {
  const busy = { disabled: Boolean(room.state || room.queue) };
  const { emblem } = gameNamed(game.name);
  const read = () => (reading = termsOf(game, chosenPreset(game)?.name ?? "", picked.get(game.name)));
  return h(
    "section.tile",
    { "data-game": game.name },
    h(".emblem", { "aria-hidden": true }, emblem()),
    h("h2", titleOf(game.name)),
    h("p.quiet", worded(game.about)),
    h(".actions", (game.seats === 1 ? waysAlone : waysTogether)(game, busy)),
    button(t("rules"), read, { class: { corner: true } }),
  );
}

const presetKey = (game) => `preset ${game.name}`;

const chosenPreset = (game) => presetOf(game, thisBrowser.get(presetKey(game))) ?? game.presets[0];

function waysTogether(game, busy) {
  if (room.queue === game.name) {
    return [
      h("p.searching", { role: "status" }, t("searching")),
      button(t("cancel"), () => attempt(leave())),
    ];
  }
  const { name: preset = "", seats = game.seats } = chosenPreset(game) ?? {};
  return [
    presetChoices(game, preset, (name) => thisBrowser.set(presetKey(game), name)),
    primary(
      t("playWithBots"),
      () => attempt(create(game.name, { bots: seats - 1, preset, tier: privateTier() })),
      busy,
    ),
    button(t("quickMatch"), () => attempt(queue(game.name, chosenTier(), preset)), busy),
    button(t("privateRoom"), () => (hosting = new Hosting(game, preset)), busy),
  ];
}

function waysAlone(game, busy) {
  if (!picked.has(game.name)) picked.set(game.name, valuesOf(game, ""));
  const values = picked.get(game.name);
  const few = ({ kind, lowest, highest }) => kind === "number" && highest - lowest < MOST_CHOICES;
  const steps = ({ lowest, highest }) =>
    Array.from({ length: highest - lowest + 1 }, (_, n) => `${lowest + n}`);
  const draw = (option) =>
    few(option)
      ? [
          worded(option.label),
          choices(
            worded(option.label),
            steps(option).map((value) => [value, value]),
            values[option.name],
            (value) => (values[option.name] = value),
          ),
        ]
      : optionField(option, values);
  return [
    game.options.filter((option) => option.rule).map(draw),
    primary(t("start"), () => attempt(create(game.name, { options: values, start: true })), busy),
  ];
}

function byCode() {
  return form(
    ".row.wrap",
    ({ code }, _, pressed) => go(pressed?.value ?? "room", code.trim().toUpperCase()),
    h("h2.lead", t("haveCode")),
    h("input.code", {
      name: "code",
      value: typedCode,
      oninput: ({ target }) => (typedCode = target.value),
      required: true,
      pattern: " *[A-Za-z0-9]+ *",
      autocomplete: "off",
      "aria-label": t("roomCode"),
      placeholder: t("roomCode"),
    }),
    h("button", { value: "room" }, t("join")),
    h("button", { value: "watch" }, t("watch")),
  );
}

function publicRooms() {
  return rooms.value?.rooms.map(({ code, game, phase, seats, players, tier, base, preset }) => {
    const free = phase === "waiting" && players.length < seats;
    return h(
      ".row.listed",
      h(
        ".title",
        h("b", titleOf(game)),
        h("small.base", [rulesName({ game, preset }), stakeOf({ tier, base })].filter(Boolean).join(" · ")),
      ),
      h(
        "span.quiet.grow",
        players.map((name) => [h("bdi", name), " "]),
      ),
      `${players.length}/${seats}`,
      h("a.button", { href: link(free ? "room" : "watch", code) }, t(free ? "join" : "watch")),
    );
  });
}

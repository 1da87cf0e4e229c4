import * as api from "../core/api.js";
import { h } from "../core/dom.js";
import { attempt, Latest } from "../core/notices.js";
import { create, leave, queue, room } from "../core/room.js";
import { go, link } from "../core/router.js";
import { named, t } from "../core/text.js";
import { chosenTier, loadTerms, privateTier, terms } from "../core/tiers.js";
import { gameNamed } from "../games/index.js";
import { chat } from "../parts/chat.js";
import { relief } from "../parts/relief.js";
import { stakeOf, tierChoices } from "../parts/tiers.js";
import { answered, button, choices, dialog, field, form, primary } from "../parts/widgets.js";

const MOST_CHOICES = 5;
const REFRESH_MS = 4000;
const picked = new Map(); // the options of games for one
const games = new Latest();
const rooms = new Latest();
let poller = 0;
let typedCode = ""; // kept, so that a mistyped one can be mended
let hosting = null; // the game whose private room is being set up

export function enter() {
  hosting = null;
  refresh();
  poller = setInterval(() => document.hidden || refresh(), REFRESH_MS);
}

export const exit = () => clearInterval(poller);

function refresh() {
  if (!games.value) games.ask(api.get("games"));
  loadTerms();
  rooms.ask(api.get("rooms"));
}

export function view() {
  return h(
    ".with-chat",
    h(
      ".stack",
      relief(),
      terms.value?.tiers.length > 1 && stakes(),
      answered(games, (list) => h(".games", list.games.map(tile))),
      h("section.panel.stack", byCode(), publicRooms()),
    ),
    chat("lobby"),
    hosting && privateRoom(hosting),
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
  return h(
    "section.tile",
    { "data-game": game.name },
    h(".emblem", { "aria-hidden": true }, emblem()),
    h("h2", named("game", game.name)),
    h("p.quiet", named("about", game.name)),
    h(".actions", (game.seats === 1 ? waysAlone : waysTogether)(game, busy)),
  );
}

function waysTogether(game, busy) {
  if (room.queue === game.name) {
    return [
      h("p.searching", { role: "status" }, t("searching")),
      button(t("cancel"), () => attempt(leave())),
    ];
  }
  return [
    primary(
      t("playWithBots"),
      () => attempt(create(game.name, { bots: game.seats - 1, tier: privateTier() })),
      busy,
    ),
    button(t("quickMatch"), () => attempt(queue(game.name, chosenTier())), busy),
    button(t("privateRoom"), () => (hosting = game), busy),
  ];
}

function waysAlone({ name, options }, busy) {
  const few = options.filter(({ lowest, highest }) => highest - lowest < MOST_CHOICES);
  const chosen = Object.fromEntries(
    few.map((option) => [option.name, picked.get(`${name} ${option.name}`) ?? option.default]),
  );
  return [
    few.map(({ name: option, lowest, highest }) => [
      named("option", option),
      choices(
        named("option", option),
        Array.from({ length: highest - lowest + 1 }, (_, step) => [lowest + step, lowest + step]),
        chosen[option],
        (value) => picked.set(`${name} ${option}`, value),
      ),
    ]),
    primary(t("start"), () => attempt(create(name, { options: chosen, start: true })), busy),
  ];
}

function privateRoom(game) {
  const close = () => (hosting = null);
  const number = (name, value, min, max) =>
    field(named("option", name), {
      name,
      min,
      max,
      type: "number",
      required: true,
      created: (input) => (input.value = value),
    });
  const submit = (fields) => {
    const { bots, ...options } = Object.fromEntries(
      Object.entries(fields).map(([name, value]) => [name, +value]),
    );
    close();
    attempt(create(game.name, { bots, options, tier: privateTier(), start: false }));
  };
  return dialog(
    `${named("game", game.name)} · ${t("privateRoom")}`,
    close,
    form(
      ".stack",
      submit,
      game.options.map((option) => number(option.name, option.default, option.lowest, option.highest)),
      number("bots", 0, 0, game.seats - 1),
      terms.value && (terms.value.private_coins ? tierChoices() : h("p.quiet", t("privateNoCoins"))),
      h(".row", h("button.primary", t("create")), button(t("cancel"), close)),
    ),
  );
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
  return rooms.value?.rooms.map(({ code, game, phase, seats, players, tier, base }) => {
    const free = phase === "waiting" && players.length < seats;
    return h(
      ".row.listed",
      h(".title", h("b", named("game", game)), h("small.base", stakeOf({ tier, base }))),
      h(
        "span.quiet.grow",
        players.map((name) => [h("bdi", name), " "]),
      ),
      `${players.length}/${seats}`,
      h("a.button", { href: link(free ? "room" : "watch", code) }, t(free ? "join" : "watch")),
    );
  });
}

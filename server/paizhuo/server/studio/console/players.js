// Finding a player, and all that is known of one.
import { answer } from "./answers.js";
import { session } from "./api.js";
import { clientTools } from "./clients.js";
import { logOf } from "./log.js";
import { measures } from "./measures.js";
import { reportsOf } from "./reports.js";
import { figure, h, moment, named, titleOf } from "./shared.js";
import { t } from "./text.js";
import * as w from "./widgets.js";

const MARKS = { bot: "", guest: "", deleted: "", online: "good", banned: "warn", muted: "warn" };
const PARTS = { ledger, matches, saves, reports: reportsAbout, log: (user_id) => logOf({ user_id }) };

const marks = (player) => Object.entries(MARKS).map(([name, tone]) => player[name] && w.tag(t(name), tone));

export function players({ query = "" }) {
  const columns = {
    id: ({ user_id }) => user_id,
    name: (player) => h(".row.wrap", w.playerLink(player), marks(player)),
    coins: ({ coins }) => figure(coins),
  };
  const found = (items) => w.table(items, columns, ({ user_id }) => user_id);
  return [
    w.heading(t("players"), w.search("players", query, t("findPlayer"))),
    h(".panel.stack.tight", w.paged("players", { query }, "players", found, { id: "user_id" })),
  ];
}

export function player({ id, part, save }) {
  const shown = Object.hasOwn(PARTS, part) ? part : "ledger";
  const tab = (name) =>
    h("a", { href: w.link("player", { id, part: name }), "aria-current": name === shown }, t(name));
  const page = (found) => [
    h(".row.wrap", h("h1", w.words(found.name || `#${found.user_id}`)), marks(found)),
    ["ban", "mute"].map((kind) => sanction(found, kind)),
    h(
      ".panel.stack",
      facts(found),
      !(found.deleted || found.bot) &&
        h(".row.wrap", measures(found), session.server.dev && clientTools(found)),
    ),
    h(
      "section.panel.stack.tight",
      h("nav", { "aria-label": t("player") }, Object.keys(PARTS).map(tab)),
      PARTS[shown](found.user_id, save),
    ),
  ];
  return answer(`players/${Number(id)}`, page, { live: true });
}

function sanction(player, kind) {
  const state = kind === "ban" ? "banned" : "muted";
  const until = player[`${state}_until`];
  const term = until ? t("until", moment(until)) : t("forEver");
  const reason = player[`${kind}_reason`];
  return player[state] && h("p.alarm", `${t(state)} · ${term}`, reason && [" · ", w.words(reason)]);
}

function facts({ user_id, coins, matches, ratings, has_password, identities, room, open_reports }) {
  const all = {
    id: user_id,
    coins: figure(coins),
    matches: figure(matches),
    ratings: ratings.map(({ game, rating }) => `${titleOf(game)} ${rating}`).join(", "),
    identities: [has_password && t("password"), ...identities].filter(Boolean).join(", "),
    room: room && h("a", { href: w.link("rooms", { query: room }) }, room),
    openReports: figure(open_reports),
  };
  const fact = ([name, value]) => h("div", h("dt", t(name)), h("dd", value || "–"));
  return h("dl", Object.entries(all).map(fact));
}

function ledger(id) {
  const columns = {
    when: ({ time }) => moment(time),
    reason: ({ reason, match }) => [named("ledger", reason, w.words(reason)), " ", w.matchLink(match)],
    coins: ({ amount }) => w.points(amount),
    balance: ({ balance }) => h("span.points", figure(balance)),
  };
  return w.paged(`players/${id}/ledger`, {}, "entries", (items) => w.table(items, columns));
}

function matches(id) {
  const own = ({ seats }) => seats.find(({ user_id }) => user_id === id);
  const columns = {
    match: (info) => [
      w.matchLink(info.match),
      " ",
      own(info).deserted && w.tag(t("deserted"), "warn"),
      own(info).assisted && w.tag(t("assisted")),
    ],
    when: ({ ended_at }) => moment(ended_at),
    game: ({ game }) => titleOf(game),
    score: (info) => w.points(own(info).score),
    coins: (info) => w.points(own(info).coins),
    seats: ({ seats }) => h(".row.wrap", seats.map(seatName)),
  };
  return w.paged(`players/${id}/matches`, {}, "matches", (items) => w.table(items, columns), { id: "match" });
}

export const seatName = (seat) => (seat.bot ? h("span.quiet", w.words(seat.name)) : w.playerLink(seat));

function saves(id, open) {
  const columns = {
    key: ({ key }) => h("a", { href: w.link("player", { id, part: "saves", save: key }) }, key),
    version: ({ version }) => version,
    bytes: ({ size }) => figure(size),
  };
  const content = ({ key, value }) => [h("h2", key), h("pre", JSON.stringify(value, null, 2))];
  return [
    open && answer(`players/${id}/saves/${encodeURIComponent(open)}`, content),
    answer(`players/${id}/saves`, (all) => w.table(all.saves, columns)),
  ];
}

function reportsAbout(user_id) {
  return reportsOf({ state: "all", user_id });
}

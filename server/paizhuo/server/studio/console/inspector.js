// Every client's requests and frames, as they pass.
import { h } from "./shared.js";
import { t } from "./text.js";
import { traffic } from "./traffic.js";
import { button, heading, playerLink, pretty, select, tag, toggle, words } from "./widgets.js";

const PAGE = 200;
const SIGNS = { http: "⇄", open: "+", in: "↑", out: "↓", close: "×", failure: "!" };
const filter = { who: "", kind: "", text: "", refusals: false, routine: false };
const opened = new WeakSet();
let held = null; // the entries in sight while paused
let shown = PAGE;

const isMark = ({ kind }) => kind === "restart" || kind === "gap";
const isBad = ({ code, kind }) => Boolean(code) || kind === "failure";

export function inspector() {
  const entries = held ?? traffic.entries;
  const found = entries.filter(passes);
  const rows = found.filter((entry, index) => index < shown || opened.has(entry));
  const pause = () => (held = held ? null : traffic.entries);
  const clear = () => ([traffic.entries, held, shown] = [[], held && [], PAGE]);
  return [
    heading(t("inspector"), toggle(t("pause"), held !== null, pause), button(t("clear"), clear)),
    filters(entries),
    h(
      ".panel.entries",
      rows.map((entry) => (isMark(entry) ? mark(entry) : row(entry))),
      rows.length === 0 && h("p.quiet", t(entries.length > 0 ? "noMatch" : "noTraffic")),
    ),
    found.length > shown &&
      h(
        ".row",
        button(t("more"), () => (shown += PAGE)),
      ),
  ];
}

function passes(entry) {
  const { who, kind, text, refusals, routine } = filter;
  if (isMark(entry)) return true;
  const holds = (name) => entry[name]?.toLowerCase().includes(text.trim().toLowerCase());
  return (
    (routine || !entry.routine) &&
    (!refusals || isBad(entry)) &&
    (!kind || kind === entry.kind) &&
    (!who || who === entry.client || who === `#${entry.user_id}`) &&
    (!text || ["summary", "headers", "text", "reply", "code", "why", "name"].some(holds))
  );
}

function filters(entries) {
  const bound = (name, label) => ({
    "aria-label": label,
    value: filter[name],
    oninput: ({ target }) => (filter[name] = target.value),
  });
  const flip = (name) => toggle(t(name), filter[name], () => (filter[name] = !filter[name]));
  const senders = new Map(filter.who ? [[filter.who, filter.who]] : []); // even if its entries are gone
  for (const { client, user_id, name } of entries) {
    if (user_id) senders.set(`#${user_id}`, `#${user_id} ${name}`);
    if (client) senders.set(client, client);
  }
  const sorted = [...senders].sort(([one], [other]) => one.localeCompare(other, "en", { numeric: true }));
  const kinds = Object.entries(SIGNS).map(([kind, sign]) => [kind, `${sign} ${t(`kind.${kind}`)}`]);
  return h(
    ".row.wrap.filters",
    select([["", t("everyone")], ...sorted], bound("who", t("sender"))),
    select([["", t("everyKind")], ...kinds], bound("kind", t("kind"))),
    h("input", { type: "search", placeholder: t("containing"), ...bound("text", t("containing")) }),
    flip("refusals"),
    flip("routine"),
  );
}

const mark = ({ key, kind, dropped }) => h("p.mark", { key }, t(kind, dropped));

function row(entry) {
  const { key, kind, time, client, name, summary, status, ms, code, why, text } = entry;
  const date = new Date(time * 1000);
  const ontoggle = ({ target }) => (target.open ? opened.add(entry) : opened.delete(entry));
  return h(
    `details.${kind}`,
    { key, class: { bad: isBad(entry) }, open: opened.has(entry), ontoggle },
    h(
      "summary",
      h("time", `${date.toTimeString().slice(0, 8)}.${`${date.getMilliseconds()}`.padStart(3, "0")}`),
      h("span.sender", client, " ", words(name)),
      h(
        "span.gist",
        h("b", h("i", { title: t(`kind.${kind}`) }, SIGNS[kind]), " ", summary),
        status > 0 && h("span", ` ${status} · ${Math.round(ms)} ms`),
        !code && kind !== "failure" && h("span.quiet", " ", words(text?.slice(0, 200))),
      ),
      code && h("span.why", tag(code, "warn"), " ", words(why)),
    ),
    opened.has(entry) && contents(entry),
  );
}

function contents(entry) {
  const { kind, client, user_id, headers, text, reply } = entry;
  const body = (label, content) => content && [label && h("small", label), h("pre", pretty(content))];
  return h(
    ".stack.tight",
    kind === "http" && !client && h("p.quiet", t("unread")),
    body(kind === "http" && t("request"), text),
    body(t("reply"), reply),
    body(t("headers"), headers),
    h(
      ".row.wrap",
      client && button(t("onlyClient"), () => (filter.who = client)),
      user_id > 0 && [button(t("onlyPlayer"), () => (filter.who = `#${user_id}`)), playerLink(entry)],
    ),
  );
}

import { send } from "./api.js";
import { ask } from "./changes.js";
import { h, moment } from "./shared.js";
import { known, t } from "./text.js";
import { button, field, heading, input, link, matchLink, paged, playerLink, tag, words } from "./widgets.js";

export function reports({ state = "open" }) {
  const tab = (name) =>
    h("a", { href: link("reports", { state: name }), "aria-current": name === state }, t(name));
  return [
    heading(t("reports")),
    h(
      ".panel.stack.tight",
      h("nav", { "aria-label": t("state") }, ["open", "resolved", "all"].map(tab)),
      reportsOf({ state }),
    ),
  ];
}

export function reportsOf(query) {
  const show = (items) => (items.length > 0 ? items.map(card) : h("p.quiet", t("none")));
  return paged("reports", query, "reports", show, { live: true });
}

function card(report) {
  const { id, time, reporter_id, reporter, reason, match, chat, resolved, resolution } = report;
  const said = (line) =>
    h("p", h("small", `${moment(line.time)} · ${known(line.channel) ?? line.channel} `), words(line.text));
  return h(
    "article.report.stack.tight",
    { key: id },
    h(
      ".row.wrap",
      h("h2.grow", playerLink(report)),
      resolved ? tag(t("resolved"), "good") : button(t("resolve"), () => resolve(report)),
    ),
    h(
      "small",
      [moment(time), " · ", t("reportedBy"), " ", playerLink({ user_id: reporter_id, name: reporter })],
      match > 0 && [` · ${t("match")} `, matchLink(match)],
    ),
    h("p", words(reason)),
    chat.length > 0 && h("blockquote", h("small", t("theirChat")), chat.map(said)),
    resolution && h("p", h("small", t("note")), " ", words(resolution)),
  );
}

function resolve({ id, name }) {
  ask({
    verb: t("resolve"),
    subject: name,
    fields: field(t("note"), input({ name: "note" })),
    work: (fields) => send("PUT", `reports/${id}/resolution`, fields),
  });
}

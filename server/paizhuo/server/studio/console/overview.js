import { send, session } from "./api.js";
import { ask } from "./changes.js";
import { chart, rounded } from "./chart.js";
import { figure, h } from "./shared.js";
import { stats, total } from "./stats.js";
import { t } from "./text.js";
import { button, field, heading, input, link, panel, table } from "./widgets.js";

export const silence = (urls) => urls.length > 0 && h("p.alarm", t("silent", urls.join(", ")));

export function overview() {
  const { nodes, silent, bounds, open_reports, waiting_hooks } = stats.latest;
  const tile = (name, count, page) =>
    h(page ? "a.panel" : ".panel", { href: page && link(page) }, h("b", figure(count)), h("small", t(name)));
  return [
    heading(t("overview"), button(t("announce"), announce)),
    silence(silent),
    h(
      ".tiles",
      tile("roomsPlaying", total(nodes, "playing"), "rooms"),
      tile("roomsWaiting", total(nodes, "waiting"), "rooms"),
      tile("queued", total(nodes, "queued")),
      tile("openReports", open_reports, "reports"),
      tile("waitingHooks", waiting_hooks),
    ),
    h(
      ".charts",
      chart(t("sockets"), { sockets: "" }),
      chart(t("actionRate"), { actions: "" }),
      chart(t("latency"), { median: t("median"), worst: "99%" }, 1000 * bounds.at(-1)),
    ),
    panel(
      t("nodes"),
      table(nodes, {
        node: ({ node, url }) => url || node,
        sockets: ({ sockets }) => figure(sockets),
        roomsPlaying: ({ playing }) => figure(playing),
        roomsWaiting: ({ waiting }) => figure(waiting),
        queued: ({ queued }) => figure(queued),
        actionRate: ({ node }) => rounded(stats.samples.at(-1).rates?.get(node)),
      }),
    ),
    panel(`paizhuo ${session.server.version}`, h("dl", ["games", "functions", "hooks"].map(loaded))),
  ];
}

const loaded = (part) => h("div", h("dt", t(part)), h("dd", session.server[part].join(", ") || "–"));

function announce() {
  ask({
    verb: t("announce"),
    about: t("announceAbout"),
    fields: field(t("text"), input({ name: "text", required: true, maxlength: 500, rows: 4 }, "textarea")),
    async work({ text }) {
      const { players, silent } = await send("POST", "announcements", { text });
      return [t("announced", players), silent.length > 0 ? t("silent", silent.join(", ")) : ""].join(" ");
    },
  });
}

// The developer's drawer: each request and frame, as sent.
import { h } from "../core/dom.js";
import { t } from "../core/text.js";
import { traffic } from "../core/traffic.js";
import { button } from "./widgets.js";

const ROUTINE = /^{"type":"(tick|ping|ok","id":\d+,"time)"|GET \S*\/v1\/rooms$/;
let routineShown = false;

export function drawer(close) {
  const entries = traffic.filter((entry) => routineShown || !ROUTINE.test(entry.body + entry.head)).reverse();
  return h(
    "aside.drawer",
    { "aria-label": t("traffic") },
    h(
      ".row",
      h("h2.lead", t("traffic")),
      button(t("ticks"), () => (routineShown = !routineShown), { "aria-pressed": routineShown }),
      button(t("clear"), () => (traffic.length = 0)),
      h("a.button", { href: "v1/openapi.json", target: "_blank" }, "OpenAPI"),
      button("×", close, { "aria-label": t("close") }),
    ),
    h(".entries", entries.map(line)),
  );
}

function line({ number, time, direction, head, body }) {
  const clock = `${time.toTimeString().slice(0, 8)}.${`${time.getMilliseconds()}`.padStart(3, "0")}`;
  return h(
    `details.${direction}`,
    { key: number },
    h(
      "summary",
      h("time", clock),
      h("b", direction === "out" ? "↑ " : "↓ ", head.split("\n")[0]),
      " ",
      body.slice(0, 200),
    ),
    h("pre", head.includes(" ") && `${head}\n\n`, body),
  );
}

import { figure, h } from "./shared.js";
import { SPAN_SECONDS, stats } from "./stats.js";
import { t } from "./text.js";

export const rounded = (value) => (value === undefined ? "–" : figure(+value.toFixed(value < 10 ? 1 : 0)));

/** Draws the samples' figures named in `series`, each with its label. None is measured past `limit`. */
export function chart(title, series, limit = Infinity) {
  const { samples } = stats;
  const names = Object.keys(series);
  const latest = samples.at(-1);
  const minutes = Math.min(Math.ceil((latest.time - samples[0].time + 1) / 60), SPAN_SECONDS / 60);
  const top = roundUp(Math.max(1, ...samples.flatMap((sample) => names.map((name) => sample[name] ?? 0))));

  const line = (name) =>
    samples.map((sample, index) => {
      if (sample[name] === undefined) return "";
      const x = 100 - (100 * (latest.time - sample.time)) / (60 * minutes);
      const point = `${x.toFixed(2)} ${(100 - (100 * sample[name]) / top).toFixed(2)}`;
      return samples[index - 1]?.[name] === undefined ? `M${point}h0` : `L${point}`;
    });
  const reading = (name) =>
    h(`span.${name}`, h("small", series[name]), h("b", latest[name] >= limit && "≥", rounded(latest[name])));

  return h(
    "section.panel.chart",
    { "aria-label": title },
    h(".row", h("h2.lead", title), names.map(reading)),
    h("small", figure(top)),
    h(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
      h("path.rules", { d: "M0 0h100M0 50h100M0 100h100" }),
      names.map((name) => h(`path.${name}`, { d: line(name).join("") })),
    ),
    h(".row", h("small.lead", t("minutesAgo", minutes)), h("small", t("now"))),
  );
}

function roundUp(value) {
  const unit = 10 ** Math.floor(Math.log10(value));
  return unit * [1, 2, 3, 5, 10].find((step) => unit * step >= value);
}

// Each block keeps its element, so CSS glides it to wherever the server says.
import { h } from "../../kit.js";
import { t } from "./words.js";

export function blocks(view, events) {
  const vanished = events
    .filter((event) => event.type === "vanish")
    .map((event) => ({ ...event, id: event.block, gone: true }));
  const merged = new Set(events.filter((event) => event.type === "merge").map((event) => event.block));
  return [...view.blocks, ...vanished]
    .sort((a, b) => a.id - b.id) // an element that changes its place in the list does not glide
    .map(({ id, value, x, y, gone }) =>
      h(
        ".block",
        {
          key: id,
          class: { gone, falling: id === view.falling, merged: merged.has(id) },
          style: { "--x": x, "--y": y },
        },
        face(value),
      ),
    );
}

export function face(value) {
  if (!value) return h("span.number.obstacle", { role: "img", "aria-label": t("obstacle") });
  return h(
    "span.number",
    { style: { "--power": Math.log2(value), "--digits": Math.max(2, `${value}`.length) } },
    value,
  );
}

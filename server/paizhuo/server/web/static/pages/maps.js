// Previews the server's obstacle maps.
import * as api from "../core/api.js";
import { h } from "../core/dom.js";
import { Latest } from "../core/notices.js";
import { link } from "../core/router.js";
import { named, t } from "../core/text.js";
import { answered, button, field } from "../parts/widgets.js";

const [WIDE, HIGH, MARGIN] = [1600, 1100, 40];
const TYPES = { connected: "checkbox", near_colour: "color", far_colour: "color" };
const fields = {
  width: "16",
  height: "12",
  obstacles: "60",
  seed: "1",
  min_height: "0.4",
  max_height: "2.2",
  near_colour: "#f0c86b",
  far_colour: "#2f6fb0",
  gap: "0.1",
  connected: true,
};
const map = new Latest();
const painted = new WeakMap();
let pictured = fields.seed; // the seed of the map on show, which stands in for an empty one

/** The address keeps the fields, for a reload or a link. */
export function enter(query = "") {
  for (const [name, value] of new URLSearchParams(query)) {
    if (name === "pictured") pictured = value;
    if (Object.hasOwn(fields, name)) fields[name] = name === "connected" ? value === "true" : value;
  }
  change({});
}

export function view() {
  return h(
    ".with-chat",
    h(
      "section.panel.stack",
      h("h1", t("maps")),
      answered(map, ({ drawn }) =>
        h("canvas.map", {
          width: WIDE,
          height: HIGH,
          role: "img",
          "aria-label": t("mapSummary", drawn.width, drawn.height, drawn.obstacles.length),
          updated: (canvas) => painted.get(canvas) === drawn || paint(canvas, drawn),
        }),
      ),
    ),
    h(
      "section.panel.stack",
      h(".pairs", Object.keys(fields).map(input)),
      button(t("anotherMap"), () => change({ seed: `${Math.floor(Math.random() * 1e6)}` })),
      map.value && h("a", { href: `v1/${map.value.path}`, target: "_blank" }, "JSON"),
    ),
  );
}

/** Unlike a new hash, this does not turn the page. */
function keepInAddress() {
  const kept = fields.seed.trim() ? fields : { ...fields, pictured };
  history.replaceState(null, "", link("maps", new URLSearchParams(kept)));
}

async function change(changes) {
  Object.assign(fields, changes);
  keepInAddress();
  await map.ask(fetchMap());
  pictured = map.value?.drawn.seed ?? pictured;
}

/** Gives a map, and its path. */
async function fetchMap() {
  const typed = Object.entries(fields).map(([name, value]) => [name, `${value}`.trim()]);
  const query = new URLSearchParams(typed.filter(([, value]) => value !== ""));
  if (!query.has("seed")) query.set("seed", pictured);
  const path = `maps?${query}`;
  return { drawn: await api.get(path), path };
}

function input(name) {
  const type = TYPES[name] ?? "text"; // a number field would take what it cannot read for an empty one
  const property = type === "checkbox" ? "checked" : "value";
  return field(named("map", name), {
    type,
    inputmode: type === "text" && "decimal",
    placeholder: name === "seed" && map.value?.drawn.seed,
    [property]: fields[name],
    oninput({ target }) {
      fields[name] = target[property];
      if (type === "text") keepInAddress(); // a colour picker's flood would pass Safari's limit
    },
    onchange: () => change({}),
  });
}

/** An isometric picture, painted from the far corner forwards. */
function paint(canvas, drawn) {
  painted.set(canvas, drawn);
  const { width, height, tile, gap, obstacles } = drawn;
  const span = (width + height) * tile;
  const tallest = obstacles.reduce((most, obstacle) => Math.max(most, obstacle.height), 0);
  const scale = Math.min((WIDE - 2 * MARGIN) / span, (HIGH - 2 * MARGIN) / (span / 2 + tallest));
  const pen = canvas.getContext("2d");
  const half = (tile - gap) / 2;
  const fill = (colour, corners) => {
    pen.fillStyle = colour;
    pen.beginPath();
    for (const [x, z, y] of corners) {
      pen.lineTo(WIDE / 2 + (x - z) * scale, HIGH / 2 - ((x + z) / 2 + y - tallest / 2) * scale);
    }
    pen.fill();
  };
  const top = (x, z, y) => [
    [x - half, z - half, y],
    [x + half, z - half, y],
    [x + half, z + half, y],
    [x - half, z + half, y],
  ];

  pen.clearRect(0, 0, WIDE, HIGH);
  for (let cell = 0; cell < width * height; cell++) {
    const [column, row] = [cell % width, Math.floor(cell / width)];
    fill("#33493f", top((column - (width - 1) / 2) * tile, (row - (height - 1) / 2) * tile, 0));
  }
  for (const { world_x, world_z, height: tall, colour } of [...obstacles].sort(
    (a, b) => b.x + b.y - a.x - a.y,
  )) {
    const [lid, base] = [top(world_x, world_z, tall), top(world_x, world_z, 0)];
    for (const [corner, shade] of [
      [1, "#0003"],
      [3, "#0007"],
    ]) {
      for (const coat of [colour, shade]) fill(coat, [base[0], base[corner], lid[corner], lid[0]]);
    }
    fill(colour, lid);
  }
}

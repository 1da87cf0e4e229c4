// The field's picture, and the sight. On an upright phone it is turned a quarter, to be larger.
import { h, redraw } from "../../kit.js";
import { position } from "./flights.js";
import { t } from "./words.js";

export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const SIGHT_SPEED = 1.1; // units a millisecond
const WIDEST_TURNED = 560; // pixels
const MOST_MARKS = 6;
const HILLS = "M0 900V770Q200 660 430 760T900 740 1300 730 1600 700V900z";

export class Field {
  /** The arrow keys that are down. */
  held = new Set();
  #sight = null;
  #view = null;
  #time;
  #turned = false;
  #marks = [];
  #markCount = 0;

  /** `time` gives the moment of the match to draw. */
  constructor(time) {
    this.#time = time;
  }

  hear({ view, events }) {
    this.#view = view;
    const shots = events.filter((event) => event.type === "hit" || event.type === "miss");
    const marks = shots.map((shot) => ({ ...shot, key: ++this.#markCount }));
    this.#marks = [...this.#marks, ...marks].slice(-MOST_MARKS);
  }

  /** Shows the sight from now on, and gives the point that it is on. */
  aim() {
    this.#sight ??= [this.#view.width / 2, this.#view.height / 2];
    return this.#sight;
  }

  /** `shoot` gets each point that is tapped, if this is the player's own game. */
  view(shoot, ...overlays) {
    const [wide, high] = this.#size;
    return h(
      ".range-space",
      { created: (space) => this.#fit(space) },
      h(
        ".range",
        { class: { turned: this.#turned }, style: { "--ratio": wide / high } },
        h(
          "svg",
          {
            viewBox: `0 0 ${wide} ${high}`,
            role: "img",
            "aria-label": t("range"),
            created: (svg) => this.#animate(svg, performance.now()),
            updated: (svg) => this.#place(svg),
            onpointerdown: shoot && ((event) => shoot(this.#pointOf(event))),
          },
          h("path.hills", { d: HILLS, transform: this.#turned && `translate(${wide}) rotate(90)` }),
          this.#view.disks.map((disk) => h("g", { key: disk.id, "data-disk": disk.id }, disc(disk))),
          this.#marks.map((mark) => markOf(mark, this.#flip([mark.x, mark.y]))),
          shoot && this.#sight && h("path.sight", { d: "M-44 0H44M0-44V44M0-28a28 28 0 1 0 .1 0" }),
        ),
        overlays,
      ),
    );
  }

  get #size() {
    const { width, height } = this.#view;
    return this.#turned ? [height, width] : [width, height];
  }

  /** Takes a point of the field to the picture, or back. */
  #flip([x, y]) {
    return this.#turned ? [y, x] : [x, this.#view.height - y];
  }

  /** Gives the field's nearest point to one of the picture. */
  #within(point) {
    return this.#flip(point.map((value, axis) => Math.max(0, Math.min(this.#size[axis], value))));
  }

  #pointOf({ currentTarget, clientX, clientY }) {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    return this.#within([clientX - left, clientY - top].map((pixels) => (pixels * this.#size[0]) / width));
  }

  #fit(space) {
    new ResizeObserver(([{ contentRect }]) => {
      const { width, height } = contentRect;
      this.#turned = innerWidth < innerHeight && width < Math.min(height, WIDEST_TURNED);
      redraw();
    }).observe(space);
  }

  #animate(svg, before) {
    requestAnimationFrame((now) => {
      if (!svg.isConnected) return;
      if (!document.hasFocus()) this.held.clear(); // or a key's release is never heard
      for (const key of this.held) {
        const moved = (value, axis) => value + ARROWS[key][axis] * SIGHT_SPEED * (now - before);
        this.#sight = this.#within(this.#flip(this.#sight).map(moved));
      }
      this.#place(svg);
      this.#animate(svg, now);
    });
  }

  #place(svg) {
    const put = (selector, point) =>
      svg.querySelector(selector)?.setAttribute("transform", `translate(${this.#flip(point)})`);
    for (const disk of this.#view.disks) put(`[data-disk="${disk.id}"]`, position(disk, this.#time()));
    if (this.#sight) put(".sight", this.#sight);
  }
}

export function disc({ colour, radius }) {
  return [
    h("circle", { r: radius, fill: colour }),
    h("circle.groove", { r: radius * 0.68 }),
    h("circle.groove", { r: radius * 0.3 }),
  ];
}

function markOf({ key, type, points }, point) {
  return h(
    `g.mark.${type}`,
    { key, transform: `translate(${point})` },
    h("circle", { r: points ? 70 : 24 }),
    points > 0 && h("text", { y: 22 }, `+${points}`),
  );
}

// Card faces, drawn in SVG. Each suit has its own shape, so none depends on colour.
import { h } from "../core/dom.js";
import { t } from "../core/text.js";

export const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
export const SUITS = ["$", "&", "*", "#"];

const SUIT_NAMES = { $: "spades", "&": "hearts", "*": "clubs", "#": "diamonds" };
// Each in a box of 100 by 100.
const SHAPES = {
  $: "M50 2C38 22 6 38 6 61c0 21 26 27 39 10-1 13-5 21-13 27h36c-8-6-12-14-13-27 13 17 39 11 39-10C94 38 62 22 50 2z",
  "&": "M50 96C38 74 4 58 4 30 4 2 42-3 50 26 58-3 96 2 96 30c0 28-34 44-46 66z",
  "*": "M50 2a21 21 0 0 0-12 38A21 21 0 1 0 45 68c0 14-5 23-13 30h36c-8-7-13-16-13-30a21 21 0 1 0 7-28A21 21 0 0 0 50 2z",
  "#": "M50 0Q67 28 88 50 67 72 50 100 33 72 12 50 33 28 50 0z",
  J: "M50 6 62 30 88 22 78 52 84 78H16l6-26-10-30 26 8zM16 84h68v10H16z",
  Q: "M6 34l20 16 8-30 16 26 16-26 8 30 20-16-12 44H18zM18 84h64v10H18zM50 6a8 8 0 1 0 .1 0z",
  K: "M46 0h8v8h8v8h-8v14C80 16 104 40 84 78H16C-4 40 20 16 46 30V16h-8V8h8zM16 84h68v10H16z",
  hat: "M18 78C22 56 18 44 4 48 10 24 30 26 38 46 36 24 44 10 60 8 54 20 58 32 62 46 70 26 90 24 96 48 82 44 78 56 82 78zM16 84h68v10H16zM5 48a6 6 0 1 0 .1 0zM95 48a6 6 0 1 0 .1 0zM64 0a6 6 0 1 0 .1 0z",
};
// The heights of the pips, in the middle column and in each side column.
const PIPS = {
  2: [[0, 1], []],
  3: [[0, 0.5, 1], []],
  4: [[], [0, 1]],
  5: [[0.5], [0, 1]],
  6: [[], [0, 0.5, 1]],
  7: [[0.25], [0, 0.5, 1]],
  8: [
    [0.25, 0.75],
    [0, 0.5, 1],
  ],
  9: [[0.5], [0, 1 / 3, 2 / 3, 1]],
  10: [
    [1 / 6, 5 / 6],
    [0, 1 / 3, 2 / 3, 1],
  ],
};
const faces = new Map();

export const cardsOf = (text) => text.split(" ").filter(Boolean);

/** Whether some text is cards in the server's spelling. A client may have sent another. */
export const areCards = (text) => cardsOf(text).every((name) => /^([$&*#]([2-9JQKA]|10)|[BR]J)$/.test(name));

/** A card in the server's spelling. Given handlers, it is a button. A marked one stands out. */
export function card(name, attributes, marked = false) {
  if (!faces.has(name)) faces.set(name, drawFace(name));
  const shared = { key: name, "data-card": name, "aria-label": label(name), class: { marked } };
  return attributes
    ? h("button.card", { type: "button", ...shared, ...attributes }, faces.get(name))
    : h("span.card", { role: "img", ...shared }, faces.get(name));
}

export const backs = (count) => Array.from({ length: count }, () => h("span.card.back"));

/** Overlapping cards. */
export const fan = (names, size = "small", isMarked = () => false) =>
  h(
    `.fan.${size}`,
    names.map((name) => card(name, null, isMarked(name))),
  );

function label(name) {
  return isJoker(name) ? t(`card.${name}`) : t("card", name.slice(1), t(`suit.${SUIT_NAMES[name[0]]}`));
}

const isJoker = (name) => name === "BJ" || name === "RJ";

function drawFace(name) {
  const red = name === "RJ" || name[0] === "&" || name[0] === "#";
  const parts = isJoker(name) ? joker(red) : suited(name[0], name.slice(1));
  return h("svg", { viewBox: "0 0 100 140", class: { red }, "aria-hidden": true }, parts);
}

function suited(suit, rank) {
  const squeeze = rank === "10" ? { textLength: 31, lengthAdjust: "spacingAndGlyphs" } : {};
  return [h("text.rank", { x: 19, y: 33, ...squeeze }, rank), shape(suit, 19, 52, 25), middle(suit, rank)];
}

function middle(suit, rank) {
  if (rank === "A") return shape(suit, 62, 92, 54);
  if (rank in PIPS) {
    const [centre, sides] = PIPS[rank];
    const pip = (x) => (height) => shape(suit, x, 26 + 92 * height, 19, height > 0.5);
    return [centre.map(pip(66)), sides.map(pip(50)), sides.map(pip(82))];
  }
  return [
    h("rect.court", { x: 39, y: 12, width: 52, height: 118, rx: 5 }),
    h("g.gold", shape(rank, 65, 47, 42)),
    shape(suit, 65, 98, 36),
  ];
}

/** The red joker is told from the black one by its star too. */
function joker(red) {
  return [
    [..."JOKER"].map((letter, line) => h("text.joker", { x: 18, y: (red ? 44 : 25) + 20 * line }, letter)),
    red && h("text.joker", { x: 18, y: 24 }, "★"),
    shape("hat", 64, 78, 54),
  ];
}

function shape(name, x, y, size, upsideDown = false) {
  const transform = `translate(${x} ${y}) scale(${((upsideDown ? -1 : 1) * size) / 100}) translate(-50 -50)`;
  return h("path", { d: SHAPES[name], transform });
}

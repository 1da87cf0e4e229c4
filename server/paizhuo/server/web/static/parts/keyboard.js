import { redraw } from "../core/dom.js";

const WANTED_NEXT = [
  "[data-focus] button:enabled",
  ".own .primary:enabled",
  ".waiting .primary",
  ".hand button",
];
let usingKeys = false;

/** When the focused control goes away, someone on the keyboard gets the one that they need next. */
export function keepFocus() {
  if (!usingKeys || !document.activeElement.matches("body, :disabled")) return;
  WANTED_NEXT.map((selector) => document.querySelector(selector))
    .find(Boolean)
    ?.focus();
}

/** `table` gives the table that is on show, if any. */
export function listenToKeys(table) {
  const offer = (event) => {
    const taken = event.target.closest("input, dialog") || event.ctrlKey || event.metaKey || event.altKey;
    if (taken || !table()?.key?.(event)) return;
    event.preventDefault();
    redraw();
  };
  document.addEventListener("keyup", offer);
  document.addEventListener("keydown", offer);
  document.addEventListener("keydown", moveAmongCards);
  document.addEventListener("keydown", () => (usingKeys = true));
  document.addEventListener("pointerdown", () => (usingKeys = false));
}

/** Left and right move among cards, which would otherwise take up to 20 presses of Tab. */
function moveAmongCards({ key, target }) {
  const neighbour = { ArrowLeft: target.previousElementSibling, ArrowRight: target.nextElementSibling }[key];
  if (target.matches("button.card")) neighbour?.focus();
}

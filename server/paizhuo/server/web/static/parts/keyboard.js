// The keyboard at a table: its own keys, its buttons' shortcuts, and one tab stop for a group of cards.
import { redraw } from "../core/dom.js";

const CARDS = ".felt button.card:enabled";
const STOPS = `${CARDS}[tabindex="0"]`;
const stopOf = new WeakMap(); // for each group of cards, the place of the last that had the focus
let usingKeys = false;

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const handStop = () => document.querySelector(`.hand .card[tabindex="0"]`) ?? document.querySelector(STOPS);

/** Call it after each drawing. When the focused control has gone, the keyboard gets the next that it needs. */
export function keepFocus() {
  placeStops();
  if (!usingKeys || !document.activeElement.matches("body, :disabled")) return;
  (document.querySelector(".felt [data-focus] button:enabled") ?? handStop() ?? besideReady())?.focus();
}

/** Tab leads from here to Ready, but a late Space presses nothing. */
function besideReady() {
  const holder = document.querySelector(".waiting .primary")?.parentElement;
  holder?.setAttribute("tabindex", -1);
  return holder;
}

function placeStops() {
  for (const group of new Set(all(CARDS).map((card) => card.parentElement))) {
    const cards = all(CARDS, group);
    if (cards.includes(document.activeElement)) stopOf.set(group, cards.indexOf(document.activeElement));
    const stop = Math.min(stopOf.get(group) ?? 0, cards.length - 1);
    for (const [place, card] of cards.entries()) card.tabIndex = place === stop ? 0 : -1;
  }
}

/** `table` gives the table that is on show, if any. */
export function listenToKeys(table) {
  const hear = (event) => {
    if (event.type === "keydown") useKeys(true);
    // The browser would press a button at each repeat of a held Enter.
    if (event.repeat && event.key === "Enter" && event.target.closest(".felt")) event.preventDefault();
    if (isForSomethingElse(event)) return;
    if (offer(event, table()) || (event.type === "keydown" && (moveAmongCards(event) || press(event)))) {
      event.preventDefault();
      redraw();
    }
  };
  document.addEventListener("keydown", hear);
  document.addEventListener("keyup", hear);
  document.addEventListener("focusin", placeStops);
  document.addEventListener("pointerdown", () => useKeys(false));
}

function useKeys(on) {
  usingKeys = on;
  document.documentElement.toggleAttribute("data-keys", on);
}

const isForSomethingElse = ({ target, ctrlKey, metaKey, altKey }) =>
  ctrlKey ||
  metaKey ||
  altKey ||
  target.closest("input, textarea, select, .chat") ||
  document.querySelector("dialog:modal");

/** A capital letter that the table has no use for is offered again, in lower case. */
function offer(event, table) {
  if (!table?.key) return false;
  if (table.key(event)) return true;
  if (!/^\p{Lu}$/u.test(event.key)) return false;
  return table.key(Object.defineProperty(event, "key", { value: event.key.toLowerCase() }));
}

function enterHand() {
  handStop()?.focus();
  return Boolean(handStop());
}

function moveAmongCards({ key, target }) {
  if (!target.matches(CARDS)) return ["ArrowLeft", "ArrowRight"].includes(key) && enterHand();
  const [cards, stops] = [all(CARDS, target.parentElement), all(STOPS)];
  const beside = (list, step) => list[list.indexOf(target) + step] ?? target;
  const wanted = {
    ArrowLeft: beside(cards, -1),
    ArrowRight: beside(cards, 1),
    ArrowUp: beside(stops, -1),
    ArrowDown: beside(stops, 1),
    Home: cards[0],
    End: cards.at(-1),
  }[key];
  wanted?.focus();
  return Boolean(wanted);
}

/** Presses the table's button whose `aria-keyshortcuts` is this key. A key that is held acts once. */
function press({ key, repeat, target }) {
  const entering = key === "Enter";
  if (entering && target.matches("a, summary, button:not(.card)")) return false; // it is that control's
  const button = all(".felt [aria-keyshortcuts]").find(
    (each) => each.getAttribute("aria-keyshortcuts").toLowerCase() === key.toLowerCase(),
  );
  // Enter plays the chosen cards, so it must not choose one when there is nothing to play.
  if (!button) return entering && target.matches(".card[aria-pressed]");
  if (!target.matches(CARDS)) enterHand();
  if (!repeat) button.click();
  return true;
}

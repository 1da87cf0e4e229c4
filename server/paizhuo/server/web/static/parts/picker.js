// A deck to pick from, which follows a typed hand as the server reads it.
import * as api from "../core/api.js";
import { h } from "../core/dom.js";
import { attempt } from "../core/notices.js";
import { t } from "../core/text.js";
import { card, cardsOf, RANKS, SUITS } from "./cards.js";

const PLAIN_DECK = SUITS.flatMap((suit) => RANKS.map((rank) => suit + rank));
const SYMBOLS = { $: "♠", "&": "♥", "*": "♣", "#": "♦" };
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -RANKS.length, ArrowDown: RANKS.length };

const spelt = (name) => (SYMBOLS[name[0]] ? name.slice(1) + SYMBOLS[name[0]] : name);

export class Picker {
  #held = [];
  #unread = "";
  #reading = null; // until the latest text has been read
  #cursor = 0;
  #deck;
  #tab;
  #write;

  /** `write` gets the hand's new text after each pick. */
  constructor(tab, write) {
    [this.#deck, this.#tab, this.#write] = [[...PLAIN_DECK, ...tab.jokers], tab, write];
  }

  async follow(text) {
    const reading = attempt(api.post("cards", { text, ranks: this.#tab.ranksAlone }), () => {});
    this.#reading = reading;
    const { cards, unread } = (await reading) ?? { cards: "", unread: text };
    if (reading === this.#reading) [this.#held, this.#unread, this.#reading] = [cardsOf(cards), unread, null];
  }

  deal() {
    const left = [...this.#deck];
    const draw = () => left.splice(Math.floor(Math.random() * left.length), 1)[0];
    this.#hold(Array.from({ length: this.#tab.dealt }, draw));
  }

  clear() {
    this.#hold([]);
  }

  /** It is one tab stop, within which the arrows move. */
  view() {
    const pickable = (name, place) =>
      card(name, {
        "aria-pressed": this.#held.includes(name),
        tabindex: place === this.#cursor ? 0 : -1,
        onfocus: () => (this.#cursor = place),
        onclick: () => attempt(this.#toggle(name)),
      });
    const onkeydown = (event) => this.#move(event);
    return h(".deck", { role: "group", "aria-label": t("pickCards"), onkeydown }, this.#deck.map(pickable));
  }

  #move(event) {
    event.stopPropagation(); // at a table, Enter on a card means Play
    if (!STEPS[event.key] || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.currentTarget.children[this.#cursor + STEPS[event.key]]?.focus();
  }

  async #toggle(name) {
    while (this.#reading) await this.#reading; // or what was just typed would be written over
    const others = this.#held.filter((each) => each !== name);
    this.#hold(this.#held.includes(name) ? others : [...others, name], this.#unread);
  }

  #hold(cards, unread = "") {
    [this.#held, this.#unread, this.#reading] = [cards, unread, null];
    const text = [...cards.map(spelt), unread].join(" ").trim();
    this.#write(text);
    if (unread) this.follow(text); // it may hold a second copy of a card that was just put back
  }
}

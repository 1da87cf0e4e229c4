// Placing 13 cards in three rows, by dragging, tapping or the keyboard. The server names the rows.
import { thisTab } from "../../core/storage.js";
import { attempt, button, card, cardsOf, choices, h, Latest, post, signed } from "../../kit.js";
import { RANKS, SUITS } from "../../parts/cards.js";
import { draggable } from "../../parts/drag.js";
import { named, t } from "./words.js";

export const ROWS = { front: 3, middle: 5, back: 5 };
const NAMES = Object.keys(ROWS);
const byRank = (a, b) => RANKS.indexOf(b.slice(1)) - RANKS.indexOf(a.slice(1));
const bySuit = (a, b) => SUITS.indexOf(a[0]) - SUITS.indexOf(b[0]);
const ORDERS = { rank: (a, b) => byRank(a, b) || bySuit(a, b), suit: (a, b) => bySuit(a, b) || byRank(a, b) };

export class Arranger {
  #places = new Map(); // each card's row, or "hand"
  #target = "back";
  #order = "rank";
  #verdict = new Latest();
  #suggestions = null;
  #suggested = -1;
  #untouched = false;
  #changed;

  constructor(dealt, changed) {
    this.dealt = dealt;
    this.#changed = changed;
    for (const name of cardsOf(dealt)) this.#places.set(name, "hand");
    const saved = thisTab.get("arrangement");
    if (saved?.dealt === dealt) this.#moveAll(saved.places);
  }

  get complete() {
    return this.#cardsIn("hand").length === 0;
  }

  get action() {
    return this.#rows().join(" | ");
  }

  view() {
    const orders = Object.keys(ORDERS).map((order) => [order, t(`sort.${order}`)]);
    return h(
      ".arranger",
      h(
        ".rows",
        NAMES.map((row, index) => this.#row(row, this.#verdict.value?.categories[index])),
      ),
      h("p.verdict", { role: "status" }, this.#remark()),
      h(
        ".hand",
        { "data-place": "hand", role: "group", "aria-label": t("yourHand") },
        h(".fan.large", this.#cards("hand")),
      ),
      h(
        ".actions",
        choices(t("sort"), orders, this.#order, (order) => (this.#order = order)),
        h(
          ".choices",
          button("‹", () => attempt(this.#suggest(-1)), {
            "aria-label": t("previous"),
            disabled: !this.#suggestions,
          }),
          button(`${t("suggest")} ›`, () => attempt(this.#suggest(1))),
        ),
      ),
    );
  }

  clear() {
    this.#moveAll([...this.#places.keys()].map((name) => [name, "hand"]));
  }

  #row(row, category) {
    const gaps = Array.from({ length: ROWS[row] - this.#cardsIn(row).length }, () => h("span.card.gap"));
    const chosen = row === this.#target && gaps.length > 0;
    return h(
      ".slots",
      {
        "data-place": row,
        class: { chosen },
        onclick: ({ target }) => target.closest("[data-card]") || (this.#target = row),
      },
      button([t(`row.${row}`), h("small", category && named("category", category))], null, {
        "aria-pressed": chosen,
      }),
      h(".cards", this.#cards(row), gaps),
    );
  }

  #remark() {
    const { foul, special } = this.#verdict.value ?? {};
    if (foul) return h("span.problem", "⚠ ", t("foul"));
    const split = this.#untouched && this.#suggestions.splits[this.#suggested];
    return [
      special && h("b", named("special", special), " "),
      split
        ? t(
            "expected",
            this.#suggested + 1,
            this.#suggestions.splits.length,
            signed(+split.expected.toFixed(2)),
          )
        : t(this.complete ? "draftStands" : "arrangeHelp"),
    ];
  }

  #cards(place) {
    return this.#cardsIn(place).map((name) =>
      card(
        name,
        draggable({ tap: (event) => this.#tap(name, event), drop: (target) => this.#drop(name, target) }),
      ),
    );
  }

  #tap(name, { currentTarget }) {
    // The card leaves this place, so the keyboard stays by moving to its neighbour.
    (currentTarget.nextElementSibling ?? currentTarget.previousElementSibling)?.focus({
      preventScroll: true,
    });
    this.#moveAll([[name, this.#places.get(name) === "hand" ? this.#target : "hand"]]);
  }

  #drop(name, target) {
    const place = target?.closest("[data-place]")?.dataset.place;
    const other = target?.closest("[data-card]")?.dataset.card;
    if (place === "hand" || (place && this.#hasRoom(place))) this.#moveAll([[name, place]]);
    else if (place && other)
      this.#moveAll([
        [name, place],
        [other, this.#places.get(name)],
      ]);
  }

  async #suggest(step) {
    this.#suggestions ??= await post("thirteen/arrange", { hand: this.dealt });
    const { splits } = this.#suggestions;
    this.#suggested = (this.#suggested + step + splits.length) % splits.length;
    this.#moveAll(
      splits[this.#suggested].rows.flatMap((row, index) => cardsOf(row).map((name) => [name, NAMES[index]])),
    );
    this.#untouched = true;
  }

  #moveAll(moves) {
    for (const [name, place] of moves) this.#places.set(name, place);
    if (!this.#hasRoom(this.#target)) this.#target = NAMES.findLast((row) => this.#hasRoom(row)) ?? "back";
    this.#untouched = false;
    thisTab.set("arrangement", { dealt: this.dealt, places: [...this.#places] }); // for a reload
    this.#verdict.ask(post("thirteen/judge", { rows: this.#rows() }));
    this.#changed();
  }

  #hasRoom(row) {
    return this.#cardsIn(row).length < ROWS[row];
  }

  #rows() {
    return NAMES.map((row) => this.#cardsIn(row).join(" "));
  }

  #cardsIn(place) {
    const names = [...this.#places.keys()].filter((name) => this.#places.get(name) === place);
    return names.sort(ORDERS[place === "hand" ? this.#order : "rank"]);
  }
}

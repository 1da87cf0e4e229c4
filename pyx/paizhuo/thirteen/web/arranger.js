// Placing 13 cards in three rows, by dragging, tapping or the keyboard. The server names the rows.
import { thisTab } from "../../core/storage.js";
import { attempt, button, card, cardsOf, choices, h, Latest, post, signed } from "../../kit.js";
import { RANKS, SUITS } from "../../parts/cards.js";
import { draggable } from "../../parts/drag.js";
import { horseOf } from "./marks.js";
import { ROW_NAMES, ROWS } from "./rows.js";
import { named, t } from "./words.js";

const COPY = "'"; // marks the second of two equal cards
const nameOf = (id) => id.replace(COPY, "");
const isJoker = (name) => name === "BJ" || name === "RJ";
const height = (id) => (isJoker(id) ? RANKS.length : RANKS.indexOf(nameOf(id).slice(1)));
const byRank = (a, b) => height(b) - height(a);
const bySuit = (a, b) => SUITS.indexOf(a[0]) - SUITS.indexOf(b[0]);
const idsOf = (names) => names.map((name, place) => (names.indexOf(name) < place ? name + COPY : name));
const ORDERS = { rank: (a, b) => byRank(a, b) || bySuit(a, b), suit: (a, b) => bySuit(a, b) || byRank(a, b) };

export class Arranger {
  #places = new Map(); // each card's row, by its id, or "hand"
  #target = "back";
  #order = "rank";
  #verdict = new Latest();
  #suggestions = null;
  #suggested = -1;
  #untouched = false;
  #changed;
  #view;

  constructor(view, changed) {
    const dealt = view.hand;
    [this.dealt, this.#view, this.#changed] = [dealt, view, changed];
    for (const id of idsOf(cardsOf(dealt))) this.#places.set(id, "hand");
    const saved = thisTab.get("arrangement");
    if (saved?.dealt === dealt) this.#moveAll(saved.places);
  }

  get complete() {
    return this.#cardsIn("hand").length === 0;
  }

  get action() {
    return this.#rows().join(" | ");
  }

  /** Whether the server has called these rows a foul. It is undefined until it has answered. */
  get foul() {
    const { rows, foul } = this.#verdict.value ?? {};
    return rows === this.action ? Boolean(foul) : undefined;
  }

  /** Whether the server may yet call them one. */
  get isBeingJudged() {
    return this.foul === undefined && !this.#verdict.refusal;
  }

  view() {
    const orders = Object.keys(ORDERS).map((order) => [order, t(`sort.${order}`)]);
    return h(
      ".arranger",
      h(
        ".rows",
        ROW_NAMES.map((row, index) => this.#row(row, index)),
      ),
      h("p.verdict", { role: "status" }, this.#remark()),
      h(
        ".hand",
        { "data-place": "hand", role: "group", "aria-label": t("yourHand"), "data-help": t("handKeys") },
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
          button(`${t("suggest")} ›`, () => attempt(this.#suggest(1)), { "aria-keyshortcuts": "S" }),
        ),
      ),
    );
  }

  clear() {
    this.#moveAll([...this.#places.keys()].map((id) => [id, "hand"]));
  }

  #row(row, index) {
    const { categories, foul_rows = [] } = this.#verdict.value ?? {};
    const category = categories?.[index];
    const fouled = foul_rows.includes(row) || foul_rows.includes(ROW_NAMES[index - 1]);
    const gaps = Array.from({ length: ROWS[row] - this.#cardsIn(row).length }, () => h("span.card.gap"));
    const chosen = row === this.#target && gaps.length > 0;
    return h(
      ".slots",
      {
        "data-place": row,
        class: { chosen, fouled },
        onclick: ({ target }) => target.closest("[data-card]") || (this.#target = row),
      },
      button([t(`row.${row}`), h("small", category && named("category", category))], null, {
        "aria-pressed": chosen,
        "aria-keyshortcuts": index + 1,
      }),
      h(".cards", this.#cards(row), gaps),
      row === "front" && horseOf(this.#view),
    );
  }

  #remark() {
    const { foul, special } = this.#verdict.value ?? {};
    const { declare, foul: penalty } = this.#view.options;
    const claimable = declare === "optional" && this.#view.special && named("special", this.#view.special);
    if (claimable && !this.complete) return t("claimHelp", claimable);
    if (foul) {
      const words = foulInWords(this.#verdict.value);
      const upshot = claimable ? t("foulOrClaim", claimable) : penalty === "forfeit" && t("foulLoses");
      return h("span.problem", "⚠ ", upshot ? t("sentences", words, upshot) : words);
    }
    const held = claimable || (special && named("special", special));
    return [held && h("b", held, " · "), this.#prospect(claimable)];
  }

  /** What the rows are worth, if they were suggested, or else what becomes of them. */
  #prospect(claimable) {
    if (!this.#untouched) return t(claimable ? "claimStands" : this.complete ? "draftStands" : "arrangeHelp");
    const { splits } = this.#suggestions;
    const { claim, expected } = splits[this.#suggested];
    const phrase = claimable ? (claim ? "expectedClaimed" : "expectedUnclaimed") : "expected";
    return t(phrase, this.#suggested + 1, splits.length, signed(+expected.toFixed(2)));
  }

  #cards(place) {
    return this.#cardsIn(place).map((id) => {
      const handlers = draggable({
        tap: (event) => this.#tap(id, event),
        drop: (target) => this.#drop(id, target),
      });
      return card(nameOf(id), { key: id, "data-id": id, ...handlers }, nameOf(id) === this.#view.horse);
    });
  }

  #tap(id, { currentTarget }) {
    // The card leaves this place, so the keyboard stays by moving to its neighbour.
    (currentTarget.nextElementSibling ?? currentTarget.previousElementSibling)?.focus({
      preventScroll: true,
    });
    this.#moveAll([[id, this.#places.get(id) === "hand" ? this.#target : "hand"]]);
  }

  #drop(id, target) {
    const place = target?.closest("[data-place]")?.dataset.place;
    const other = target?.closest("[data-id]")?.dataset.id;
    if (place === "hand" || (place && this.#hasRoom(place))) this.#moveAll([[id, place]]);
    else if (place && other)
      this.#moveAll([
        [id, place],
        [other, this.#places.get(id)],
      ]);
  }

  async #suggest(step) {
    this.#suggestions ??= await post("thirteen/arrange", { hand: this.dealt, options: this.#view.options });
    const { splits } = this.#suggestions;
    this.#suggested = (this.#suggested + step + splits.length) % splits.length;
    const ids = idsOf(splits[this.#suggested].rows.flatMap(cardsOf));
    const places = ROW_NAMES.flatMap((row) => Array(ROWS[row]).fill(row));
    this.#moveAll(ids.map((id, index) => [id, places[index]]));
    this.#untouched = true;
  }

  #moveAll(moves) {
    for (const [id, place] of moves) this.#places.set(id, place);
    if (!this.#hasRoom(this.#target))
      this.#target = ROW_NAMES.findLast((row) => this.#hasRoom(row)) ?? "back";
    this.#untouched = false;
    thisTab.set("arrangement", { dealt: this.dealt, places: [...this.#places] }); // for a reload
    this.#verdict.ask(this.#judge()).then(this.#changed);
    this.#changed();
  }

  async #judge() {
    const rows = this.action;
    return { ...(await post("thirteen/judge", { rows: this.#rows(), options: this.#view.options })), rows };
  }

  #hasRoom(row) {
    return this.#cardsIn(row).length < ROWS[row];
  }

  #rows() {
    return ROW_NAMES.map((row) => this.#cardsIn(row).map(nameOf).join(" "));
  }

  #cardsIn(place) {
    const ids = [...this.#places.keys()].filter((id) => this.#places.get(id) === place);
    return ids.sort(ORDERS[place === "hand" ? this.#order : "rank"]);
  }
}

function foulInWords({ foul_rows, categories, rows }) {
  const row = (index, other) => {
    const ranks = categories[index] === categories[other] ? ranksOf(rows.split("|")[index]) : [];
    const kind = [named("category", categories[index]), ...ranks].join("\u00a0");
    return t("rowAs", named("row", ROW_NAMES[index]), kind);
  };
  const clauses = foul_rows
    .map((name) => ROW_NAMES.indexOf(name))
    .map((index) => t("beats", row(index, index + 1), row(index + 1, index)));
  return t("foul", clauses.join(t("semicolon")));
}

/** What tells two rows of one kind apart, pairs first. A joker's rank is the server's to know. */
function ranksOf(row) {
  const names = cardsOf(row);
  if (names.some(isJoker)) return [];
  const ranks = names.map((name) => name.slice(1));
  const count = (rank) => ranks.filter((each) => each === rank).length;
  return ranks.toSorted((a, b) => count(b) - count(a));
}

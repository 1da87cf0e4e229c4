// The end of a Thirteen Water match, shown a row at a time. A seat's figures add up to its total.
import { backs, button, cardsOf, dialog, fan, fromBottom, h, plate, points, signed, tag } from "../../kit.js";
import { duelsOf, sum } from "./duels.js";
import { bankerTag, horseOf } from "./marks.js";
import { account } from "./outcome.js";
import { ROWS } from "./rows.js";
import { named, t } from "./words.js";

/** What follows the rows, each in a stage of its own. */
export const FEATS = ["special", "bonus", "shot", "sweep", "horse"];

export class Showdown {
  #opened = null; // the seat whose lines are being read

  view(scene) {
    const close = () => (this.#opened = null);
    return h(
      ".thirteen",
      { "data-stage": scene.stages?.[0] },
      h(
        ".showdown",
        { class: { crowded: scene.seats.length > 4 } },
        fromBottom(scene).map((seat) => seatOf(scene, seat, () => (this.#opened = seat))),
      ),
      horseOf(scene.view),
      this.#opened !== null &&
        dialog(t("howScored"), close, account(scene, this.#opened), button(t("close"), close)),
    );
  }
}

function seatOf(scene, seat, open) {
  const [stage, ...toCome] = scene.stages ?? [];
  const reached = (name) => !toCome.includes(name);
  const { rows, categories, special, foul, stand_ins } = scene.view.results[seat];
  const duels = duelsOf(scene, seat);
  const termsOf = (kind) =>
    duels.flatMap(({ other, terms }) =>
      terms.filter((term) => term.kind === kind).map((term) => ({ ...term, other })),
    );

  const lines = Object.entries(ROWS).map(([row, size], index) =>
    h(
      ".line",
      { class: { current: row === stage } },
      reached(row) && rows.length
        ? h(
            ".turned",
            fan(cardsOf(rows[index]), "small", (name) => name === scene.view.horse),
          )
        : h(".fan.small", { key: "covered" }, backs(size)),
      reached(row) &&
        h(
          ".judged",
          h("span", rows.length ? named("category", categories[index]) : t("forfeit")),
          termsOf(row).length > 0 && points(sum(termsOf(row))),
        ),
    ),
  );
  const total = button([points(sum(duels)), h("small", "›")], null, {
    class: { total: true },
    "aria-label": t("linesOf", scene.seats[seat].name, signed(sum(duels))),
    title: t("howScored"),
  });
  const isUnpaid = !termsOf("special").some((term) => term.points > 0);
  return h(
    ".seat",
    { onclick: !stage && open },
    h(".row", plate(scene, seat, bankerTag(scene.view, seat)), !stage && total),
    lines,
    h(
      ".feats",
      reached("back") && [
        foul && tag(t("fouled"), "warn"),
        stand_ins && h("span.stand-ins", t("jokersAre"), fan(cardsOf(stand_ins), "tiny")),
        reached("special") && special && isUnpaid && tag(named("special", special), "gold"),
        FEATS.filter(reached).map((kind) => feats(scene, seat, kind, termsOf(kind))),
      ],
    ),
  );
}

/** What a seat won by one kind of term, and what it lost. */
function feats({ view, seats }, seat, kind, terms) {
  const words = (some, won) => {
    const names = some.map(({ other }, place) => [place > 0 && t("comma"), h("bdi", seats[other].name)]);
    if (kind === "special") return won ? named("special", view.results[seat].special) : t("paysSpecial");
    if (kind === "shot") return [t(won ? "shoots" : "isShot"), " ", names];
    return kind === "sweep" ? t(won ? "sweeps" : "isSwept") : named("term", kind);
  };
  const chip = (some, won) =>
    some.length > 0 &&
    h(".feat", { class: { [`won-${kind}`]: won } }, h("span", words(some, won)), points(sum(some)));
  if (["bonus", "horse"].includes(kind)) return chip(terms, false); // won or lost, they read the same
  return [true, false].map((won) =>
    chip(
      terms.filter((term) => (won ? term.points > 0 : term.points < 0)),
      won,
    ),
  );
}

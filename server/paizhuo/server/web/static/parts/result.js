import { h } from "../core/dom.js";
import { figure, named, t } from "../core/text.js";
import { cells, grid, nameOf, points } from "./widgets.js";

/** Matches from before reasons were kept have none. */
const desertion = ({ reason, fine }) =>
  h("small.desertion", named("deserted", reason || "left"), fine > 0 && [" · ", t("fined", figure(fine))]);

/** What a match did to each seat, and perhaps the totals of its set. */
export function settlement({ seats, rated }, you, totals = null) {
  const coins = seats.some((seat) => seat.coins);
  return grid(
    [t("player"), t("score"), coins && t("coins"), rated && t("rating"), totals && t("total")],
    seats.map((seat, number) =>
      h(
        "tr",
        { class: { mine: number === you } },
        cells(
          [nameOf(seat), seat.deserted && desertion(seat)],
          points(seat.score),
          coins && points(seat.coins),
          rated && points(seat.rating),
          totals && points(totals[number]),
        ),
      ),
    ),
  );
}

import { described } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { figure, named, t } from "../core/text.js";
import { cells, grid, nameOf, points } from "./widgets.js";

/** What a match did to each seat, and perhaps the totals of its set. */
export function settlement({ game, seats, rated, base }, you, totals = null) {
  const coins = seats.some((seat) => seat.coins);
  const ranked = described(game)?.best_scores;
  return h(
    ".settlement",
    grid(
      [t("player"), t("score"), coins && t("coins"), rated && t("rating"), totals && t("total")],
      seats.map((seat, number) =>
        h(
          "tr",
          { class: { mine: number === you } },
          cells(
            [nameOf(seat), caveat(seat, ranked)],
            ranked ? h("b.points", figure(seat.score)) : points(seat.score),
            coins && points(seat.coins),
            rated && points(seat.rating),
            totals && points(totals[number]),
          ),
        ),
      ),
    ),
    coins && base > 0 && h("small.quiet", t("coinsAre", figure(base)), isHeld(seats, base) && t("coinsHeld")),
  );
}

/** Whether a balance, or a deserter's forgone win, has kept some amount from being paid in full. */
const isHeld = (seats, base) => seats.some(({ score, coins, fine }) => coins + fine !== score * base);

/** Why a score does not count in full. Matches from before reasons were kept have none. */
function caveat({ deserted, reason, fine, assisted, score }, ranked) {
  if (!(deserted || assisted)) return null;
  const remarks = [
    deserted ? named("deserted", reason || "left") : t("hadHelp"),
    fine > 0 && t("fined", figure(fine)),
    ranked ? t("onNoBoard") : score > 0 && t("gainForgone"),
  ];
  return h("small.desertion", remarks.filter(Boolean).join(" · "));
}

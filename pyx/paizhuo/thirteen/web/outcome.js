// How a seat's points came about: a line for each opponent, and their total.
import { fromBottom, h, points, tag } from "../../kit.js";
import { duelsOf, sum } from "./duels.js";
import { bankerTag } from "./marks.js";
import { ROW_NAMES } from "./rows.js";
import { named, t } from "./words.js";

/** The player's own lines; for a spectator, the winner's. */
export function outcome(scene) {
  if (!scene.view.results.length) return null;
  const totals = scene.seats.map((_, seat) => sum(duelsOf(scene, seat)));
  const best = Math.max(...totals);
  const winners = fromBottom(scene).filter((seat) => totals[seat] === best);
  const names = winners.map((seat, place) => [place > 0 && t("comma"), nameOf(scene, seat)]);
  const yours = winners.length === 1 && winners[0] === scene.you;
  const headline = best === 0 ? t("allLevel") : yours ? t("youWinMost") : [t("mostPoints"), names];
  return h(".thirteen-outcome", h("h3", headline), account(scene, scene.you < 0 ? winners[0] : scene.you));
}

export function account(scene, seat) {
  const duels = duelsOf(scene, seat);
  const whose = seat === scene.you ? t("yourTotal") : [nameOf(scene, seat), t("theirTotal")];
  return h(
    ".thirteen-account",
    h(".row.whole", h("span.grow", whose, " ", standing(scene.view, seat)), points(sum(duels))),
    duels.map((duel) =>
      h(
        ".duel",
        h(
          ".row",
          h("span.grow", t("against"), " ", nameOf(scene, duel.other), " ", standing(scene.view, duel.other)),
          points(duel.points),
        ),
        h(
          ".terms",
          duel.terms.map((term) =>
            h("span", h("small", label(scene.view, term, seat, duel.other)), points(term.points)),
          ),
        ),
      ),
    ),
    scene.view.banker >= 0 && h("p.quiet", t("rules.banker")),
  );
}

const nameOf = ({ seats }, seat) => h("bdi", seats[seat].name);

/** What bears on all of a seat's duels. */
function standing(view, seat) {
  const { rows, foul, horse } = view.results[seat];
  return h(
    "span.standing",
    bankerTag(view, seat),
    (foul || !rows.length) && tag(t(foul ? "fouledAll" : "forfeitedAll"), "warn"),
    horse && tag(t("horse")),
  );
}

function label({ results }, { kind, points }, seat, other) {
  const winner = results[points > 0 ? seat : other];
  if (kind === "special") return points ? named("special", winner.special) : t("equalSpecials");
  if (!ROW_NAMES.includes(kind)) return named("term", kind);
  const hasBonus = Math.abs(points) > 1;
  const category = named("category", winner.categories[ROW_NAMES.indexOf(kind)] ?? "");
  return hasBonus ? t("rowWith", named("row", kind), category) : named("row", kind);
}

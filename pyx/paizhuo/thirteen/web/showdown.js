// The end of a Thirteen Water match: the server's duels, shown a row at a time.
import { backs, cardsOf, fan, fromBottom, h, plate, points, tag } from "../../kit.js";
import { ROWS } from "./arranger.js";
import { bankerTag, horseOf } from "./marks.js";
import { named, t } from "./words.js";

export function showdown(scene) {
  const stages = scene.stages ?? [];
  const reached = (stage) => !stages.slice(1).includes(stage);
  return h(
    ".thirteen",
    { "data-stage": stages[0] },
    horseOf(scene.view),
    h(
      ".showdown",
      { class: { crowded: scene.seats.length > 4 } },
      fromBottom(scene).map((seat) => seatOf(scene, seat, reached, stages[0])),
    ),
  );
}

function seatOf(scene, seat, reached, stage) {
  const { rows, categories, special, foul, horse, stand_ins } = scene.view.results[seat];
  const duels = scene.view.duels
    .filter((duel) => duel.first === seat || duel.second === seat)
    .map((duel) => ({ ...duel, sign: duel.first === seat ? 1 : -1, other: duel.first + duel.second - seat }));
  const total = (pointsOf) => duels.reduce((sum, duel) => sum + duel.sign * pointsOf(duel), 0);
  const won = duels.filter((duel) => duel.sign * duel.points > 0);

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
          ".outcome",
          h("span", rows.length ? named("category", categories[index]) : t("forfeit")),
          points(total((duel) => duel.rows[index])),
        ),
    ),
  );
  const feats = [
    reached("special") &&
      special &&
      tag([named("special", special), " ", points(total((duel) => duel.special))], "gold"),
    reached("shot") &&
      won
        .filter((duel) => duel.shot)
        .map((duel) => tag([t("shot"), " ", h("bdi", scene.seats[duel.other].name)], "shot")),
    reached("back") && foul && tag(t("fouled"), "shot"),
    reached("back") && stand_ins && h("span.stand-ins", t("jokersAre"), fan(cardsOf(stand_ins), "tiny")),
    reached("back") &&
      reached("horse") &&
      horse &&
      tag(t(duels.some((duel) => duel.horse) ? "horseDoubles" : "horse"), "gold"),
    reached("sweep") && won.some((duel) => duel.sweep) && tag(t("sweep"), "sweep"),
  ];
  return h(
    ".seat",
    h(
      ".row",
      plate(scene, seat, bankerTag(scene.view, seat)),
      !stage && h(".total", points(total((duel) => duel.points))),
    ),
    lines,
    h(".feats", feats),
  );
}

// A finished match, move by move.
import { answer } from "./answers.js";
import { withQuery } from "./api.js";
import { seatName } from "./players.js";
import { h, moment, titleOf } from "./shared.js";
import { t } from "./text.js";
import { heading, link, panel, points, table, tag, words } from "./widgets.js";

export function match({ id, start = 0 }) {
  return answer(withQuery(`matches/${Number(id)}`, { start }), (replay) => {
    const { game, ended_at, seats, frames, frame_count } = replay;
    const next = Number(start) + frames.length;
    const steps = frames.filter(({ seat }) => seat >= 0);
    return [
      heading(`${titleOf(game)} #${replay.match}`, h("span.quiet", moment(ended_at))),
      panel(
        t("seats"),
        table(seats, {
          player: (seat) =>
            h(
              ".row.wrap",
              seatName(seat),
              seat.deserted && tag(t("deserted"), "warn"),
              seat.assisted && tag(t("assisted")),
            ),
          hand: (seat) => h("code", frames[0]?.hands[seats.indexOf(seat)]),
          score: ({ score }) => points(score),
          coins: ({ coins }) => points(coins),
          ratings: ({ rating }) => points(rating),
        }),
      ),
      panel(
        t("moves"),
        table(steps, {
          seconds: ({ time }) => (time / 1000).toFixed(1),
          player: ({ seat }) => words(seats[seat].name),
          action: ({ action }) => h("code", action),
        }),
        next < frame_count && h("a", { href: link("match", { id, start: next }) }, t("more")),
      ),
    ];
  });
}

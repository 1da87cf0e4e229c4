import * as api from "../core/api.js";
import { h, redraw } from "../core/dom.js";
import { Latest } from "../core/notices.js";
import { player } from "../core/player.js";
import { named, t } from "../core/text.js";
import { gameNamed } from "../games/index.js";
import { settlement } from "../parts/result.js";
import { answered, button, primary } from "../parts/widgets.js";

const STEP_MS = 900;
const replay = new Latest();
let table = null;
let position = 0;
let timer = 0;

export function enter(match) {
  [table, position] = [null, 0];
  replay.clear();
  replay.ask(api.get(`matches/${match}`));
}

export function exit() {
  clearTimeout(timer);
  timer = 0;
}

export function view() {
  return answered(replay, (match) => {
    const { seats, frames } = match;
    const you = seats.findIndex((seat) => seat.user_id === player.profile?.user_id);
    table ??= new (gameNamed(match.game).Table)();
    return h(
      ".with-chat",
      h(
        ".stack.tight",
        h(".row.heading", h("h1", `${named("game", match.game)} · ${t("replay")} #${match.match}`)),
        h(".felt", table.view({ ...frames[position], seats, you, to_act: [], live: false })),
        controls(frames),
      ),
      h(".stack.tight.side", h("section.panel", settlement(match, you))),
    );
  });
}

function controls(frames) {
  const last = frames.length - 1;
  const seek = (wanted) => {
    exit();
    position = wanted;
  };
  const step = (symbol, label, wanted, disabled) =>
    button(symbol, () => seek(wanted), { "aria-label": t(label), disabled });
  return h(
    "section.panel.row.wrap.controls",
    h("input", {
      type: "range",
      min: 0,
      max: last,
      value: `${position}`,
      "aria-label": t("step"),
      oninput: ({ target }) => seek(+target.value),
    }),
    h(
      ".row.stepper",
      step("«", "first", 0, position === 0),
      step("‹", "previous", position - 1, position === 0),
      primary(t(timer ? "pause" : "run"), () =>
        timer ? exit() : run(frames, position === last ? 0 : position + 1),
      ),
      step("›", "next", position + 1, position === last),
      step("»", "last", last, position === last),
    ),
    h("p.quiet", { role: "status" }, `${position} / ${last}`),
  );
}

function run(frames, from) {
  position = from;
  timer = position + 1 < frames.length ? setTimeout(run, STEP_MS, frames, from + 1) : 0;
  redraw();
}

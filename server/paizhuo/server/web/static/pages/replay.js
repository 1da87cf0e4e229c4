import { titleOf } from "../core/catalogue.js";
import { h, redraw } from "../core/dom.js";
import { gameNamed } from "../core/games.js";
import { Latest } from "../core/notices.js";
import { player, send } from "../core/player.js";
import { t } from "../core/text.js";
import { otherPlayers } from "../parts/conduct.js";
import { settlement } from "../parts/result.js";
import { answered, button, primary } from "../parts/widgets.js";

const STEP_MS = 900;
const LONGEST_GAP_MS = 2500; // a pause is not sat through
const replay = new Latest();
let table = null;
let position = 0;
let timer = 0;

export function enter(match) {
  [table, position] = [null, 0];
  replay.clear();
  replay.ask(load(match));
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
        h(".row.heading", h("h1", `${titleOf(match.game)} · ${t("replay")} #${match.match}`)),
        h(".felt", table.view({ ...frames[position], seats, you, to_act: [], live: false, running: timer })),
        controls(frames),
      ),
      h(".stack.tight.side", h("section.panel", settlement(match, you)), otherPlayers(seats, match.match)),
    );
  });
}

/** A long match comes in pages. The token is for a server whose replays are not public. */
async function load(number) {
  const match = await send("GET", `matches/${number}`);
  while (match.frames.length < match.frame_count) {
    match.frames.push(...(await send("GET", `matches/${number}?start=${match.frames.length}`)).frames);
  }
  return match;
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
        timer ? exit() : run(frames, position === last ? 0 : position),
      ),
      step("›", "next", position + 1, position === last),
      step("»", "last", last, position === last),
    ),
    h("p.quiet", { role: "status" }, `${position} / ${last}`),
  );
}

function run(frames, from) {
  position = from;
  const next = frames[from + 1];
  const gap = gameNamed(replay.value.game).realTime ? next?.time - frames[from].time : STEP_MS;
  timer = next ? setTimeout(run, Math.min(gap, LONGEST_GAP_MS), frames, from + 1) : 0;
  redraw();
}

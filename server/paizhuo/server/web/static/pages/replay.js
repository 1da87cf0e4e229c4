import { titleOf } from "../core/catalogue.js";
import { h, redraw } from "../core/dom.js";
import { gameNamed } from "../core/games.js";
import { Latest } from "../core/notices.js";
import { player, send } from "../core/player.js";
import { t } from "../core/text.js";
import { Advice, isAdvised } from "../parts/advice.js";
import { otherPlayers } from "../parts/conduct.js";
import { settlement } from "../parts/result.js";
import { answered, button, primary } from "../parts/widgets.js";

const STEP_MS = 900;
const LONGEST_GAP_MS = 2500; // a pause is not sat through
const KEY_STEPS = { ArrowLeft: -1, ArrowRight: 1 };
const replay = new Latest();
let table = null;
let advice = null;
let position = 0;
let timer = 0;

export function enter(id) {
  const match = id || 0; // an empty id would ask for the list of matches
  [table, advice, position] = [null, new Advice(match), 0];
  replay.clear();
  replay.ask(load(match));
  document.addEventListener("keydown", stepByKey);
}

export function exit() {
  document.removeEventListener("keydown", stepByKey);
  advice.cancel();
  clearTimeout(timer);
  timer = 0;
}

export function view() {
  return answered(replay, (match) => {
    const { seats, frames } = match;
    const game = gameNamed(match.game);
    const you = seats.findIndex((seat) => seat.user_id === player.profile?.user_id);
    const sceneAt = (frame) => ({ ...frames.at(frame), seats, you, to_act: [], live: false });
    table ??= new game.Table();
    return h(
      ".replay",
      h(
        ".stack.tight",
        h(".row.heading", h("h1", `${titleOf(match.game)} · ${t("replay")} #${match.match}`)),
        h(".felt", table.view({ ...sceneAt(position), running: timer })),
        h(".dock", h(".review", review(game, sceneAt)), controls(frames.length - 1)),
      ),
      h(
        ".stack.tight",
        h(
          "section.panel.stack.tight",
          h(".outcome-of-match", game.outcome(sceneAt(-1))),
          settlement(match, you),
        ),
        otherPlayers(seats, match.match),
      ),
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

/** The moves of a real-time match go by too fast to be read, or asked about. */
const isRacing = () => timer && gameNamed(replay.value.game).realTime;

/** Between two moves there may be many frames of the game's own clock. It is -1 before the first. */
const lastMove = () => replay.value.frames.findLastIndex(({ seat }, frame) => frame <= position && seat >= 0);

function review(game, sceneAt) {
  const move = lastMove();
  if (isRacing() || move < 0) return h("small.quiet", t(isRacing() ? "adviceWaits" : "stepHelp"));
  const { seat, action } = sceneAt(move);
  return advice.view(move, action, { ...sceneAt(move - 1), to_act: [seat] }, game);
}

function controls(last) {
  const step = (symbol, label, wanted, disabled) =>
    button(symbol, () => show(wanted), { "aria-label": t(label), disabled });
  return h(
    ".controls",
    h("input", {
      type: "range",
      min: 0,
      max: last,
      value: `${position}`,
      "aria-label": t("step"),
      oninput: ({ target }) => show(+target.value),
    }),
    h(
      ".row.stepper",
      step("«", "first", 0, position === 0),
      step("‹", "previous", position - 1, position === 0),
      primary(t(timer ? "pause" : "run"), () => show(!timer && position === last ? 0 : position, !timer)),
      step("›", "next", position + 1, position === last),
      step("»", "last", last, position === last),
    ),
    h("p.quiet", { role: "status" }, `${position} / ${last}`),
  );
}

function stepByKey(event) {
  const taken = event.target.closest("input, dialog") || event.ctrlKey || event.metaKey || event.altKey;
  const wanted = position + KEY_STEPS[event.key];
  if (taken || !replay.value?.frames[wanted]) return;
  event.preventDefault();
  show(wanted);
}

function show(frame, running = false) {
  const { frames, game } = replay.value;
  const next = running && frames[frame + 1];
  const gap = next && gameNamed(game).realTime ? next.time - frames[frame].time : STEP_MS;
  clearTimeout(timer);
  timer = next ? setTimeout(show, Math.min(gap, LONGEST_GAP_MS), frame + 1, true) : 0;
  position = frame;
  const move = isRacing() ? -1 : lastMove();
  if (move >= 0 && isAdvised(gameNamed(game), frames[move].action)) advice.want(move);
  else advice.cancel();
  redraw();
}

// The disk shooter in words: its rules, a result, and an action.
import { h, list } from "../../kit.js";
import { account, describeStop, scoreRules } from "../../parts/arcade.js";
import { FLIGHTS, position } from "./flights.js";
import { named, t } from "./words.js";

const DISKS_A_ROUND = 10;

export const rules = () => [
  h("h3", t("roundsTitle")),
  list(t("throwing"), t("scoring"), t("losing")),
  h("h3", t("controlsTitle")),
  list(t("disksHelp"), t("choosingFlight"), t("lagging"), t("pausing"), t("newCourses")),
  scoreRules(),
];

/** A round is reached only by hitting every disk of the one before. */
export function outcome({ view: { ending, round, hits, lost } }) {
  const rounds = Array.from({ length: round }, (_, index) => index + 1);
  return account(
    [ending === "lost" ? t(lost > 1 ? "lostSome" : "lostOne", round, lost) : named("ending", ending)],
    rounds.map((each) => [t("hitsInRound", each), each < round ? DISKS_A_ROUND : hits, each]),
  );
}

export const isMove = (action) => action.startsWith("shoot");

export function describe(action, { view }) {
  if (action in FLIGHTS) return h("span", named("flight", action));
  if (action === "wait") return h("span", t("wait"));
  if (!isMove(action)) return describeStop(action);
  const disk = target(action, view);
  return h("span", disk ? t("hitDisk", disk.id) : t("missed"));
}

export const isSameMove = (a, b, { view }) =>
  a === b || (Boolean(target(a, view)) && target(a, view) === target(b, view));

/** The disk that an action hits, as the server judges it. */
function target(action, { disks }) {
  const [time, x, y] = action.split(" ").slice(1).map(Number);
  const gap = (disk) => Math.hypot(...position(disk, time).map((value, axis) => value - [x, y][axis]));
  const flying = disks.filter((disk) => disk.thrown_at <= time && time < disk.gone_at);
  return flying.sort((a, b) => gap(a) - gap(b)).find((disk) => gap(disk) <= disk.radius);
}

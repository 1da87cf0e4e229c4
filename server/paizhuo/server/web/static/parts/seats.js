import { h } from "../core/dom.js";
import { t } from "../core/text.js";
import { nameOf } from "./widgets.js";

/** Seat numbers in the order of play, starting with the one at the bottom of the table. */
export const fromBottom = ({ seats, you }) =>
  seats.map((_, step) => (Math.max(you, 0) + step) % seats.length);

/** A player's name plate, with the countdown while they are awaited. */
export function plate(scene, number, ...extras) {
  const seat = scene.seats[number];
  const awaited = scene.to_act.includes(number);
  return h(
    ".plate",
    { class: { awaited, empty: !seat.user_id }, "data-seat": number },
    h("span.avatar", { "aria-hidden": true, style: { "--hue": (seat.user_id * 67) % 360 } }, initial(seat)),
    h(
      ".who",
      seat.user_id ? nameOf(seat) : h("span.name", t("emptySeat")),
      h(".tags", tags(scene, number), extras),
    ),
    awaited && scene.secondsLeft > 0 && clock(scene.secondsLeft),
  );
}

export const tag = (text, kind = "") => h("span.tag", { class: { [kind]: kind } }, text);

const clock = (seconds) => h("span.clock", { role: "timer", class: { urgent: seconds <= 5 } }, seconds);

const initial = (seat) => [...seat.name.replace(/^bot-/, "")][0]?.toUpperCase();

function tags({ seats, you }, number) {
  const seat = seats[number];
  const away = seat.left ? "left" : seat.online === false ? "offline" : seat.autoplay && "autoplay";
  return [
    number === you && tag(t("you")),
    seat.bot && tag(t("bot"), "bot"),
    seat.user_id > 0 && away && tag(t(away), "warn"),
  ];
}

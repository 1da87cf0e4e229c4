// A room between matches.
import { h } from "../core/dom.js";
import { notify } from "../core/notices.js";
import { ask } from "../core/room.js";
import { link } from "../core/router.js";
import { currentSet } from "../core/set.js";
import { t } from "../core/text.js";
import { runningClock } from "./clocks.js";
import { changedOptions } from "./options.js";
import { plate, tag } from "./seats.js";
import { totalOf } from "./set.js";
import { settle } from "./slips.js";
import { button, primary } from "./widgets.js";

const freeSeats = ({ seats }) => seats.filter((seat) => !seat.user_id).length;

export function waiting(scene) {
  const mine = scene.seats[scene.you];
  const free = freeSeats(scene);
  const address = new URL(link("room", scene.code), location.href).href;
  const awaited = free ? t("awaitingPlayers", free) : t("awaitingReady");
  return h(
    ".waiting",
    h(
      ".row.wrap",
      scene.seats.map((seat, number) =>
        plate(scene, number, totalOf(number), seat.ready && tag(t("ready"), "good")),
      ),
    ),
    h("p", currentSet()?.set ? t("awaitingRound") : awaited),
    runningClock(),
    free > 0 &&
      h(
        ".actions",
        button(t("copyCode"), () => copy(scene.code)),
        button(t("copyLink"), () => copy(address)),
        mine &&
          scene.private &&
          button(t("addBot"), () => ask("add_bot"), { key: `bot ${free}`, created: settle }),
      ),
    mine ? readiness(mine) : offerOfSeat(scene),
    changedOptions(scene),
  );
}

const readiness = ({ ready }) =>
  h(
    ".actions",
    { key: `ready ${ready}`, created: ready ? settle : null },
    (ready ? button : primary)(t(ready ? "notReady" : "ready"), () => ask("ready", { ready: !ready })),
  );

export const offerOfSeat = (state) =>
  state.you < 0 &&
  freeSeats(state) > 0 &&
  h("a.button.primary", { href: link("room", state.code) }, t("sitDown"));

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    notify(t("copied"));
  } catch {
    window.prompt(t("copyByHand"), text); // only HTTPS and localhost have a clipboard
  }
}

// The clocks that run against the player, in words, for wherever the table's own is out of sight.
import { h } from "../core/dom.js";
import { room } from "../core/room.js";
import { currentSet } from "../core/set.js";
import { t } from "../core/text.js";

const WORTH_TELLING_SECONDS = 120;

export function runningClock() {
  const { state, secondsLeft } = room;
  const phrase = state && secondsLeft > 0 && secondsLeft <= WORTH_TELLING_SECONDS && phraseFor(state);
  return (
    phrase &&
    h(
      "span.deadline",
      { role: "timer", "aria-live": "off", class: { urgent: secondsLeft <= 5 } },
      t(phrase, secondsLeft),
    )
  );
}

function phraseFor({ phase, seats, you, to_act }) {
  if (phase === "playing") return to_act.includes(you) && "yourTurnFor";
  if (currentSet()?.set) return "nextRoundIn";
  return you >= 0 && !seats[you].ready ? "seatKeptFor" : "othersHave";
}

// Who won, what made the stake, and so each seat's score.
import { fromBottom, h, points } from "../../kit.js";
import { bombName } from "./readings.js";
import { bombFactors, DEALS, inFull } from "./standard.js";
import { t } from "./words.js";

const term = (label, figure) => h("span", h("small", label), h("b", figure));

export function outcome(given) {
  const scene = { ...given, view: inFull(given.view) };
  const { phase, landlord } = scene.view;
  const passedOut = [h("h3", t("nobodyWins")), h("p", t("passedOut", DEALS))];
  return phase === "over" && h(".doudizhu-outcome", landlord < 0 ? passedOut : story(scene));
}

function story(scene) {
  const { view, seats, you } = scene;
  const out = view.counts.indexOf(0);
  const landlordWon = out === view.landlord;
  const youWon = you >= 0 && (you === view.landlord) === landlordWon;
  const [yours, theirs] = landlordWon
    ? [t("youWin"), t("landlordWins")]
    : [t("youWinTogether"), t("peasantsWin")];
  const bid = Math.max(...view.bids);
  const stake = bid * view.multiplier;
  return [
    h("h3", youWon ? yours : theirs),
    h(
      "p.quiet",
      h("bdi", seats[out].name),
      view.spring ? t("sentences", t("wentOut"), t(landlordWon ? "springIs" : "antiSpringIs")) : t("wentOut"),
    ),
    h(
      ".terms",
      term(t(view.rules.bidding === "grab" ? "call.call" : "highestBid"), bid),
      multipliers(view, landlordWon).map(([label, factor]) => term(label, `×${factor}`)),
      term(t("stake"), `= ${stake}`),
    ),
    doubles(scene),
    shares(scene, stake, landlordWon),
  ];
}

/** Each grab and each bomb is a term of its own. */
function multipliers({ calls, shown, bombs, spring, rules }, landlordWon) {
  return [
    ...calls.filter((call) => call === "grab").map(() => [t("call.grab"), 2]),
    shown && [t("shown"), 2],
    ...bombs.map((bomb) => [bombName(bomb), bombFactors(rules)[bomb]]),
    spring && [t(landlordWon ? "spring" : "antiSpring"), 2],
  ].filter(Boolean);
}

/** They come after the stake, as a peasant's counts for that peasant alone. */
function doubles(scene) {
  const { factors } = scene.view;
  const terms = fromBottom(scene)
    .filter((seat) => factors[seat] > 1)
    .map((seat) =>
      term(h("bdi", scene.seats[seat].name), `${t(`factor.${factors[seat]}`)} ×${factors[seat]}`),
    );
  return terms.length > 0 && h(".terms.doubles", terms);
}

function shares(scene, stake, landlordWon) {
  const { landlord, factors, stakes } = scene.view;
  const peasants = fromBottom(scene).filter((seat) => seat !== landlord);
  const owed = (seat) => stakes?.[seat] ?? (seat === landlord ? 2 * stake : stake);
  const reckoning = (seat) => {
    const whole = stake * factors[landlord] * factors[seat];
    const steps = [
      stake,
      factors[landlord] > 1 && t("landlordsFactor", factors[landlord]),
      factors[seat] > 1 && t("ownFactor", factors[seat]),
      whole > stake && `= ${whole}`,
    ];
    return steps.filter(Boolean).join(" ") + (owed(seat) < whole ? t("capped", owed(seat)) : "");
  };
  return fromBottom(scene).map((seat) => {
    const won = (seat === landlord) === landlordWon;
    const words =
      seat === landlord
        ? t(won ? "winsBoth" : "paysBoth", ...peasants.map(owed))
        : t(won ? "winsStake" : "paysStake", reckoning(seat));
    return h(
      "p.share",
      h("bdi", scene.seats[seat].name),
      points(won ? owed(seat) : -owed(seat)),
      h("small.quiet", words),
    );
  });
}

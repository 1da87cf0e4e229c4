// The evaluator page's tab for endgames: it solves a position, and lets both sides be played.
import { button, choices, fan, h } from "../../kit.js";
import { rankName } from "./readings.js";
import { t } from "./words.js";

const HANDS = ["first", "second", "third"];
const ANEW = { moves: [] };

export const endgames = {
  name: "endgames",
  title: () => t("endgames"),
  path: "doudizhu/solve",
  slow: true,
  fields: { first: "3JJKAA", second: "4QQA", third: "", last: "", turn: 0, moves: [] },
  body: (fields) => ({
    hands: handsOf(fields),
    turn: turnOf(fields),
    last: fields.last,
    moves: fields.moves,
  }),
  extra: (fields, { change, text }) => [
    HANDS.map((key) => text(t(`hand.${key}`), fields, key, ANEW)),
    choices(
      t("toMove"),
      handsOf(fields).map((_, seat) => [seat, t("movesFirst", seatName(seat, handsOf(fields)))]),
      turnOf(fields),
      (turn) => change({ turn, ...ANEW }),
    ),
    text(t("toBeat"), fields, "last", ANEW),
  ],
  show: (reply, { asked, change }) => [
    h("h2.verdict", verdict(reply)),
    withSuits(reply.hands).map((cards, seat) =>
      h(".stack.tight.held", h("small.quiet", seatName(seat, reply.hands)), fan(cards, "tiny")),
    ),
    tryingOut(reply, asked.moves, (moves) => change({ ...asked, moves })),
    reply.line.length > 0 && line(reply),
  ],
};

const handsOf = ({ first, second, third }) => [first, second, ...(third.trim() ? [third] : [])];
const turnOf = (fields) => Math.min(fields.turn, handsOf(fields).length - 1);
const seatName = (seat, hands) =>
  seat === 0 ? t("landlord") : hands.length === 2 ? t("peasant") : t("peasantNumber", seat);

function verdict({ winner, hands, nodes }) {
  if (!winner) return t("unsolved", nodes.toLocaleString("en"));
  const side = winner === "landlord" ? "landlordWins" : hands.length === 2 ? "peasantWins" : "peasantsWin";
  return hands.includes("") ? t(side) : t("withBestPlay", t(side));
}

function tryingOut({ legal, line, last, turn, hands, winner }, made, show) {
  const wins = Boolean(winner) && (winner === "landlord") === (turn === 0);
  const who = seatName(turn, hands);
  const offer = (move) =>
    button(spelt(move), () => show([...made, move]), { class: { primary: wins && move === line[0] } });
  const moves = [...new Set([...line.slice(0, 1), ...legal])];
  return [
    legal.length > 0 &&
      h("p.quiet", last ? t("tryFollow", who, spelt(last)) : t("tryLead", who), wins && t("firstWins")),
    h(".row.wrap.tries", moves.map(offer)),
    made.length > 0 &&
      h(
        ".row",
        button(t("takeBack"), () => show(made.slice(0, -1))),
      ),
  ];
}

const line = ({ line, turn, hands }) => [
  h("h2", t("oneLine")),
  h(
    "ol.row.wrap.line",
    line.map((move, step) =>
      h("li.move", h("code", spelt(move)), h("small.quiet", seatName((turn + step) % hands.length, hands))),
    ),
  ),
];

const isJoker = (rank) => "BR".includes(rank);

const spelt = (move) =>
  move === "pass"
    ? t("kind.pass")
    : [...move].map((rank) => (isJoker(rank) ? t(`card.${rank}J`) : rankName(rank))).join(" ");

/** Suits do not matter, so each rank's cards take them in turn. */
function withSuits(hands) {
  const taken = {};
  const named = (rank) => {
    taken[rank] = (taken[rank] ?? -1) + 1;
    return isJoker(rank) ? `${rank}J` : "$&*#"[taken[rank]] + rankName(rank);
  };
  return hands.map((hand) => [...hand].map(named));
}

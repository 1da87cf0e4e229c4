// The evaluator's poker tab: asks for the equity of hands and ranges.
import * as api from "../core/api.js";
import { h } from "../core/dom.js";
import { Latest } from "../core/notices.js";
import { thisTab } from "../core/storage.js";
import { named, t } from "../core/text.js";
import { equities, playerName, shares } from "../parts/equities.js";
import { button, choices, field, problem } from "../parts/widgets.js";

const VARIANTS = ["holdem", "short_deck", "omaha", "omaha_hi_lo"];
const [FEWEST_PLAYERS, MOST_PLAYERS] = [2, 10];
const TYPING_MS = 350;
const WORTH_RETRYING = ["network", "rate_limited", "server_full"];

const kept = thisTab.get("evaluator.poker");
const question = kept?.question ?? { variant: "holdem", board: "", dead: "" };
// Hands of two cards mean nothing in Omaha, so each keeps its own players.
const twoCardPlayers = kept?.twoCardPlayers ?? ["As Ks", "22+, A2s+, KTs+, QTs+, JTs, ATo+, KQo:0.5"];
const omahaPlayers = kept?.omahaPlayers ?? ["As Ks Qd Jd", "2c 7c Jh 9d"];
const answer = new Latest();
let timer = 0;
let asking = null;

const inOmaha = () => question.variant.startsWith("omaha");
const players = () => (inOmaha() ? omahaPlayers : twoCardPlayers);

export const enter = () => ask();

export function exit() {
  clearTimeout(timer);
  timer = 0;
}

export function controls() {
  const choose = (variant) => {
    question.variant = variant;
    ask();
  };
  const add = () => {
    players().push("random");
    ask();
  };
  return [
    choices(
      t("variant"),
      VARIANTS.map((name) => [name, named("variant", name)]),
      question.variant,
      choose,
    ),
    h(".stack.tight", players().map(playerField)),
    h(
      ".row",
      h("small.quiet.grow", inOmaha() ? t("omahaHelp") : t("rangeHelp")),
      button(t("addPlayer"), add, { disabled: players().length === MOST_PLAYERS }),
    ),
    h(".row.paired", text(t("board"), question, "board"), text(t("deadCards"), question, "dead")),
  ];
}

export const details = () => answer.value && equities(answer.value);

export function results() {
  if (answer.value) return shares(answer.value);
  if (!answer.refusal) return h("p.quiet", t("calculating"));
  const { code } = answer.refusal;
  return [problem(answer), WORTH_RETRYING.includes(code) && h(".row", button(t("tryAgain"), enter))];
}

function playerField(_, index, all) {
  const remove = () => {
    all.splice(index, 1);
    ask();
  };
  return h(
    ".row.paired",
    text(playerName(index), all, index),
    all.length > FEWEST_PLAYERS && button("×", remove, { "aria-label": t("removePlayer", index + 1) }),
  );
}

/** With no maxlength, which would cut a pasted range short in silence: the server names its limit. */
function text(label, fields, key) {
  return field(label, {
    value: fields[key],
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    oninput({ target }) {
      fields[key] = target.value;
      ask(TYPING_MS);
    },
  });
}

/** Drops the old answer at once. The server is busy until it has sent it, so the new question waits. */
function ask(pause = 0) {
  thisTab.set("evaluator.poker", { question, twoCardPlayers, omahaPlayers });
  answer.clear();
  clearTimeout(timer);
  const own = setTimeout(async () => {
    await asking;
    if (own === timer) asking = answer.ask(api.post("poker/equity", { ...question, players: players() }));
  }, pause);
  timer = own;
}

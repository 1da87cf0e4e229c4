// Requests that were turned down, and the words for them. docs/errors.md lists the reasons.
import { figure, locale, moment, named, phrases, t, worded } from "./text.js";

const GAP = /{(\w+)(?::(\w+))?}/g;
const CARD = /([$&*#]?)(10|BJ|RJ|[2-9TJQKABR])/g;
const SUITS = { $: "spades", "&": "hearts", "*": "clubs", "#": "diamonds" };
const UNITS = Object.entries({ hour: 3600, minute: 60, second: 1 });
const games = new Map();

export class Refusal extends Error {
  constructor({ code, message = code, reason = code, values = [] }) {
    super(message);
    this.code = code;
    this.reason = reason;
    // The server sends a list; the page's own refusals give an object.
    this.values = Array.isArray(values) ? Object.fromEntries(values.map((v) => [v.name, v.value])) : values;
  }
}

/** Takes a game's description, and its refusals.js if it has one. */
export function addGame({ name, options }, own = {}) {
  const wordings = Object.entries(own.default ?? {}).map(([reason, pair]) => [`error.${reason}`, pair]);
  games.set(name, { options, wordings: phrases(Object.fromEntries(wordings)), named: own.named });
}

/** Words a refusal. One that has no wording, as a studio's may not, is shown in its own words. */
export function explain(refusal) {
  const { code, reason, message, values } = new Refusal(refusal);
  const game = games.get(values.game);
  const wording = [reason, code]
    .map((name) => (game?.wordings.named ?? named)("error", name, ""))
    .find((text) => text && [...text.matchAll(GAP)].every(([, name]) => Object.hasOwn(values, name)));
  if (!wording) return message;
  const text = filled(wording, (name, form) => spell(values[name], form, game));
  if (["banned", "muted"].includes(code) && values.why) return t("withReason", text, values.why);
  if (code === "bad_cards" && values.player) return t("place.player", Number(values.player) + 1) + text;
  return named("place", values.place ?? "", "") + text;
}

/** Sets Chinese apart from letters and digits. */
const spaced = (text) => text.replace(/\p{sc=Han}(?=\w)|\w(?=\p{sc=Han})/gu, "$& ");

/** Whatever fills the gaps, the sentence starts with a capital and is rightly spaced. */
function filled(wording, fill) {
  const space = (pair) => (spaced(pair) === pair ? "" : " ");
  const text = wording.replace(GAP, (gap, name, form, start) => {
    const words = fill(name, form);
    return (
      space(wording.charAt(start - 1) + words.charAt(0)) +
      words +
      space(words.slice(-1) + wording.charAt(start + gap.length))
    );
  });
  return text.replace(/^[a-z]/, (letter) => letter.toUpperCase());
}

function spell(value, form, game) {
  if (!form) return value;
  if (form === "cards") return spoken(value);
  if (form === "figure") return figure(Number(value));
  if (form === "time") return moment(Number(value));
  if (form === "wait") return after(Number(value));
  if (form === "any") return anyOf(value.split(" "));
  const option = form === "option" && game?.options.find(({ name }) => name === value);
  return option ? worded(option.label) : (game?.named ?? named)(form, value);
}

/** Cards, or ranks alone, as a player says them. Other text stays as it is. */
function spoken(cards) {
  if (cards.replace(CARD, "").trim()) return cards;
  const names = [...cards.matchAll(CARD)].map(([, suit, rank]) => {
    const said = named("said", rank[0], rank);
    return suit ? t(`said.${SUITS[suit]}`, said) : said;
  });
  const between = /[BR]/.test(cards) ? " + " : " "; // or "3 black joker" would be three of them
  return named("said", cards, names.join(between));
}

const anyOf = (items) => spaced(new Intl.ListFormat(locale(), { type: "disjunction" }).format(items));

function after(seconds) {
  const [unit, length] = UNITS.find(([, each]) => seconds >= 2 * each) ?? UNITS.at(-1);
  return spaced(new Intl.RelativeTimeFormat(locale()).format(Math.ceil(seconds / length), unit));
}

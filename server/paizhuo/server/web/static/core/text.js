import account from "../text/account.js";
import arcade from "../text/arcade.js";
import cards from "../text/cards.js";
import records from "../text/records.js";
import refusals from "../text/refusals.js";
import rooms from "../text/rooms.js";
import { Refusal } from "./refusal.js";
import { thisBrowser } from "./storage.js";

const PAGES_OWN = { ...account, ...arcade, ...cards, ...records, ...refusals, ...rooms };
const GAP = /{(\w+)(?::(\w+))?}/g;
const FORMS = { cards: spoken, time: (seconds) => moment(Number(seconds)) };
const SUITS = { $: "spades", "&": "hearts", "*": "clubs", "#": "diamonds" };
const gamesOwn = new Map();

let chinese = thisBrowser.get("chinese") ?? navigator.language.startsWith("zh");
announce();

const locale = () => (chinese ? "zh-CN" : "en");
const either = ([en, zh]) => (chinese && zh) || en;

export function switchLanguage() {
  chinese = !chinese;
  thisBrowser.set("chinese", chinese);
  announce();
}

/** Picks the language of a label that the server sent. */
export const worded = (label) => (chinese ? label.zh : label.en);

/** Gives `t` and `named` for some phrases, each as [English, Chinese], and behind them the page's. */
export function phrases(own) {
  const all = new Map(Object.entries({ ...PAGES_OWN, ...own }));
  const find = (key) => either(all.get(key) ?? []);
  return {
    /** Looks up a phrase, and fills in its {0}, {1} and so on. */
    t: (key, ...values) => (find(key) ?? key).replace(/{(\d)}/g, (_, index) => values[index]),
    /** Translates a name that the server chose, or shows it as it is. */
    named: (group, name, otherwise = name.replaceAll("_", " ")) => find(`${group}.${name}`) ?? otherwise,
  };
}

export const { t, named } = phrases({});

/** Takes a game's refusals.js. */
export const addRefusals = (game, module) => gamesOwn.set(game, module);

/** Words a refusal. One that has no wording, as a studio's may not, is shown in its own words. */
export function explain(refusal) {
  const { code, reason, message, values } = new Refusal(refusal);
  const own = gamesOwn.get(values.game);
  const wordings = [own?.default?.[reason], PAGES_OWN[`error.${reason}`], PAGES_OWN[`error.${code}`]];
  const wording = wordings
    .filter(Array.isArray)
    .map(either)
    .find((text) => [...text.matchAll(GAP)].every(([, name]) => name in values));
  if (!wording) return message;
  const spell = (value, form) => FORMS[form]?.(value) ?? (own?.named ?? named)(form, value);
  const text = wording.replace(GAP, (_, name, form) => (form ? spell(values[name], form) : values[name]));
  return values.why ? t("withReason", text, values.why) : text;
}

/** Cards, or ranks alone, as a player says them. */
function spoken(cards) {
  const names = [...cards.matchAll(/([$&*#]?)(10|BJ|RJ|\w)/g)].map(([, suit, rank]) => {
    const said = named("said", rank[0], rank);
    return suit ? t(`said.${SUITS[suit]}`, said) : said;
  });
  return names.join(" ");
}

export const signed = (number) => (number > 0 ? `+${number}` : `${number}`.replace("-", "−"));

export const figure = (number) => number.toLocaleString(locale());

export const moment = (seconds) =>
  new Date(seconds * 1000).toLocaleString(locale(), { dateStyle: "short", timeStyle: "short" });

function announce() {
  document.documentElement.lang = chinese ? "zh-CN" : "en";
}

import account from "../text/account.js";
import arcade from "../text/arcade.js";
import badCards from "../text/bad-cards.js";
import cards from "../text/cards.js";
import records from "../text/records.js";
import refusals from "../text/refusals.js";
import rooms from "../text/rooms.js";
import unreadable from "../text/unreadable.js";
import { thisBrowser } from "./storage.js";

const PAGES_OWN = {
  ...account,
  ...arcade,
  ...cards,
  ...records,
  ...refusals,
  ...badCards,
  ...unreadable,
  ...rooms,
};

let chinese = thisBrowser.get("chinese") ?? navigator.language.startsWith("zh");
announce();

export const locale = () => (chinese ? "zh-CN" : "en");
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

export const signed = (number) => (number > 0 ? `+${number}` : `${number}`.replace("-", "−"));

export const figure = (number) => number.toLocaleString(locale());

export const moment = (seconds) =>
  new Date(seconds * 1000).toLocaleString(locale(), { dateStyle: "short", timeStyle: "short" });

function announce() {
  document.documentElement.lang = chinese ? "zh-CN" : "en";
}

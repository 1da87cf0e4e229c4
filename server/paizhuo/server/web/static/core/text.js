import account from "../text/account.js";
import arcade from "../text/arcade.js";
import cards from "../text/cards.js";
import records from "../text/records.js";
import refusals from "../text/refusals.js";
import rooms from "../text/rooms.js";
import { thisBrowser } from "./storage.js";

const PAGES_OWN = { ...account, ...arcade, ...cards, ...records, ...refusals, ...rooms };

let chinese = thisBrowser.get("chinese") ?? navigator.language.startsWith("zh");
announce();

const locale = () => (chinese ? "zh-CN" : "en");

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
  const find = (key) => (chinese && all.get(key)?.[1]) || all.get(key)?.[0];
  return {
    /** Looks up a phrase, and fills in its {0}, {1} and so on. */
    t: (key, ...values) => (find(key) ?? key).replace(/{(\d)}/g, (_, index) => values[index]),
    /** Translates a name that the server chose, or shows it as it is. */
    named: (group, name, otherwise = name.replaceAll("_", " ")) => find(`${group}.${name}`) ?? otherwise,
  };
}

export const { t, named } = phrases({});

/** The end and the operator's reason come only within the server's English. */
function sanction({ code, message }) {
  const parts = /^you are \w+(?: until (\S+) (\S+) UTC)?(?:: (.*))?$/s.exec(message);
  const [, day, time, reason] = parts ?? ["", "", "", message];
  const state = day ? t(`${code}Until`, moment(Date.parse(`${day}T${time}Z`) / 1000)) : t(code);
  return reason ? t("withReason", state, reason) : state;
}

/** The server's messages are in English, and say more than a code can. */
export function explain(error) {
  const known = named("error", error.code, "");
  const detailed = ["illegal_action", "bad_cards", "bad_option", "malformed"].includes(error.code);
  if (["banned", "muted"].includes(error.code)) return sanction(error);
  if (!known || (detailed && !chinese)) return error.message;
  return detailed ? `${known}（${error.message}）` : known;
}

export const signed = (number) => (number > 0 ? `+${number}` : `${number}`.replace("-", "−"));

export const figure = (number) => number.toLocaleString(locale());

export const moment = (seconds) =>
  new Date(seconds * 1000).toLocaleString(locale(), { dateStyle: "short", timeStyle: "short" });

function announce() {
  document.documentElement.lang = chinese ? "zh-CN" : "en";
}

import en from "../text/en.js";
import zh from "../text/zh.js";
import { thisBrowser } from "./storage.js";

let chinese = thisBrowser.get("chinese") ?? navigator.language.startsWith("zh");
announce();

const locale = () => (chinese ? "zh-CN" : "en");

export function switchLanguage() {
  chinese = !chinese;
  thisBrowser.set("chinese", chinese);
  announce();
}

/** Looks up a phrase, and fills in its {0}, {1} and so on. */
export function t(key, ...values) {
  return (chinese ? zh : en)[key].replace(/{(\d)}/g, (_, index) => values[index]);
}

/** Translates a name that the server chose, or shows it as it is. */
export function named(group, name) {
  return (chinese ? zh : en)[`${group}.${name}`] ?? name.replaceAll("_", " ");
}

/** The server's messages are in English, and say more than a code can. */
export function explain(error) {
  const known = (chinese ? zh : en)[`error.${error.code}`];
  const detailed = ["illegal_action", "bad_cards", "bad_option", "malformed"].includes(error.code);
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

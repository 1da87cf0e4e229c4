import { PHRASES } from "./phrases.js";
import { wordedForPlayers } from "./shared.js";

const chinese = () => document.documentElement.lang.startsWith("zh");

export const either = ([en, zh]) => (chinese() && zh) || en;

/** A phrase, or undefined for a name that the console has no words for. */
export const known = (key) => (Object.hasOwn(PHRASES, key) ? either(PHRASES[key]) : undefined);

/** Looks up a phrase, and fills in its {0}, {1} and so on. */
export const t = (key, ...values) => known(key).replace(/{(\d)}/g, (_, index) => values[index]);

/** Where there is only a code, an operator also needs the server's message, which is in English. */
export function explain(refusal) {
  const { code, reason, message } = refusal;
  if (reason !== code) return wordedForPlayers(refusal);
  const phrase = known(`error.${code}`);
  if (["network", "unanswered", "bad_token"].includes(code)) return phrase;
  return phrase && chinese() ? `${phrase}（${message}）` : message;
}

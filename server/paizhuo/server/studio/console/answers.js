// What the page in sight has asked of the server. A view names a path, and is drawn again with the answer.
import { get } from "./api.js";
import { attempt, h } from "./shared.js";
import { explain, t } from "./text.js";

const answers = new Map();
const drawn = new Set();

/** Shows a path's answer, or why there is none. A `live` one is asked again on every beat. */
export function answer(path, show, { live = false } = {}) {
  if (!answers.has(path)) {
    answers.set(path, { live, asked: 0 });
    ask(path);
  }
  drawn.add(path);
  const { value, refusal } = answers.get(path);
  if (refusal && !(value && refusal.code === "network")) return h("p.problem", explain(refusal));
  return value ? show(value) : h("p.quiet", t("loading"));
}

export function forgetUnseen() {
  for (const path of answers.keys()) if (!drawn.has(path)) answers.delete(path);
  drawn.clear();
}

export const askAllAgain = () => Promise.all([...answers.keys()].map(ask));

export function askLiveAgain() {
  for (const [path, { live, refusal, waiting }] of answers)
    if (!waiting && (live || refusal?.code === "network")) ask(path);
}

async function ask(path) {
  const entry = answers.get(path);
  const number = ++entry.asked;
  let refusal = null;
  entry.waiting = true;
  const value = await attempt(get(path), (error) => (refusal = error));
  if (number === entry.asked) Object.assign(entry, { value: value ?? entry.value, refusal, waiting: false });
}

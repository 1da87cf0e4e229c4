// Refusals, and the short messages that tell of them.
import { redraw } from "./dom.js";
import { explain, Refusal } from "./refusal.js";

export { Refusal };

const [SHORTEST_MS, LETTER_MS] = [4000, 100];

export const notice = { text: "", timer: 0 };

export function notify(text) {
  clearTimeout(notice.timer);
  notice.text = text;
  notice.timer = text && setTimeout(() => notify(""), Math.max(SHORTEST_MS, text.length * LETTER_MS));
  redraw();
}

/** Waits for some work and redraws. A refusal is shown, and gives undefined. */
export async function attempt(work, refused = (refusal) => notify(explain(refusal))) {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refused(error);
  } finally {
    redraw();
  }
}

/** Holds the answer to the latest question, whatever order the answers come in. */
export class Latest {
  value = null;
  refusal = null;
  #asked = 0;

  clear() {
    this.#asked += 1;
    this.value = this.refusal = null;
  }

  async ask(work) {
    const number = ++this.#asked;
    let refusal = null;
    const value = await attempt(work, (error) => (refusal = error));
    if (number === this.#asked) Object.assign(this, { value: value ?? null, refusal });
  }
}

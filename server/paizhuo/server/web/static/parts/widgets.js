import { h } from "../core/dom.js";
import { explain } from "../core/refusal.js";
import { signed, t } from "../core/text.js";

const busy = new WeakSet();

/** Ignores a control while the promise from its last use is pending, as in a double click. */
async function once(control, work) {
  if (busy.has(control)) return;
  busy.add(control);
  try {
    await work();
  } finally {
    busy.delete(control);
  }
}

export const button = (label, onclick, attributes = {}) =>
  h(
    "button",
    {
      type: "button",
      onclick: ({ currentTarget }) => onclick && once(currentTarget, onclick),
      ...attributes,
    },
    label,
  );

export const primary = (label, onclick, attributes = {}) =>
  button(label, onclick, { class: { primary: true }, ...attributes });

export const points = (number) =>
  h("b.points", { class: { gain: number > 0, loss: number < 0 } }, signed(number));

/** Isolated, so that a name written right to left cannot reorder what is around it. */
export const nameOf = (person) => h("bdi.name", person.name);

export const form = (selector, submit, ...children) =>
  h(
    `form${selector}`,
    {
      created: wordMistakes,
      onsubmit(event) {
        event.preventDefault();
        const { target, submitter } = event;
        once(target, () => submit(Object.fromEntries(new FormData(target)), target, submitter));
      },
    },
    ...children,
  );

/** A browser would point them out in its own language, which may not be the page's. */
function wordMistakes(element) {
  const word = ({ target }) => {
    const { type, min, max, validity } = target;
    if (type === "number") target.setCustomValidity(t(max ? "wholeBetween" : "wholeFrom", min, max));
    else if (validity.valueMissing)
      target.setCustomValidity(t(type === "checkbox" ? "tickThis" : "fillThis"));
    else target.setCustomValidity(t("checkThis"));
  };
  const forget = () => {
    for (const control of element.elements) control.setCustomValidity("");
  };
  element.addEventListener("invalid", word, true);
  element.addEventListener("input", forget);
  element.addEventListener("click", forget); // which comes before each submission
}

export const field = (label, attributes) => h("label.field", h("span", label), h("input", attributes));

/** One of a few choices, each given as [value, label]. */
export const choices = (label, options, chosen, choose) =>
  h(
    ".choices",
    { role: "group", "aria-label": label },
    options.map(([value, text]) => button(text, () => choose(value), { "aria-pressed": value === chosen })),
  );

export const dialog = (label, close, ...children) =>
  h(
    "dialog.panel",
    { "aria-label": label, created: (element) => element.showModal(), onclose: close },
    h("h2", label),
    ...children,
  );

export const logo = (href) => h("a.logo", { href }, h("b", { lang: "zh" }, "牌桌"), h("span", "paizhuo"));

/** Shows a Latest's refusal, if it has one. */
export const problem = ({ refusal }) => refusal && h("p.problem", { role: "alert" }, explain(refusal));

/** Shows a Latest's value, or why there is none. */
export function answered(latest, show) {
  if (latest.refusal) return problem(latest);
  return latest.value ? show(latest.value) : h("p.quiet", t("loading"));
}

export function grid(headings, rows) {
  return h(
    "table",
    h(
      "thead",
      h(
        "tr",
        headings.map((heading) => h("th", heading)),
      ),
    ),
    h("tbody", rows),
  );
}

export const cells = (...values) => values.map((value) => h("td", value));

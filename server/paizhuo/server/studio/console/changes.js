// Doing things to the server, at once or after a question.
import { askAllAgain } from "./answers.js";
import { attempt, h, notify } from "./shared.js";
import { explain, t } from "./text.js";
import { button, form } from "./widgets.js";

let question = null;

/** `work` may give the words that tell of its success. Even a failure may have changed something. */
export async function change(work, refused = (refusal) => notify(explain(refusal))) {
  const outcome = await attempt(work, refused);
  if (outcome) notify(typeof outcome === "string" ? outcome : t("done"));
  askAllAgain();
  return Boolean(outcome);
}

/** Opens a dialog of {verb, subject, about, fields, harmful, work}. `work` is given what was filled in. */
export function ask(details) {
  question = { ...details, refusal: null, busy: false };
}

export function dismiss() {
  question = null;
}

export function dialog() {
  if (!question) return null;
  const asked = question;
  const { verb, subject, about, fields, harmful, refusal, busy } = asked;
  const close = () => question === asked && dismiss();
  async function submit(values) {
    if (asked.busy) return;
    Object.assign(asked, { busy: true, refusal: null });
    const refused = (error) => (question === asked ? (asked.refusal = error) : notify(explain(error)));
    if (await change(asked.work(values), refused)) close();
    asked.busy = false;
  }
  return h(
    "dialog.panel",
    { "aria-labelledby": "question", created: (element) => element.showModal(), onclose: close },
    form(
      ".stack",
      submit,
      h("h2", { id: "question" }, verb, subject && [" · ", h("bdi", subject)]),
      about && h("p.quiet", about),
      fields,
      refusal && h("p.problem", { role: "alert" }, explain(refusal)),
      h(
        ".row.end",
        button(t("cancel"), close),
        h(harmful ? "button.harmful" : "button.primary", { "aria-busy": busy }, verb),
      ),
    ),
  );
}

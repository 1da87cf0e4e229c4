// What deleting an account does, and the question that comes first.
import { h } from "../core/dom.js";
import { t } from "../core/text.js";
import { belongings } from "./credentials.js";
import { button, dialog, form, problem } from "./widgets.js";

export const deletionTerms = () =>
  ["deleted", "kept"].map((part) => h("p", h("b", t(`deletion.${part}`)), " ", t(`deletion.${part}What`)));

/** `outcome` is the Latest that hears how `remove` went. */
export const confirmDeletion = (profile, outcome, remove, close) =>
  dialog(
    t("deleteQuestion"),
    close,
    belongings(profile),
    deletionTerms(),
    profile.room && h("p", t("deletionLeaves")),
    form(
      ".stack",
      () => outcome.ask(remove()),
      h("label.row.check", h("input", { type: "checkbox", required: true }), t("deletionConsent")),
      problem(outcome),
      h(".row.wrap", button(t("cancel"), close), h("button.danger", t("deleteForGood"))),
    ),
  );

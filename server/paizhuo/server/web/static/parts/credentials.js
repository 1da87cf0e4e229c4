// The pieces of every form that signs in.
import { h } from "../core/dom.js";
import { labelOf, loadProviders, usableProviders, visit } from "../core/providers.js";
import { t } from "../core/text.js";
import { button, field, nameOf } from "./widgets.js";

export const nameField = (attributes = {}) =>
  field(t("name"), { name: "name", required: true, maxlength: 64, autocomplete: "username", ...attributes });

export const passwordField = (label, autocomplete, name = "password") =>
  field(label, { name, type: "password", required: true, maxlength: 256, autocomplete });

export const providerButtons = (errand) =>
  h(
    ".stack.tight.providers",
    { created: loadProviders },
    usableProviders().map((provider) =>
      button(t("signInWith", labelOf(provider)), () => visit(provider, errand)),
    ),
  );

/** Who a player is, and what they have. */
export const belongings = (profile) =>
  h(
    "dl.belongings",
    [
      [t("name"), nameOf(profile)],
      [t("coins"), profile.coins],
      [t("matchCount"), profile.matches],
    ].map(([term, value]) => h("div", h("dt", term), h("dd", value))),
  );

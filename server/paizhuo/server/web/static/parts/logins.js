// The ways into an account: its name, its password and its providers.
import { h } from "../core/dom.js";
import { attempt, Latest, notify } from "../core/notices.js";
import { change, player } from "../core/player.js";
import { labelOf, loadProviders, providers, usableProviders, visit } from "../core/providers.js";
import { t } from "../core/text.js";
import { nameField, passwordField } from "./credentials.js";
import { tag } from "./seats.js";
import { button, form, problem } from "./widgets.js";

const renaming = new Latest();
const securing = new Latest();

export function renameForm({ name }) {
  const rename = (fields) => renaming.ask(change("PATCH", "me", fields).then(() => notify(t("renamed"))));
  return form(
    ".stack.tight.rename",
    rename,
    h(
      ".row.inline",
      { key: name, created: () => renaming.clear() },
      nameField({ autocomplete: "off", created: (input) => (input.value = name) }),
      h("button", t("rename")),
    ),
    problem(renaming),
  );
}

/** A guest's is the form to sign up, which keeps the player. */
export function passwordForm({ name, guest, has_password }) {
  const save = async (fields, element) => {
    await change("PUT", "me/login", { name, ...fields });
    element.reset();
    notify(t(guest ? "signedUp" : "passwordSaved"));
  };
  const action = t(guest ? "signUp" : has_password ? "changePassword" : "setPassword");
  const wrong = has_password && securing.refusal?.code === "bad_login";
  return h(
    "section.panel.stack.tight.login",
    { created: () => securing.clear() },
    h("h2", action),
    h("p.quiet", t(guest ? "guestAdvice" : has_password ? "passwordEndsOthers" : "passwordAdvice")),
    form(
      ".stack.tight",
      (fields, element) => securing.ask(save(fields, element)),
      guest && nameField(),
      has_password && passwordField(t("oldPassword"), "current-password", "old_password"),
      passwordField(t(has_password ? "newPassword" : "password"), "new-password"),
      wrong ? h("p.problem", { role: "alert" }, t("wrongOldPassword")) : problem(securing),
      h(".row", h("button", { class: { primary: guest } }, action)),
    ),
  );
}

export function providerLinks({ identities }) {
  const offered = providers.value?.providers ?? [];
  const linked = identities
    .filter((name) => name !== "device")
    .map((name) => offered.find((provider) => provider.name === name) ?? { name });
  const shown = [...linked, ...usableProviders().filter((provider) => !linked.includes(provider))];
  const row = (provider) => {
    const { name } = provider;
    const ambiguous = shown.some((other) => other !== provider && labelOf(other) === labelOf(provider));
    return h(
      ".row",
      { key: name, "data-provider": name },
      h("span.grow", labelOf(provider), ambiguous && h("small.quiet", ` ${name}`)),
      linked.includes(provider)
        ? [
            tag(t("linked"), "good"),
            button(t("unlink"), () => attempt(change("DELETE", `me/identities/${name}`))),
          ]
        : button(t("link"), () => visit(provider, { to: "link", key: player.key })),
    );
  };
  return h(
    "section.panel.stack.tight",
    { hidden: shown.length === 0, created: loadProviders },
    h("h2", t("providers")),
    shown.map(row),
  );
}

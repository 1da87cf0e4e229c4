// The dialog that signs in, and the end of a trip to a provider.
import { h } from "../core/dom.js";
import { attempt, Latest, notify } from "../core/notices.js";
import { change, player, signIn } from "../core/player.js";
import { labelOf } from "../core/providers.js";
import { explain } from "../core/refusal.js";
import { t } from "../core/text.js";
import { nameField, passwordField, providerButtons } from "./credentials.js";
import { button, dialog, form, problem } from "./widgets.js";

const outcome = new Latest();
let open = false;
let givenUp = "";

/** `guest` is the key of a guest whom the player has agreed to lose if it succeeds. */
export function askToSignIn(guest = "") {
  [open, givenUp] = [true, guest];
  outcome.clear();
}

export function signInDialog() {
  if (!open) return null;
  const close = () => (open = false);
  const submit = (fields, _, pressed) =>
    outcome.ask(signIn(pressed?.value ?? "sessions", fields, givenUp).then(close));
  return dialog(
    t("signIn"),
    close,
    form(
      ".stack",
      submit,
      nameField(),
      passwordField(t("password"), "current-password"),
      problem(outcome),
      h(
        ".row.wrap",
        h("button.primary", { value: "sessions" }, t("signIn")),
        !player.token && h("button", { value: "users" }, t("signUp")),
        button(t("cancel"), close),
      ),
    ),
    providerButtons({ to: "signIn", givenUp }),
  );
}

export async function finishTrip({ provider, errand, fields, failure }) {
  if (failure) return notify(t(failure));
  if (errand.to === "signIn") {
    // A guest is given up only for a player who exists already.
    const signingIn = signIn(
      `sessions/${provider.name}`,
      { ...fields, create: !errand.givenUp },
      errand.givenUp,
    );
    await attempt(signingIn, (refusal) =>
      notify(refusal.code === "no_player" ? t("linkInstead", labelOf(provider)) : explain(refusal)),
    );
  } else if (errand.key === player.key) {
    const linking = change("PUT", `me/identities/${provider.name}`, fields);
    await attempt(linking.then(() => notify(t("nowLinked", labelOf(provider)))));
  } else notify(t("error.replaced")); // another tab became this player meanwhile
}

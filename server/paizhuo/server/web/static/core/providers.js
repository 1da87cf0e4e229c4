// Signing in elsewhere: the trip to a provider's page, and what it brings back.
import * as api from "./api.js";
import { Latest } from "./notices.js";
import { newSecret } from "./secrets.js";
import { thisTab } from "./storage.js";
import { named } from "./text.js";

const ROOT = new URL(".", location.href).href;

export const providers = new Latest();

export const loadProviders = () => providers.value ?? providers.ask(api.get("providers"));

/** Those that a web page can use. */
export const usableProviders = () => providers.value?.providers.filter((each) => each.authorize_url) ?? [];

/** An operator may have several of one kind, such as WeChat's for an app and for the web. */
export const labelOf = ({ name, kind = "oidc" }) => named("provider", kind === "oidc" ? name : kind);

/** Leaves this page. `errand` comes back with the answer, and says what the trip was for. */
export function visit(provider, errand) {
  const [state, nonce] = [newSecret(), newSecret()];
  thisTab.set("trip", { provider, state, nonce, errand, from: location.hash });
  const url = new URL(provider.authorize_url);
  url.search += `&${new URLSearchParams({ redirect_uri: ROOT, state, nonce })}`;
  location.assign(url);
}

/**
 * Takes a provider's answer out of the address bar, or gives null if there is none. It has the
 * `errand`, and either the `provider` with the `fields` for the server, or a `failure`'s phrase.
 */
export function takeAnswer() {
  const answer = [location.hash, location.search]
    .filter((part) => !part.startsWith("#/"))
    .map((part) => new URLSearchParams(part.slice(1)))
    .find((part) => ["state", "id_token", "error"].some((name) => part.has(name)));
  if (!answer) return null;
  const trip = thisTab.get("trip");
  thisTab.remove("trip");
  history.replaceState(null, "", ROOT + (trip?.from ?? ""));

  if (!trip) return { errand: {}, failure: "providerUnasked" };
  const { provider, state, nonce, errand } = trip;
  const code = answer.get("code") ?? "";
  const fields =
    provider.kind === "wechat"
      ? { proof: code }
      : { proof: answer.get("id_token"), nonce, code, redirect_uri: ROOT };
  if (answer.has("error") || !fields.proof) return { errand, failure: "providerRefused" };
  return answer.get("state") === state
    ? { provider, errand, fields }
    : { errand, failure: "providerUnasked" };
}

// The server's terms for coins, and the tier that the player has chosen.
import * as api from "./api.js";
import { Latest } from "./notices.js";
import { player } from "./player.js";
import { thisTab } from "./storage.js";

let wanted = thisTab.get("tier");

export const terms = new Latest();

export const loadTerms = () => terms.value ?? terms.ask(api.get("tiers"));

/** "tooFewCoins" or "tooManyCoins" if the tier is out of the player's reach. */
export function obstacle({ minimum, maximum }) {
  if (!player.profile) return "";
  const { coins } = player.profile;
  if (coins < minimum) return "tooFewCoins";
  return maximum && coins > maximum ? "tooManyCoins" : "";
}

/** The tier that is open to all stands in for one that has gone out of reach. */
export const chosenTier = () =>
  terms.value?.tiers.find((tier) => tier.name === wanted && !obstacle(tier))?.name ?? "";

export const privateTier = () => (terms.value?.private_coins ? chosenTier() : "");

export function chooseTier(name) {
  wanted = name;
  thisTab.set("tier", name);
}

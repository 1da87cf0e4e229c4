import { h } from "../core/dom.js";
import { attempt, notify } from "../core/notices.js";
import { player, refresh, send } from "../core/player.js";
import { room } from "../core/room.js";
import { figure, t } from "../core/text.js";
import { loadTerms, terms } from "../core/tiers.js";
import { primary } from "./widgets.js";

/** Offers relief, while it can be claimed. */
export function relief() {
  if (!player.profile?.reliefs_left || (room.state?.phase === "playing" && room.state.you >= 0)) return null;
  const { relief_below, relief_coins } = terms.value ?? {};
  return h(
    "section.panel.row.wrap.relief",
    { created: loadTerms },
    terms.value && [
      h("p", t("reliefOffer", figure(relief_below), player.profile.reliefs_left)),
      primary(t("claimRelief", figure(relief_coins)), () => attempt(claim().finally(refresh))),
    ],
  );
}

async function claim() {
  const { amount } = await send("POST", "me/relief", {});
  notify(t("reliefClaimed", figure(amount)));
}

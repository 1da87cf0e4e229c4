import { h } from "../core/dom.js";
import { figure, named, t } from "../core/text.js";
import { chooseTier, chosenTier, obstacle, terms } from "../core/tiers.js";
import { button } from "./widgets.js";

const tierName = (name) => (name ? named("tier", name) : t("openTier"));

/** What a room plays for. */
export const stakeOf = ({ tier, base }) =>
  base ? `${tierName(tier)} · ${t("base", figure(base))}` : t("noCoins");

export function tierChoices(locked = false) {
  return h(
    ".tiers",
    { role: "group", "aria-label": t("stakes") },
    terms.value?.tiers.map((tier) =>
      button(
        [
          h("b", tierName(tier.name)),
          h("small", t("base", figure(tier.base))),
          h("small.quiet", bounds(tier)),
          obstacle(tier) && h("small.problem", t(obstacle(tier))),
        ],
        () => chooseTier(tier.name),
        {
          "data-tier": tier.name,
          "aria-pressed": tier.name === chosenTier(),
          disabled: locked || Boolean(obstacle(tier)),
        },
      ),
    ),
  );
}

function bounds({ minimum, maximum }) {
  if (maximum) return t("coinsBetween", figure(minimum), figure(maximum));
  return minimum ? t("coinsFrom", figure(minimum)) : t("anyCoins");
}

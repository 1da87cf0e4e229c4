// A game's rules, in its table's words, for the options of a room or a preset.
import { described, titleOf } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { gameNamed } from "../core/games.js";
import { figure, t, worded } from "../core/text.js";
import { changedOptions, rulesName, typedOptions } from "./options.js";
import { button, dialog } from "./widgets.js";

/** `terms` has a `game`, a `preset`, and the `options` that are not at their defaults; a room's a `base`. */
export function rulesDialog(terms, close, warning = null) {
  const { game } = terms;
  return dialog(
    `${titleOf(game)} · ${rulesName(terms) || t("rules")}`,
    close,
    warning,
    h(
      ".rules",
      { tabindex: 0 },
      h("p", worded(described(game).about)),
      changedOptions(terms),
      gameNamed(game).rules(typedOptions(terms)),
      terms.base > 0 && [h("h3", t("coins")), h("p", t("coinsAre", figure(terms.base)), t("coinsHeld"))],
    ),
    button(t("close"), close),
  );
}

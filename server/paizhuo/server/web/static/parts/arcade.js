// What the arcade's tables share.
import { h } from "../core/dom.js";
import { t } from "../core/text.js";
import { button, dialog, primary } from "./widgets.js";

/** `say` is the game's own `t`. */
export const gauge = (say, name, value) =>
  h(".gauge", { "data-gauge": name }, h("small", say(name)), h("b", value));

export const curtain = (...children) => h(".curtain", ...children);

export const confirmQuit = (stay, quit) =>
  dialog(
    t("quitGame"),
    stay,
    h("p", t("quitKeeps")),
    h(".row", primary(t("stay"), stay), button(t("quit"), quit)),
  );

// The header's corner: who is playing, or the ways to begin.
import { h } from "../core/dom.js";
import { attempt } from "../core/notices.js";
import { ensure, giveUpStranded, player } from "../core/player.js";
import { room } from "../core/room.js";
import { go } from "../core/router.js";
import { t } from "../core/text.js";
import { belongings } from "./credentials.js";
import { askToSignIn, signInDialog } from "./sign-in.js";
import { button, dialog, nameOf, primary } from "./widgets.js";

export function account() {
  const { token, profile, stranded } = player;
  return h(
    ".account.row",
    token
      ? profile &&
          button([nameOf(profile), h("span.coins", profile.coins)], () => go("account"), {
            disabled: room.state?.phase === "playing" && room.state.you >= 0,
            title: t("account"),
            "data-account": true,
          })
      : waysIn(),
    signInDialog(),
    stranded && strandedGuest(stranded),
  );
}

export const waysIn = () => [
  button(t("playAsGuest"), () => attempt(ensure())),
  button(t("signIn"), () => askToSignIn()),
];

function strandedGuest({ profile }) {
  const keep = () => (player.stranded = null);
  return dialog(
    t("strandedTitle"),
    keep,
    h("p", t("strandedWhy")),
    profile && belongings(profile),
    h("p", t("strandedChoice")),
    h(".row.wrap", primary(t("keepGuest"), keep), button(t("giveUpGuest"), giveUpStranded)),
  );
}

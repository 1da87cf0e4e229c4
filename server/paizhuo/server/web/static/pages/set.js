import { h } from "../core/dom.js";
import { Latest } from "../core/notices.js";
import { player, send } from "../core/player.js";
import { t } from "../core/text.js";
import { standings } from "../parts/set.js";
import { answered } from "../parts/widgets.js";

const table = new Latest();

export function enter(set) {
  table.clear();
  table.ask(send("GET", `sets/${set || 0}`));
}

export const view = () =>
  h(
    "section.panel.stack.narrow.final",
    h("h1", t("finalTable")),
    answered(table, (value) => standings(value, player.profile?.user_id)),
  );

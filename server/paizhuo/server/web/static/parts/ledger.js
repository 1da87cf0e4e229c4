import { h } from "../core/dom.js";
import { Latest } from "../core/notices.js";
import { send } from "../core/player.js";
import { link } from "../core/router.js";
import { moment, named, t } from "../core/text.js";
import { answered, button, cells, grid, points } from "./widgets.js";

const PAGE = 10;
const page = new Latest();
let trail = []; // the entry that each page after the first comes before

/** It starts again from the newest entry whenever the balance changes. */
export function ledger({ user_id, coins }) {
  const start = () => {
    page.clear();
    return turnTo([]);
  };
  return h(
    "section.panel.stack.tight.ledger",
    { key: `${user_id} ${coins}`, created: start },
    h("h2", t("ledger")),
    answered(page, ({ entries }) => [
      grid([t("when"), t("ledgerReason"), t("coins"), t("balance")], entries.slice(0, PAGE).map(row)),
      (trail.length > 0 || entries.length > PAGE) &&
        h(
          ".row",
          button(t("newer"), () => turnTo(trail.slice(0, -1)), { disabled: trail.length === 0 }),
          button(t("older"), () => turnTo([...trail, entries[PAGE - 1].id]), {
            disabled: entries.length <= PAGE,
          }),
        ),
    ]),
  );
}

/** One entry more than is shown tells whether there are older ones. */
async function turnTo(wanted) {
  const before = wanted.length ? `&before=${wanted.at(-1)}` : "";
  await page.ask(send("GET", `me/ledger?limit=${PAGE + 1}${before}`));
  trail = wanted;
}

function row({ time, reason, match, amount, balance }) {
  const cause = named("ledger", reason, h("bdi", reason)); // a grant's reason is free text
  return h(
    "tr",
    cells(
      moment(time),
      match ? h("a", { href: link("replay", match) }, cause) : cause,
      points(amount),
      balance,
    ),
  );
}

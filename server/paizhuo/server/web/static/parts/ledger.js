import { h } from "../core/dom.js";
import { Latest } from "../core/notices.js";
import { onParting, send } from "../core/player.js";
import { link } from "../core/router.js";
import { moment, named, t } from "../core/text.js";
import { pageQuery, pager } from "./pager.js";
import { answered, cells, grid, points } from "./widgets.js";

const PAGE = 10;
const page = new Latest();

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
    answered(page, ({ entries, trail }) => [
      grid([t("when"), t("ledgerReason"), t("coins"), t("balance")], entries.slice(0, PAGE).map(row)),
      pager(
        entries.map(({ id }) => id),
        PAGE,
        trail,
        turnTo,
      ),
    ]),
  );
}

const turnTo = (trail) =>
  page.ask(send("GET", `me/ledger?${pageQuery(PAGE, trail)}`).then(({ entries }) => ({ entries, trail })));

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

onParting(() => page.clear());

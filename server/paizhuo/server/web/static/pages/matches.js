import * as api from "../core/api.js";
import { titleOf } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { Latest } from "../core/notices.js";
import { player } from "../core/player.js";
import { go, link } from "../core/router.js";
import { moment, t } from "../core/text.js";
import { answered, cells, form, grid, points } from "../parts/widgets.js";

const PAGE = 20;
const page = new Latest();

export function enter(before) {
  page.clear();
  const query = `limit=${PAGE}${before ? `&before=${before}` : ""}`;
  page.ask(player.token ? api.get(`matches?${query}`, player.token) : { matches: [] });
}

export function view() {
  return h(
    "section.panel.stack.narrow",
    h("h1", t("matches")),
    answered(page, ({ matches }) => [
      matches.length
        ? grid([t("game"), t("when"), t("score"), ""], matches.map(row))
        : h("p.quiet", t("noMatches")),
      matches.length === PAGE && h("a.button", { href: link("matches", matches.at(-1).match) }, t("older")),
    ]),
    form(
      ".row",
      ({ match }) => go("replay", match),
      h("input", {
        name: "match",
        type: "number",
        min: 1,
        required: true,
        "aria-label": t("anyMatch"),
        placeholder: t("anyMatch"),
      }),
      h("button", t("open")),
    ),
  );
}

function row({ match, game, ended_at, seats, set, round }) {
  const mine = seats.find((seat) => seat.user_id === player.profile?.user_id);
  return h(
    "tr",
    cells(
      [titleOf(game), set > 0 && [" · ", h("a", { href: link("set", set) }, t("roundNumber", round))]],
      moment(ended_at),
      mine && points(mine.score),
      h("a", { href: link("replay", match) }, t("replay")),
    ),
  );
}

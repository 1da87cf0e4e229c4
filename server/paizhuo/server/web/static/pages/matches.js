import { described, titleOf } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { Latest } from "../core/notices.js";
import { player, send } from "../core/player.js";
import { go, link, replace } from "../core/router.js";
import * as socket from "../core/socket.js";
import { moment, named, t } from "../core/text.js";
import { pageQuery, pager } from "../parts/pager.js";
import { answered, cells, form, grid, points } from "../parts/widgets.js";

const PAGE = 20;
const page = new Latest();
let trail = null; // while another page is shown

export function enter(...befores) {
  trail = befores.filter(Boolean);
  page.clear();
  load();
}

export const exit = () => (trail = null);

async function load() {
  await page.ask(player.token ? send("GET", `matches?${pageQuery(PAGE, trail)}`) : { matches: [] });
  if (trail?.length && page.value?.matches.length === 0) replace("matches"); // it was another player's page
}

export function view() {
  return h(
    "section.panel.stack.narrow.own-matches",
    h("h1", t("matches")),
    answered(page, ({ matches }) => [
      matches.length
        ? grid([t("game"), t("when"), t("score"), ""], matches.slice(0, PAGE).map(row))
        : h("p.quiet", t("noMatches")),
      pager(
        matches.map(({ match }) => match),
        PAGE,
        trail,
        (wanted) => go("matches", ...wanted),
      ),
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
  const inArcade = described(game)?.best_scores;
  return h(
    "tr",
    cells(
      [
        titleOf(game),
        set > 0 && [" · ", h("a", { href: link("set", set) }, t("roundNumber", round))],
        mine && caveat(mine, inArcade),
      ],
      moment(ended_at),
      mine && (inArcade ? h("b", mine.score) : points(mine.score)), // an arcade score is no gain
      h("a", { href: link("replay", match) }, t("replay")),
    ),
  );
}

/** A deserter wins nothing, but pays a loss. Matches from before reasons were kept have none. */
function caveat({ deserted, reason, assisted, score }, inArcade) {
  if (!(deserted || assisted)) return null;
  const cause = named("cause", deserted ? reason || "left" : "assisted");
  return h("small.caveat", score < 0 && !inArcade ? t("lossStands", cause) : t("uncounted", cause));
}

socket.on("result", () => trail && load());

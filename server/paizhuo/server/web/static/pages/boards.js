import * as api from "../core/api.js";
import { loadBlocks } from "../core/blocks.js";
import { games } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { Latest } from "../core/notices.js";
import { player, send } from "../core/player.js";
import { link, replace } from "../core/router.js";
import { t, worded } from "../core/text.js";
import { boardName } from "../parts/board-names.js";
import { conductButtons } from "../parts/conduct.js";
import { answered, cells, choices, grid, nameOf } from "../parts/widgets.js";

const places = new Latest();
let board = "";

export function enter(chosen) {
  board = chosen || "coins";
  loadBlocks();
  places.clear();
  places.ask(load(`leaderboards/${board}`));
}

export function view() {
  const game = games.find(({ boards }) => boards.includes(board));
  const measure = !game ? "coins" : game.best_scores ? "bestScore" : "rating";
  const show = (name) => replace("boards", name);
  return h(
    "section.panel.stack.narrow.rankings",
    h("h1", t("boards")),
    choices(
      t("boards"),
      [["coins", t("coins")], ...games.map(({ boards, title }) => [boards[0], worded(title)])],
      game?.boards[0] ?? board,
      show,
    ),
    game?.boards.length > 1 &&
      choices(
        worded(game.title),
        game.boards.map((each) => [each, boardName(game, each)]),
        board,
        show,
      ),
    answered(places, (rows) => [
      h("p.quiet", t(`rankedBy.${measure}`)),
      rows.length
        ? grid([t("place"), t("player"), t(measure), ""], rows.map(row))
        : h("p", t("nobodyRanked")),
    ]),
  );
}

/** The top, and after it the player's own neighbours. */
async function load(path) {
  const [top, around] = await Promise.all([
    api.get(path),
    player.token ? send("GET", `${path}/me?limit=5`) : { places: [] },
  ]);
  const isNew = (place) => !top.places.some((shown) => shown.user_id === place.user_id);
  return [...top.places, ...around.places.filter(isNew)];
}

function row(place) {
  const name = h("a", { href: link("player", place.user_id), title: place.name }, nameOf(place));
  return h(
    "tr",
    { class: { mine: place.user_id === player.profile?.user_id } },
    cells(place.rank, name, place.value, conductButtons(place)),
  );
}

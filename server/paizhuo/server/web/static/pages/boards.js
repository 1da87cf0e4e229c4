import * as api from "../core/api.js";
import { loadBlocks } from "../core/blocks.js";
import { games } from "../core/catalogue.js";
import { h } from "../core/dom.js";
import { Latest } from "../core/notices.js";
import { player } from "../core/player.js";
import { replace } from "../core/router.js";
import { t, worded } from "../core/text.js";
import { conductButtons } from "../parts/conduct.js";
import { answered, cells, choices, grid, nameOf } from "../parts/widgets.js";

const places = new Latest();
let board = "";

export function enter(chosen = "coins") {
  board = chosen;
  loadBlocks();
  places.clear();
  places.ask(load(`leaderboards/${board}`));
}

export function view() {
  const boards = [["coins", t("coins")], ...games.flatMap(boardsOf)];
  return h(
    "section.panel.stack.narrow",
    h("h1", t("boards")),
    choices(t("boards"), boards, board, (name) => replace("boards", name)),
    answered(places, (rows) =>
      rows.length ? grid(["#", t("player"), "", ""], rows.map(row)) : h("p.quiet", t("nobodyRanked")),
    ),
  );
}

const boardsOf = ({ name, title, boards }) =>
  boards.map((each) => [each, worded(title) + each.slice(name.length).replace("-", " · ")]);

/** The top, and after it the player's own neighbours. */
async function load(path) {
  const top = (await api.get(path)).places;
  const around = player.token ? (await api.get(`${path}/me?limit=5`, player.token)).places : [];
  return [...top, ...around.filter((place) => !top.some((shown) => shown.user_id === place.user_id))];
}

function row(place) {
  return h(
    "tr",
    { class: { mine: place.user_id === player.profile?.user_id } },
    cells(place.rank, nameOf(place), place.value, conductButtons(place)),
  );
}

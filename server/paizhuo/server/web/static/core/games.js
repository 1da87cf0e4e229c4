// Loads each game's table from the game's own folder. docs/own-tables.md says what one has.
import * as plain from "../parts/plain-table.js";
import * as api from "./api.js";
import { fileOf, games, loadCatalogue, titleOf } from "./catalogue.js";
import { notify } from "./notices.js";
import { addGame } from "./refusal.js";
import { t } from "./text.js";

const tables = new Map();

export const gameNamed = (name) => tables.get(name) ?? plain;

export async function loadGames() {
  await loadCatalogue(() => api.get("games"));
  const drawn = games.filter((game) => game.web.includes("table.js"));
  await Promise.all([...drawn.map(loadTable), ...games.map(loadRefusals)]);
}

/** Without them, the game's refusals are shown in its own English. */
async function loadRefusals(game) {
  addGame(game);
  try {
    if (game.web.includes("refusals.js")) addGame(game, await import(fileOf(game, "refusals.js")));
  } catch (error) {
    console.error(`the refusals of ${game.name} did not load:`, error);
  }
}

/** One game's broken table must not take the others with it. */
async function loadTable(game) {
  try {
    const styles = game.web.includes("table.css") && loadStyles(fileOf(game, "table.css"));
    const [own] = await Promise.all([import(fileOf(game, "table.js")), styles]);
    const table = { ...plain, ...own };
    table.emblem();
    tables.set(game.name, table);
  } catch (error) {
    console.error(`the table of ${game.name} did not load:`, error);
    notify(t("tableFailed", titleOf(game.name)));
  }
}

function loadStyles(href) {
  return new Promise((onload, onerror) => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror });
    document.head.append(link);
  });
}

// The deals that games offer to their developers, each from its own folder.
import { fileOf, games, loadCatalogue, redraw } from "./shared.js";

const PLAIN = { about: [""], seats: 4, piles: [], deals: {} };
const offered = new Map();

export const dealsOf = (game) => offered.get(game) ?? PLAIN;

export async function loadGames() {
  await loadCatalogue(askForGames);
  redraw();
  await Promise.all(games.filter(({ web }) => web.includes("deals.js")).map(loadDeals));
  redraw();
}

/** One game's missing deals must not take the others' with them. */
async function loadDeals(game) {
  try {
    offered.set(game.name, { ...PLAIN, ...(await import(fileOf(game, "deals.js"))) });
  } catch (error) {
    console.error(`the deals of ${game.name} did not load:`, error);
  }
}

async function askForGames() {
  const response = await fetch(new URL("../../v1/games", import.meta.url)).catch(() => null);
  return response?.ok && response.json();
}

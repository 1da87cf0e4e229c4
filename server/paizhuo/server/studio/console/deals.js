// The deals that games offer to their developers, each from its own folder.
import { fileOf, games, loadCatalogue, redraw } from "./shared.js";

const PLAIN = { about: [""], seats: 4, piles: [], deals: {} };
const offered = new Map();

export const dealsOf = (game) => offered.get(game) ?? PLAIN;

export async function loadGames() {
  await loadCatalogue(askForGames);
  redraw();
  for (const game of games.filter(({ web }) => web.includes("deals.js")))
    offered.set(game.name, { ...PLAIN, ...(await import(fileOf(game, "deals.js"))) });
  redraw();
}

async function askForGames() {
  const response = await fetch(new URL("../../v1/games", import.meta.url)).catch(() => null);
  return response?.ok && response.json();
}

// The server's games, as they describe themselves.
import { attempt } from "./notices.js";
import { worded } from "./text.js";

const RETRY_MS = 2000;

export const games = [];

/** `ask` gets /v1/games. No page can be drawn without the answer, so this tries until it has it. */
export async function loadCatalogue(ask) {
  let answer = await attempt(ask());
  while (!answer) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    answer = await attempt(ask());
  }
  games.splice(0, games.length, ...answer.games);
}

export const described = (name) => games.find((game) => game.name === name);

/** An old match may be of a game that the server no longer has. */
export const titleOf = (name) => (described(name) ? worded(described(name).title) : name);

export const fileOf = (game, name) => new URL(`../games/${game.name}/${name}`, import.meta.url).href;

// All that the console takes from the browser table.
// biome-ignore-all lint/correctness/noUnresolvedImports: these paths are the server's, not the disk's

export { fileOf, games, loadCatalogue, titleOf } from "../../static/core/catalogue.js";
export { h, mount, redraw } from "../../static/core/dom.js";
export { attempt, notice, notify, Refusal } from "../../static/core/notices.js";
export { explain as wordedForPlayers } from "../../static/core/refusal.js";
export { thisTab } from "../../static/core/storage.js";
export { figure, moment, named, signed, switchLanguage } from "../../static/core/text.js";

// What a game's table may import, as "../../kit.js". docs/own-tables.md describes it.
export { post } from "./core/api.js";
export { h, redraw } from "./core/dom.js";
export { attempt, Latest } from "./core/notices.js";
export { request } from "./core/socket.js";
export { phrases, signed } from "./core/text.js";
export { areCards, backs, card, cardsOf, fan } from "./parts/cards.js";
export { act, autoplay, Chosen, Hints, selectable } from "./parts/playing.js";
export { examples, list } from "./parts/rulebook.js";
export { fromBottom, plate, tag } from "./parts/seats.js";
export { settle } from "./parts/slips.js";
export { button, choices, dialog, points, primary } from "./parts/widgets.js";

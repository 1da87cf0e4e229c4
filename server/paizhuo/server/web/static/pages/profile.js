import { loadBlocks } from "../core/blocks.js";
import { h } from "../core/dom.js";
import { Latest } from "../core/notices.js";
import { send } from "../core/player.js";
import { conductButtons } from "../parts/conduct.js";
import { gameRecords, nameplate } from "../parts/record.js";
import { answered } from "../parts/widgets.js";

const record = new Latest();

export function enter(id) {
  loadBlocks();
  record.clear();
  record.ask(send("GET", `players/${id || 0}/record`));
}

export const view = () =>
  h(
    "section.panel.stack.narrow.profile",
    answered(record, (person) => [nameplate(person, conductButtons(person)), gameRecords(person)]),
  );

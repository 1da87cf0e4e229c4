// What operators have done.
import { h, moment } from "./shared.js";
import { known, t } from "./text.js";
import { heading, paged, playerLink, table, words } from "./widgets.js";

const detail = ([name, value]) =>
  h("span", h("small", name), " ", words(typeof value === "string" ? value : JSON.stringify(value)));

// The key that the console makes up for a grant tells a reader nothing.
const tells = ([name, value]) => value !== "" && !(name === "key" && value.startsWith("console-"));

const COLUMNS = {
  when: ({ time }) => moment(time),
  action: ({ action }) => known(action) ?? action,
  player: (entry) => entry.user_id > 0 && playerLink(entry),
  address: ({ address }) => address,
  detail: (entry) => h(".row.wrap", Object.entries(entry.detail).filter(tells).map(detail)),
};

export const log = () => [heading(t("log")), h(".panel.stack.tight", logOf({}))];

export const logOf = (query) =>
  paged("log", query, "entries", (items) => table(items, COLUMNS, ({ id }) => id), { live: true });

// Spoiling a client's connection.
import { answer } from "./answers.js";
import { send } from "./api.js";
import { ask, change } from "./changes.js";
import { h } from "./shared.js";
import { t } from "./text.js";
import { traffic } from "./traffic.js";
import { button, field, input, playerLink, table, tag } from "./widgets.js";

const COLUMNS = {
  player: (player) => (player.user_id ? playerLink(player) : t("everyone")),
  addedDelay: ({ ms }) => (ms ? tag(`${ms} ms`, "gold") : "–"),
  controls: (player) => h(".row.wrap.end", clientTools(player)),
};

/** Everyone, then each player who is connected or delayed. */
export function clientList() {
  const show = ({ delays }) => {
    const players = new Map([[0, { user_id: 0 }]]);
    for (const { user_id, name } of traffic.sockets.values())
      if (user_id) players.set(user_id, { user_id, name, online: true });
    for (const delay of delays) players.set(delay.user_id, { ...players.get(delay.user_id), ...delay });
    const sorted = [...players.values()].sort((one, other) => one.user_id - other.user_id);
    return h(
      ".clients",
      table(sorted, COLUMNS, ({ user_id }) => user_id),
    );
  };
  return answer("dev/delays", show, { live: true });
}

export function clientTools({ user_id, name, online, ms }) {
  const amount = { name: "ms", type: "number", min: 0, max: 10_000, required: true, initial: ms ?? 500 };
  const question = {
    verb: t("set_delay"),
    subject: user_id ? name : t("everyone"),
    about: t("delayAbout"),
    fields: field(t("milliseconds"), input(amount)),
    work: (fields) => send("PUT", `dev/players/${user_id}/delay`, { ms: Number(fields.ms) }),
  };
  return [
    button(t("set_delay"), () => ask(question)),
    online && button(t("cut_socket"), () => change(send("POST", `dev/players/${user_id}/cut`, {}))),
  ];
}

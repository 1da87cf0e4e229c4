// What an operator can do to a player.
import { send } from "./api.js";
import { ask } from "./changes.js";
import { figure } from "./shared.js";
import { t } from "./text.js";
import { button, field, input, select } from "./widgets.js";

const LENGTHS = { hour: 3600, day: 86_400, week: 604_800, month: 2_592_000, forEver: 0 };

const reason = () => field(t("reason"), input({ name: "reason", required: true }));

export const measures = (player) => [
  button(t("grant"), () => grant(player)),
  button(t("rename"), () => rename(player)),
  player.muted ? lifting(player, "mute") : imposing(player, "mute"),
  player.banned ? lifting(player, "ban") : imposing(player, "ban"),
];

function grant({ user_id, name }) {
  // One key for as long as the dialog is open. randomUUID would need HTTPS.
  const key = `console-${crypto.getRandomValues(new Uint32Array(4)).join("-")}`;
  ask({
    verb: t("grant"),
    subject: name,
    about: t("grantAbout"),
    fields: [field(t("amount"), input({ name: "amount", type: "number", required: true })), reason()],
    async work({ amount, reason }) {
      const body = { amount: Number(amount), reason, key };
      const { granted, coins } = await send("POST", `players/${user_id}/grants`, body);
      return t(granted ? "granted" : "grantedBefore", figure(coins));
    },
  });
}

function rename({ user_id, name }) {
  ask({
    verb: t("rename"),
    subject: name,
    about: t("renameAbout"),
    fields: field(t("name"), input({ name: "name", required: true, initial: name })),
    work: (fields) => send("PATCH", `players/${user_id}`, fields),
  });
}

function imposing({ user_id, name }, kind) {
  const lengths = Object.entries(LENGTHS).map(([label, seconds]) => [seconds, t(label)]);
  const question = {
    verb: t(kind),
    subject: name,
    about: t(`${kind}About`),
    harmful: true,
    fields: [reason(), field(t("length"), select(lengths, { name: "seconds" }))],
    work: ({ reason, seconds }) => send("PUT", `players/${user_id}/${kind}`, { reason, seconds: +seconds }),
  };
  return button(t(kind), () => ask(question), { class: { risky: true } });
}

function lifting({ user_id, name }, kind) {
  const verb = t(`un${kind}`);
  const work = () => send("DELETE", `players/${user_id}/${kind}`);
  return button(verb, () => ask({ verb, subject: name, work }));
}

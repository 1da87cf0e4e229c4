// Reporting and blocking other players.
import { blocks, isBlocked, loadBlocks, setBlocked } from "../core/blocks.js";
import { h } from "../core/dom.js";
import { attempt, Latest, notify } from "../core/notices.js";
import { onParting, player, send } from "../core/player.js";
import { t } from "../core/text.js";
import { answered, button, dialog, field, form, nameOf, problem } from "./widgets.js";

const outcome = new Latest();
let reported = null; // {user_id, name, match}

const isOther = ({ user_id, bot }) =>
  Boolean(player.profile) && user_id > 0 && !bot && user_id !== player.profile.user_id;

/** There are none for oneself, a bot or an empty seat. */
export function conductButtons(person, match = 0) {
  const report = () => {
    reported = { user_id: person.user_id, name: person.name, match };
    outcome.clear();
  };
  return isOther(person) && h("span.conduct", button(t("report"), report), blockButton(person));
}

export function otherPlayers(seats, match) {
  const others = seats.filter(isOther);
  return (
    others.length > 0 &&
    h(
      "section.panel.others",
      { "aria-label": t("otherPlayers"), created: loadBlocks },
      others.map((seat) => row(seat, conductButtons(seat, match))),
    )
  );
}

export const blockList = () =>
  h(
    "section.panel.stack.tight.blocked",
    { created: loadBlocks },
    h("h2", t("blockedPlayers")),
    answered(blocks, (list) =>
      list.blocks.length
        ? list.blocks.map((person) => row(person, blockButton(person)))
        : h("p.quiet", t("nobodyBlocked")),
    ),
  );

export function reportDialog() {
  if (!reported) return null;
  const { user_id, match } = reported;
  const close = () => (reported = null);
  const file = async ({ reason }) => {
    await send("POST", "reports", { user_id, reason, match });
    close();
    notify(t("reportSent"));
  };
  return dialog(
    t("reportPlayer"),
    close,
    h("p", h("b", nameOf(reported))),
    form(
      ".stack",
      (fields) => outcome.ask(file(fields)),
      field(t("reportReason"), {
        name: "reason",
        required: true,
        pattern: ".*\\S.*",
        maxlength: 500,
        autocomplete: "off",
      }),
      h("p.quiet", t("reportHolds")),
      problem(outcome),
      h(".row", h("button.primary", t("sendReport")), button(t("cancel"), close)),
    ),
  );
}

const row = (person, buttons) => h(".row", { key: person.user_id }, h("span.grow", nameOf(person)), buttons);

function blockButton(person) {
  const wanted = !isBlocked(person);
  const done = () => notify(t(wanted ? "nowBlocked" : "nowUnblocked", person.name));
  return button(t(wanted ? "block" : "unblock"), () => attempt(setBlocked(person, wanted).then(done)));
}

onParting(() => (reported = null));

// The development server's tools.
import { answer } from "./answers.js";
import { send, session } from "./api.js";
import { change } from "./changes.js";
import { clientList } from "./clients.js";
import { dealsOf } from "./deals.js";
import { roomList } from "./rooms.js";
import { h, Refusal, titleOf } from "./shared.js";
import { either, explain, t } from "./text.js";
import { button, field, form, heading, panel, select, tag, toggle } from "./widgets.js";

const deal = { game: "", hands: [], setup: "{}", refusal: null };

export const tools = () => [
  heading(t("tools")),
  h(".columns", panel(t("nextDeal"), dealForm(), waitingDeals()), panel(t("clients"), clientList())),
  panel(t("rooms"), roomList("")),
];

const pathOf = (game) => `dev/deals/${encodeURIComponent(game)}`;

function dealForm() {
  const { games, deals } = session.server;
  if (!games.includes(deal.game)) deal.game = deals[0] ?? games[0];
  const byHands = deals.includes(deal.game);
  const choose = ({ target }) => Object.assign(deal, { game: target.value, hands: [], refusal: null });
  const options = games.map((game) => [game, titleOf(game)]);
  function submit() {
    deal.refusal = null;
    change(setDeal(byHands), (refusal) => (deal.refusal = refusal));
  }
  return form(
    ".stack.tight",
    submit,
    field(t("game"), select(options, { value: deal.game, oninput: choose })),
    byHands ? handFields() : setupField(),
    deal.refusal && h("p.problem", { role: "alert" }, explain(deal.refusal)),
    h(".row", h("button.primary", t("set_deal"))),
  );
}

function handFields() {
  const { about, seats, piles, deals } = dealsOf(deal.game);
  const offer = ({ label, hands }) => toggle(either(label), hands === deal.hands, () => (deal.hands = hands));
  const hand = (label, place) => {
    const oninput = ({ target }) => (deal.hands = Object.assign([...deal.hands], { [place]: target.value }));
    const attributes = {
      value: deal.hands[place] ?? "",
      oninput,
      spellcheck: "false",
      autocapitalize: "off",
    };
    return field(label, h("input.cards", attributes));
  };
  const labels = [...Array.from({ length: seats }, (_, seat) => t("seat", seat)), ...piles.map(either)];
  return [
    h(".choices", { role: "group", "aria-label": t("presets") }, Object.values(deals).map(offer)),
    h(".hands", labels.map(hand)),
    h("small", either(about), " ", t("handsAbout")),
  ];
}

function setupField() {
  const oninput = ({ target }) => (deal.setup = target.value);
  return field(t("setup"), h("textarea.cards", { value: deal.setup, oninput, rows: 5, spellcheck: "false" }));
}

async function setDeal(byHands) {
  const hands = Array.from(deal.hands, (hand = "") => hand.trim());
  hands.length = hands.findLastIndex(Boolean) + 1; // a table may have fewer seats
  return send("PUT", pathOf(deal.game), byHands ? { hands } : { setup: readSetup() });
}

function readSetup() {
  try {
    return JSON.parse(deal.setup);
  } catch ({ message }) {
    throw new Refusal({ code: "malformed", message });
  }
}

function waitingDeals() {
  const row = (game) =>
    h(
      ".row.waiting",
      { key: game },
      h("span.grow", tag(titleOf(game), "gold"), " ", t("dealWaits")),
      button(t("cancel"), () => change(send("DELETE", pathOf(game)))),
    );
  return answer("dev/deals", ({ deals }) => deals.map(row), { live: true });
}

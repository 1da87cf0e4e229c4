// The horse and the banker, which are shown at every stage of a round.
import { card, h, tag } from "../../kit.js";
import { t } from "./words.js";

export const bankerTag = ({ banker }, seat) => seat === banker && tag(t("banker"), "gold");

export const horseOf = ({ horse }) => horse && h(".horse", t("horse"), card(horse, null, true));

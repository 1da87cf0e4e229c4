// Words for the reasons of this game's errors, which may mention their values.
export { named } from "./words.js";

export default {
  foul: [
    "Foul: {higher:row} ({higher_category:category}) beats {lower:row} ({lower_category:category}).",
    "倒水了：{higher:row}（{higher_category:category}）大于{lower:row}（{lower_category:category}）。",
  ],
  no_special: ["These cards make no special hand to claim.", "这手牌不是特殊牌型，不能报道。"],
  not_three_rows: ["Give three rows: front, middle and back.", "请分成前、中、后三墩。"],
  too_few_suits: [
    "For {seats} seats, the extra suits must be at least {extra_suits}.",
    "{seats} 人玩至少要加 {extra_suits} 色。",
  ],
};

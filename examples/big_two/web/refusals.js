// Words for the reasons of this game's RuleErrors, which may mention their values.
export default {
  may_not_pass: ["You lead, so you cannot pass.", "轮到你先出，不能不出。"],
  not_a_play: [
    "Play a single, a pair, a triple or a five-card hand.",
    "只能出单张、对子、三条或五张的牌型。",
  ],
  lowest_first: ["The first play must hold {card:cards}.", "首手须带{card:cards}。"],
  does_not_beat: ["That does not beat {last:cards}.", "这手牌压不过{last:cards}。"],
};

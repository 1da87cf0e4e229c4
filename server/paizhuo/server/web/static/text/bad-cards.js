// Cards and poker ranges that the server refuses, and how a refusal says a card.
export default {
  "error.unknown_card": ["“{text}” is not a card.", "“{text}”不是一张牌。"],
  "error.which_joker": [
    "Say which joker: BJ for the black one, or RJ for the red.",
    "请写明是小王还是大王。",
  ],
  "error.mixed_suit_order": [
    "In “{text}”, put each suit on the same side of its rank, or part the cards with spaces.",
    "“{text}”里的花色有的在前、有的在后，请统一写法，或用空格分开。",
  ],
  "error.text_too_long": [
    "That is too long: the limit is {longest:figure} characters.",
    "太长了，不能超过 {longest:figure} 个字符。",
  ],
  "error.repeated_card": ["{card:cards} is there twice.", "{card:cards}重复了。"],
  "error.third_copy": ["The deck has only two of {card:cards}.", "这副牌里只有两张{card:cards}。"],
  "error.no_jokers": ["These rules have no jokers.", "这种玩法没有大小王。"],
  "error.wrong_count": ["That takes {wanted} cards, not {count}.", "需要 {wanted} 张牌，现在是 {count} 张。"],
  "error.too_few_cards": [
    "That takes at least {fewest} cards, not {count}.",
    "至少需要 {fewest} 张牌，现在是 {count} 张。",
  ],
  "error.too_many_cards": [
    "That takes at most {most} cards, not {count}.",
    "最多只能有 {most} 张牌，现在是 {count} 张。",
  ],
  "error.not_held": ["The hand does not hold {cards:cards}.", "手里没有{cards:cards}。"],

  "error.unknown_term": [
    "“{text}” is no hand or range. Write one like AsKs, QQ+, A2s+ or 55-88.",
    "“{text}”不是手牌或范围，请写成 AsKs、QQ+、A2s+ 或 55-88 这样。",
  ],
  "error.bad_hand_size": [
    "A hand has 2 cards, or 4 to 6 in Omaha, not {count}.",
    "一手牌是 2 张（奥马哈为 4 到 6 张），不能是 {count} 张。",
  ],
  "error.bad_weight": [
    "A weight is from 0 to 1, or from 0% to 100%, not “{text}”.",
    "权重应在 0 到 1（或 0% 到 100%）之间，不能是“{text}”。",
  ],
  "error.suited_pair": [
    "There is no “{text}”, since a pair cannot be of one suit.",
    "“{text}”不存在，对子不可能同花色。",
  ],
  "error.unlike_ends": [
    "The ends of “{text}” must be alike, as in A2s-A5s, 55-88 or T9s-54s.",
    "“{text}”的两端须是同一类牌，如 A2s-A5s、55-88 或 T9s-54s。",
  ],
  "error.ambiguous_s": [
    "The last s of “{text}” is unclear. End with ss or ds for suited hands, or put the spade first.",
    "“{text}”末尾的 s 有歧义：表示同花请用 ss 或 ds，表示黑桃请把它写在前面。",
  ],
  "error.no_hand_fits": ["No hand fits “{text}”.", "没有符合“{text}”的手牌。"],
  "error.empty_range": ["Give a hand or a range.", "请填写手牌或范围。"],
  "error.mixed_sizes": [
    "Hands of {smallest} and of {largest} cards cannot be mixed.",
    "{smallest} 张和 {largest} 张的手牌不能混用。",
  ],
  "error.not_in_short_deck": [
    "The short deck has no {card:cards}: it starts at 6.",
    "短牌从 6 起，没有{card:cards}。",
  ],
  "error.too_many_combinations": [
    "A range may hold at most {most:figure} hands.",
    "一个范围最多包含 {most:figure} 手牌。",
  ],
  "error.ranges_too_wide": [
    "The ranges together may hold at most {most:figure} hands.",
    "所有范围加起来最多包含 {most:figure} 手牌。",
  ],
  "error.deck_too_small": [
    "That needs {needed} cards, and the deck has {deck}.",
    "一共需要 {needed} 张牌，但这副牌只有 {deck} 张。",
  ],
  "error.range_blocked": [
    "The other cards leave no hand in this range.",
    "去掉其他已知的牌后，这个范围里没有可用的手牌。",
  ],
  "error.ranges_collide": [
    "These ranges share so many cards that they cannot all be dealt.",
    "这些范围互相冲突，无法同时发出。",
  ],
  "error.too_hard_to_deal": [
    "These ranges share so many cards that the server has no time to deal them.",
    "这些范围重叠太多，服务器来不及算完。",
  ],

  // Which cards are meant.
  "place.player": ["Player {0}: ", "玩家 {0}："],
  "place.board": ["Board: ", "公共牌："],
  "place.dead": ["Dead cards: ", "死牌："],
  "place.front": ["Front: ", "前墩："],
  "place.middle": ["Middle: ", "中墩："],
  "place.back": ["Back: ", "后墩："],

  "said.spades": ["{0}♠", "黑桃{0}"],
  "said.hearts": ["{0}♥", "红桃{0}"],
  "said.clubs": ["{0}♣", "梅花{0}"],
  "said.diamonds": ["{0}♦", "方块{0}"],
  "said.T": ["10", "10"],
  "said.B": ["black joker", "小王"],
  "said.R": ["red joker", "大王"],
  "said.BR": ["the rocket", "王炸"],
};

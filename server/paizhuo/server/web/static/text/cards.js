export default {
  // Cards
  card: ["{0} of {1}", "{1}{0}"],
  "card.BJ": ["Black joker", "小王"],
  "card.RJ": ["Red joker", "大王"],
  "suit.spades": ["spades", "黑桃"],
  "suit.hearts": ["hearts", "红桃"],
  "suit.clubs": ["clubs", "梅花"],
  "suit.diamonds": ["diamonds", "方块"],
  yourHand: ["Your hand", "你的手牌"],
  handKeys: ["← → move · Space chooses", "← → 移动 · 空格选牌"],

  // Any card game
  pass: ["Pass", "不出"],
  hint: ["Hint", "提示"],
  play: ["Play", "出牌"],
  cardCount: ["{0} left", "{0} 张"],
  "category.high_card": ["High card", "散牌"],
  "category.pair": ["Pair", "对子"],
  "category.two_pair": ["Two pair", "两对"],
  "category.consecutive_pairs": ["Linked pairs", "连对"],
  "category.trips": ["Trips", "三条"],
  "category.straight": ["Straight", "顺子"],
  "category.flush": ["Flush", "同花"],
  "category.full_house": ["Full house", "葫芦"],
  "category.quads": ["Quads", "炸弹"],
  "category.straight_flush": ["Straight flush", "同花顺"],
  "category.five_of_a_kind": ["Five of a kind", "五同"],
};

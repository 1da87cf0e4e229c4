import { phrases } from "../../kit.js";

export const { t, named } = phrases({
  opening: ["Open with your lowest card", "首手须带最小的牌"],
  lead: ["Lead anything", "请任意出牌"],
  cannotBeat: ["Pass: nothing beats it", "要不起"],
  winner: ["Winner", "赢家"],
  "kind.single": ["Single", "单张"],
  "kind.pair": ["Pair", "对子"],
  "kind.triple": ["Triple", "三条"],
  "kind.straight": ["Straight", "顺子"],
  "kind.flush": ["Flush", "同花"],
  "kind.full_house": ["Full house", "葫芦"],
  "kind.four": ["Four with one", "四带一"],
  "kind.straight_flush": ["Straight flush", "同花顺"],
  wentOut: [" went out first, and wins what the others pay.", " 先出完了牌，赢得其他人输的分。"],
  cardsLeft: ["{0} left × {1}", "剩 {0} 张 × {1}"],
  aim: [
    "Be the first to play out your 13 cards. The lowest card dealt must be in the first play.",
    "抢先出完自己的十三张牌。拿到最小牌的人先出，首手须带这张牌。",
  ],
  following: [
    "In turn, pass or beat the last play with as many cards. When all the others pass, you lead anything.",
    "轮流用同样张数、更大的牌压过上一手，或者不出。其他人都不出，你就任意出。",
  ],
  order: ["Cards rise by rank, and then by suit:", "先比点数，再比花色，从小到大："],
  plays: [
    "Play a single, a pair, a triple, or five cards. From low to high:",
    "可出单张、对子、三条或五张。五张牌型从小到大：",
  ],
  "straights.twos_high": [
    "2-3-4-5-6 and then A-2-3-4-5 are the highest straights.",
    "A2345 是最大的顺子，23456 其次。",
  ],
  "straights.twos_low": [
    "A-2-3-4-5 and then 2-3-4-5-6 are the lowest straights.",
    "A2345 是最小的顺子，23456 其次。",
  ],
  flushByRank: ["Flushes compare by their top card.", "同花比最大的一张牌。"],
  flushBySuit: ["Flushes compare by suit, and then by their top card.", "同花先比花色，再比最大的一张牌。"],
  paying: [
    "Each loser pays the winner 1 for each card left; 2 each for 10 to 12 cards, and 3 each for all 13.",
    "输家按剩牌付分给赢家：每张 1 分；剩 10 到 12 张每张 2 分；13 张全剩每张 3 分。",
  ],
});

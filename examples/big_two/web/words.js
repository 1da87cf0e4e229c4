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
});

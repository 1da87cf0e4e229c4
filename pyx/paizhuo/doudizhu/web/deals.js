// Deals that are worth seeing in a client, for the development console.

export const about = [
  "Ranks are 3456789TJQKA2, and B and R for the jokers. Seat 0 bids first.",
  "点数写作 3456789TJQKA2，B 是小王，R 是大王。座位 0 先叫分。",
];

export const seats = 3;

export const piles = [["Kitty", "底牌"]];

export const deals = {
  rocket: { label: ["Rocket and two bombs", "王炸加两个炸弹"], hands: ["BR2222AAAA"] },
  bombs: { label: ["Bombs all round", "三家都有炸弹"], hands: ["BR3333", "7777KKKK", "99992222"] },
  airplane: { label: ["Airplane with wings", "飞机带翅膀"], hands: ["333444555666789TJ", "", "", "QKA"] },
  longestRun: { label: ["Run from 3 to A", "3 到 A 的顺子"], hands: ["3456789TJQKA"] },
  spring: { label: ["Spring", "春天"], hands: ["3456789TJQKA222BR", "", "", "2AA"] },
};

// Deals that are worth seeing in a client, for the development console. Each is no higher special.

export const about = ["Write cards as As Kh Td 2c.", "牌写作 As Kh Td 2c。"];

export const seats = 8;

export const deals = {
  suited_dragon: { label: ["Suited dragon", "至尊清龙"], hands: ["2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As"] },
  dragon: { label: ["Dragon", "一条龙"], hands: ["2s 3h 4d 5c 6s 7h 8d 9c Ts Jh Qd Kc As"] },
  twelve_royals: { label: ["Twelve royals", "十二皇族"], hands: ["Js Jh Jd Qs Qh Qc Ks Kd Kc Ah Ad Ac 5s"] },
  three_straight_flushes: {
    label: ["Three straight flushes", "三同花顺"],
    hands: ["2c 3c 4c 4h 5h 6h 7h 8h 9s Ts Js Qs Ks"],
  },
  three_quads: { label: ["Three quads", "三分天下"], hands: ["3s 3h 3d 3c 8s 8h 8d 8c Ks Kh Kd Kc 5s"] },
  all_high: { label: ["All high", "全大"], hands: ["8s 8h 9d 9c Ts Th Jd Qc Qs Kh Kd Kc As"] },
  all_low: { label: ["All low", "全小"], hands: ["2s 2h 3d 3c 4s 4h 5d 6c 6s 7h 7d 7c 8s"] },
  one_colour: { label: ["One colour", "凑一色"], hands: ["2h 4h 5h 7h 9h Jh Kh 2d 3d 7d 8d Qd Ad"] },
  two_full_houses: {
    label: ["Two full houses", "双怪冲三"],
    hands: ["3s 3h 3d 9s 9h 9c 5d 5c Js Jh Kd Kc As"],
  },
  four_trips: { label: ["Four trips", "四套三条"], hands: ["2s 2h 2d 6s 6h 6c Ts Td Tc Kh Kd Kc 4s"] },
  five_pairs_and_trips: {
    label: ["Five pairs and trips", "五对三条"],
    hands: ["2s 2h 4d 4c 7s 7h 9d 9c Js Jh Ad Ac As"],
  },
  six_pairs: { label: ["Six pairs", "六对半"], hands: ["2s 2h 4d 4c 7s 7h 9d 9c Js Jh Kd Kc As"] },
  three_straights: {
    label: ["Three straights", "三顺子"],
    hands: ["2s 3h 4d 4c 5s 6h 7d 8c 9s Th Jd Qc Ks"],
  },
  three_flushes: { label: ["Three flushes", "三同花"], hands: ["2c 7c Kc 2h 5h 7h 9h Qh 3s 5s 9s Js As"] },
  bonusRows: {
    label: ["Quads and a straight flush", "炸弹加同花顺"],
    hands: ["2h 2d Kc 4s 4h 4d 4c 7h 9s Ts Js Qs Ks"],
  },
};

// Deals that are worth seeing in a client. Hands are by seat, and Dou Dizhu's fourth is the kitty.
// Thirteen Water's are named as the rules name them, and are each no higher special hand.

export const PRESETS = {
  doudizhu: {
    rocket: ["BR2222AAAA"],
    bombs: ["BR3333", "7777KKKK", "99992222"],
    airplane: ["333444555666789TJ", "", "", "QKA"],
    longestRun: ["3456789TJQKA"],
    spring: ["3456789TJQKA222BR", "", "", "2AA"],
  },
  thirteen: {
    suited_dragon: ["2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As"],
    dragon: ["2s 3h 4d 5c 6s 7h 8d 9c Ts Jh Qd Kc As"],
    twelve_royals: ["Js Jh Jd Qs Qh Qc Ks Kd Kc Ah Ad Ac 5s"],
    three_straight_flushes: ["2c 3c 4c 4h 5h 6h 7h 8h 9s Ts Js Qs Ks"],
    three_quads: ["3s 3h 3d 3c 8s 8h 8d 8c Ks Kh Kd Kc 5s"],
    all_high: ["8s 8h 9d 9c Ts Th Jd Qc Qs Kh Kd Kc As"],
    all_low: ["2s 2h 3d 3c 4s 4h 5d 6c 6s 7h 7d 7c 8s"],
    one_colour: ["2h 4h 5h 7h 9h Jh Kh 2d 3d 7d 8d Qd Ad"],
    two_full_houses: ["3s 3h 3d 9s 9h 9c 5d 5c Js Jh Kd Kc As"],
    four_trips: ["2s 2h 2d 6s 6h 6c Ts Td Tc Kh Kd Kc 4s"],
    five_pairs_and_trips: ["2s 2h 4d 4c 7s 7h 9d 9c Js Jh Ad Ac As"],
    six_pairs: ["2s 2h 4d 4c 7s 7h 9d 9c Js Jh Kd Kc As"],
    three_straights: ["2s 3h 4d 4c 5s 6h 7d 8c 9s Th Jd Qc Ks"],
    three_flushes: ["2c 7c Kc 2h 5h 7h 9h Qh 3s 5s 9s Js As"],
    bonusRows: ["2h 2d Kc 4s 4h 4d 4c 7h 9s Ts Js Qs Ks"],
  },
};

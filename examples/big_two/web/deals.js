export const about = ["Write cards as 3d Th 2s.", "牌写作 3d Th 2s。"];
export const deals = {
  sweep: { label: ["Out in three plays", "三手出完"], hands: ["3d 3c 3h 2d 2c 2h 2s 4d As Ks Qs Js Ts"] },
};

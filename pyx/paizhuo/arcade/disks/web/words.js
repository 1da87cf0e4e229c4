import { phrases } from "../../kit.js";

export const { t, named } = phrases({
  range: ["Shooting range", "靶场"],
  round: ["Round", "轮次"],
  roundNumber: ["Round {0}", "第 {0} 轮"],
  hits: ["Hit", "击中"],
  lost: ["Lost", "漏掉"],
  toThrow: ["To come", "剩余"],
  flight: ["Flight model", "飞行模式"],
  "flight.kinematic": ["Straight", "直线"],
  "flight.physics": ["Gravity and drag", "重力与阻力"],
  disksHelp: [
    "Tap a disk, or aim with the arrow keys and fire with Space.",
    "点击飞碟，或用方向键瞄准、空格射击。",
  ],
});

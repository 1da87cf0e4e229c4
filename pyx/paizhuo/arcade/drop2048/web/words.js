import { phrases } from "../../kit.js";

export const { t, named } = phrases({
  difficulty: ["Difficulty", "难度"],
  time: ["Time", "时间"],
  nextBlock: ["Next", "下一个"],
  obstacle: ["Obstacle", "障碍块"],
  moveLeft: ["Left", "左移"],
  moveRight: ["Right", "右移"],
  drop: ["Drop", "落下"],
  paused: ["Paused", "已暂停"],
  resume: ["Resume", "继续"],
  dropHelp: ["Click a column, or use the arrow keys. P pauses.", "点击一列，或使用方向键。按 P 暂停。"],
});

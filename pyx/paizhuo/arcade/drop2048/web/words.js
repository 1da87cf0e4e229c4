import { phrases } from "../../kit.js";

export const { t, named } = phrases({
  difficulty: ["Difficulty", "难度"],
  time: ["Time", "时间"],
  nextBlock: ["Next", "下一个"],
  obstacle: ["Obstacle", "障碍块"],
  moveLeft: ["Left", "左移"],
  moveRight: ["Right", "右移"],
  drop: ["Drop", "落下"],
  dropInColumn: ["Drop in column {0}", "落在第 {0} 列"],
  dropHelp: ["Click a column, or use the arrow keys. P pauses.", "点击一列，或使用方向键。按 P 暂停。"],

  // A result
  "ending.full": [
    "The middle column was full, so the next block had no room.",
    "中间一列已满，新方块放不下了。",
  ],
  playedAndMerged: ["In {0}, merges made these numbers:", "用时 {0}，合出了这些数字："],
  playedUnmerged: ["In {0}, nothing was merged.", "用时 {0}，没有合并过方块。"],

  // The rules
  aim: [
    "Blocks fall from the top of the middle column. When it is full, the game ends.",
    "方块从中间一列的顶端落下。这一列堆满，游戏就结束。",
  ],
  mergingTitle: ["Merging", "合并"],
  merging: [
    "A block that lands takes in its equals to the left, to the right and below, and doubles for each.",
    "方块落地后，会吸收左、右、下方相同的数字，每吸收一个就翻一倍。",
  ],
  scoring: [
    "The new number is added to your score. Blocks fall into the gaps, and may merge again.",
    "合出的数字计入得分。上方的方块落入空位后，还能继续合并。",
  ],
  levelTitle: ["Difficulty {0}", "难度 {0}"],
  "deals.1": ["Every block is a 2.", "只会出现 2。"],
  "deals.2": ["Blocks are 2s and 4s.", "会出现 2 和 4。"],
  "deals.3": ["Blocks are 2s, 4s and 8s.", "会出现 2、4 和 8。"],
  obstacles: [
    "About one in 16 is an obstacle, which never merges.",
    "大约每 16 个中有一个障碍块，它不能合并。",
  ],
  faster: ["The higher your score, the faster they fall.", "得分越高，落得越快。"],
  tapping: [
    "Tap a column to drop the block there. It cannot pass a column that is as high as it is.",
    "点击一列，方块就落在那里。方块过不了和它一样高的列。",
  ],
  dropKeys: [
    "Or use ← and → to move and ↓ to drop, or A, D and S.",
    "也可以用 ← → 移动、↓ 落下，或用 A、D、S。",
  ],
});

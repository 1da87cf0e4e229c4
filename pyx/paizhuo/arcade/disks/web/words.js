import { phrases } from "../../kit.js";

export const { t, named } = phrases({
  range: ["Shooting range", "靶场"],
  round: ["Round", "轮次"],
  roundNumber: ["Round {0}", "第 {0} 轮"],
  getReady: ["Ready… {0}", "准备… {0}"],
  hits: ["Hit", "击中"],
  lost: ["Lost", "漏掉"],
  toThrow: ["To come", "剩余"],
  flight: ["Flight model", "飞行模式"],
  "flight.kinematic": ["Straight", "直线"],
  "flight.physics": ["Gravity", "重力"],
  disksHelp: [
    "Tap a disk, or aim with the arrow keys and fire with Space.",
    "点击飞碟，或用方向键瞄准、空格射击。",
  ],
  newCourses: [
    "After a pause, the disks in the air come back on new courses, with the same time left.",
    "暂停后，空中的飞碟会换一条路线出现，剩余时间不变。",
  ],
  tooSlow: [
    "Your connection is too slow for this game: it takes {0} ms, and a shot must arrive within {1}.",
    "网络太慢：延迟 {0} 毫秒，而射击须在 {1} 毫秒内送到。",
  ],

  // A result, and a replay
  "ending.cleared": ["Every disk was hit: a perfect game.", "所有飞碟全部击中，满分！"],
  lostOne: ["A disk got away in round {0}, so it was the last.", "第 {0} 轮漏掉了一个飞碟，游戏到此结束。"],
  lostSome: [
    "{1} disks got away in round {0}, so it was the last.",
    "第 {0} 轮漏掉了 {1} 个飞碟，游戏到此结束。",
  ],
  hitsInRound: ["Hits in round {0}", "第 {0} 轮击中"],
  hitDisk: ["Hit disk {0}", "击中第 {0} 个飞碟"],
  missed: ["Shoot and miss", "没有打中"],
  wait: ["Wait", "等待"],

  // The rules
  roundsTitle: ["Rounds", "轮次"],
  throwing: [
    "Each of three rounds throws ten disks, one a second. They get smaller and faster.",
    "共三轮，每轮每秒抛出一个飞碟，共十个。越往后飞碟越小、越快。",
  ],
  scoring: [
    "A hit scores 1 in round 1, 2 in round 2 and 3 in round 3. A miss costs nothing.",
    "三轮中每击中一个分别得 1、2、3 分。打空不扣分。",
  ],
  losing: [
    "If a disk leaves the field unhit, that round is your last.",
    "只要有一个飞碟飞出靶场，这一轮打完游戏就结束。",
  ],
  choosingFlight: [
    "The disks still to come fly straight, or under gravity and drag, as you choose. They score the same.",
    "可以选择之后的飞碟是直线飞行，还是受重力和阻力影响，得分相同。",
  ],
  lagging: [
    "You can fire five times a second. A shot must reach the server within 0.4 s.",
    "每秒最多射击五次。射击须在 0.4 秒内送到服务器。",
  ],
});

// Words for the reasons of this game's RuleErrors, which may mention their values.
export default {
  out_of_reach: ["A high column is in the way.", "过不去：有一列太高了。"],
  already_landed: ["That block had already landed.", "那个方块已经落地了。"],
  slow_connection: [
    "Your connection is too slow, so that move was not played.",
    "网络太慢，这一步没有执行。",
  ],
  paused: ["The game is paused.", "游戏已暂停。"],
  unknown_action: ["“{action}” is not a move in this game.", "本游戏没有“{action}”这个操作。"],
};

// Words for the reasons of this game's RuleErrors, which may mention their values.
export default {
  slow_connection: [
    "Your connection is too slow: that shot took {ms} ms, and the limit is {most} ms.",
    "网络太慢：这一枪用了 {ms} 毫秒才送到，不能超过 {most} 毫秒。",
  ],
  shot_ahead: [
    "The server was {ms} ms behind, so that shot did not count.",
    "服务器慢了 {ms} 毫秒，这一枪不算。",
  ],
  reloading: ["Shots must be {ms} ms apart.", "两枪之间至少要隔 {ms} 毫秒。"],
  outside_field: ["Aim within the field.", "请瞄准靶场之内。"],
  paused: ["The game is paused.", "游戏已暂停。"],
  resuming: ["Wait for the countdown to end.", "请等倒计时结束。"],
  unknown_action: ["“{action}” is not a move in this game.", "本游戏没有“{action}”这个操作。"],
};

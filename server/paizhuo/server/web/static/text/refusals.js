export default {
  // By reason, or else by code. One that is not here is shown in the server's own words.
  "error.network": ["The server did not answer.", "服务器没有响应。"],
  "error.replaced": ["You are playing somewhere else.", "你已在别处登录。"],
  "error.bad_token": ["You have been signed out.", "登录已失效。"],
  "error.bad_login": ["Wrong name or password.", "用户名或密码错误。"],
  "error.bad_proof": ["That sign-in could not be verified. Try again.", "无法验证这次登录，请重试。"],
  "error.unknown_provider": [
    "This server does not offer that way to sign in.",
    "本服务器不支持这种登录方式。",
  ],
  "error.provider_down": [
    "That sign-in service is not answering. Try again later.",
    "登录服务暂时没有响应，请稍后再试。",
  ],
  "error.last_identity": [
    "That is your only way to sign in. Set a password first.",
    "这是你唯一的登录方式，请先设置密码。",
  ],
  "error.no_player": ["No player uses that account.", "没有玩家绑定这个账号。"],
  "error.no_room": ["There is no such room.", "没有这个房间。"],
  "error.room_full": ["That room is full.", "房间已满。"],
  "error.already_in_room": ["Leave your room or the queue first.", "请先离开当前房间或匹配队列。"],
  "error.not_in_room": ["You are in no room.", "你不在房间里。"],
  "error.too_many_rooms": ["Wait until the matches that you left have ended.", "请等你中途离开的对局结束。"],
  "error.server_full": ["The server is full.", "服务器已满。"],
  "error.already_playing": ["The match has started.", "对局已经开始。"],
  "error.not_playing": ["No match is running.", "对局尚未开始。"],
  "error.stale_turn": ["Too late: that turn is over.", "太晚了，这一回合已结束。"],
  "error.not_your_turn": ["It is not your turn.", "还没轮到你。"],
  "error.no_result": ["That match is unknown or not finished.", "对局不存在或尚未结束。"],
  "error.unknown_game": ["There is no such game.", "没有这个游戏。"],
  "error.rate_limited": ["Too fast. Wait a moment.", "操作太频繁，请稍候。"],
  "error.storage_down": ["The server could not store that. Try again.", "服务器未能保存，请重试。"],
  "error.room_moving": [
    "That room is moving to another server. Try again.",
    "房间正在迁移到另一台服务器，请重试。",
  ],
  "error.bad_name": ["That name is not allowed here. Choose another.", "不能使用这个名字，请换一个。"],
  "error.private_replay": [
    "Only those who played this match can see its replay.",
    "只有参与这局的玩家才能查看回放。",
  ],
  "error.replay_pruned": [
    "This match is too old: its replay is no longer kept.",
    "这局时间太久，回放已不再保留。",
  ],
  "error.timed_out": [
    "The server took too long, and nothing has changed. Try again.",
    "服务器处理超时，没有任何改动，请重试。",
  ],
  "error.internal": ["The server failed.", "服务器出错了。"],
  "error.banned": ["You are banned.", "你的账号已被封禁。"],
  "error.banned_until": ["You are banned until {until:time}.", "你的账号已被封禁至 {until:time}。"],
  "error.muted": ["You cannot chat.", "你已被禁言。"],
  "error.muted_until": ["You cannot chat until {until:time}.", "你已被禁言至 {until:time}。"],
  withReason: ["{0} Reason: {1}", "{0}原因：{1}"],
  "error.no_vote": ["The vote is over.", "投票已经结束。"],

  // Accounts
  "error.name_taken": ["That name is taken.", "该用户名已被使用。"],
  "error.name_too_alike": [
    "That name looks too much like another player's.",
    "该用户名与其他玩家的过于相似。",
  ],
  "error.old_password_needed": ["Give your current password too.", "请填写当前密码。"],
  "error.password_changed": ["The password has just been changed. Try again.", "密码刚被修改过，请重试。"],
  "error.identity_taken": ["That account is linked to another player.", "该账号已绑定其他玩家。"],
  "error.provider_linked": [
    "You have linked another account of that kind. Unlink it first.",
    "你已绑定同类的另一个账号，请先解绑。",
  ],
  "error.unknown_player": ["There is no such player.", "没有这位玩家。"],
  "error.no_record": ["There is no such player.", "没有这位玩家。"],
  "error.yourself": ["You cannot do that to yourself.", "不能对自己这样做。"],
  "error.too_many_blocks": [
    "You can block {most} players. Unblock one first.",
    "最多屏蔽 {most} 位玩家，请先取消屏蔽一位。",
  ],

  // Coins
  "error.below_tier": [
    "Those stakes need {minimum:figure} coins, and you have {coins:figure}.",
    "这个场次需要 {minimum:figure} 金币，你只有 {coins:figure}。",
  ],
  "error.above_tier": [
    "Those stakes are for up to {maximum:figure} coins, and you have {coins:figure}. Choose higher ones.",
    "这个场次限 {maximum:figure} 金币以内，你有 {coins:figure}，请选择更高的场次。",
  ],
  "error.cannot_pay": [
    "That takes {needed:figure} coins, and there are {coins:figure}.",
    "需要 {needed:figure} 金币，现在只有 {coins:figure}。",
  ],
  "error.purse_full": [
    "A player can have at most {most:figure} coins.",
    "每位玩家最多拥有 {most:figure} 金币。",
  ],
  "error.relief_not_needed": [
    "Relief is for those with fewer than {below:figure} coins.",
    "金币少于 {below:figure} 才能领取救济金。",
  ],
  "error.relief_in_match": ["Claim relief when your match has ended.", "对局结束后才能领取救济金。"],
  "error.reliefs_used": [
    "You have had today's relief. Try again {seconds:wait}.",
    "今天的救济金已领完，请{seconds:wait}再来。",
  ],

  // Options
  "error.unknown_option": ["This game has no option “{option}”.", "这个游戏没有“{option}”选项。"],
  "error.option_out_of_range": [
    "“{option:option}” must be a whole number from {lowest} to {highest}.",
    "“{option:option}”必须是 {lowest} 到 {highest} 的整数。",
  ],
  "error.option_not_offered": ["“{option:option}” has no such choice.", "“{option:option}”没有这一项。"],
  "error.unknown_preset": ["This game has no rules called “{preset}”.", "这个游戏没有“{preset}”玩法。"],
  "error.unknown_tier": ["There are no such stakes.", "没有这个场次。"],
  "error.options_in_queue": ["For rules of your own, open a private room.", "自定义规则请创建好友房。"],
  "error.tier_in_set": [
    "A set of rounds moves no coins, so it has no stakes.",
    "多局制不结算金币，不能选择场次。",
  ],
  "error.tier_without_coins": [
    "This game moves no coins, so it has no stakes.",
    "这个游戏不结算金币，不能选择场次。",
  ],
  "error.too_many_bots": ["This room can have at most {most} bots.", "这个房间最多只能有 {most} 个机器人。"],
  "error.bad_seat_count": ["A room has 1 to {most} seats.", "房间的座位数必须在 1 到 {most} 之间。"],
  "error.wild_needed": [
    "These rules have wild cards: choose their rank.",
    "这种玩法有癞子，请选择癞子的点数。",
  ],

  // Rooms
  "error.public_room": ["Bots can be added only in a private room.", "只有好友房才能添加机器人。"],
  "error.no_seat_for_bot": ["No seat is free.", "没有空座位了。"],
  "error.too_many_watchers": [
    "That room has all the spectators that it can hold.",
    "这个房间的观战人数已满。",
  ],
  "error.game_failed": ["The game failed, and its room is closed.", "游戏出错，房间已关闭。"],
  "error.no_drafts": ["This game takes no move in advance.", "这个游戏不能预先出牌。"],
  "error.match_too_long": [
    "This match is too long: the limit is {most:figure} steps.",
    "这局太长了，最多 {most:figure} 步。",
  ],
  "error.dissolve_off": ["This room's rules do not let it be dissolved.", "这个房间设置了不可解散。"],
  "error.host_only": [
    "Until the first deal, only the host can dissolve the room.",
    "开局前只有房主可以解散房间。",
  ],
  "error.set_ended": ["That set has ended.", "这场牌局已经结束。"],
  "error.too_soon": [
    "A vote has just failed. Ask again {seconds:wait}.",
    "刚有人拒绝解散，请{seconds:wait}再申请。",
  ],
  "error.lobby_busy": ["The lobby's chat is too busy. Wait a moment.", "大厅聊天太繁忙，请稍候。"],

  // Records
  "error.unknown_board": ["There is no such ranking.", "没有这个排行榜。"],
  "error.no_set_result": ["That set is unknown or not finished.", "这场牌局不存在或尚未结束。"],
  "error.no_frame": ["This replay has only {last} steps.", "这局回放只有 {last} 步。"],
  "error.advice_timed_out": ["The engine took too long to choose. Try again.", "引擎思考超时，请重试。"],

  // Saves and functions
  "error.no_save": ["Nothing is saved under that name.", "没有这个存档。"],
  "error.stale_version": ["That save has changed since it was read. Try again.", "存档已被修改，请重试。"],
  "error.read_only": ["Only the server can change that save.", "这个存档只能由服务器修改。"],
  "error.too_many_saves": ["There is no room for more saves.", "存档空间已满。"],
  "error.unknown_function": ["The server has no such function.", "服务器没有这个功能。"],
  "error.conflict": [
    "Something changed meanwhile, so nothing was done. Try again.",
    "数据刚发生变化，本次操作未生效，请重试。",
  ],

  // Connections
  "error.try_later": ["Too many tries. Try again {seconds:wait}.", "操作太频繁，请{seconds:wait}再试。"],
  "error.server_busy": ["The server is busy. Try again in a moment.", "服务器繁忙，请稍后再试。"],
  "error.no_route": ["The server has nothing at that address.", "服务器上没有这个地址。"],
  "error.wrong_method": ["That address does not take this kind of request.", "这个地址不接受这种请求。"],
  "error.forbidden_origin": [
    "The server does not allow connections from this page.",
    "服务器不允许从这个页面连接。",
  ],
  "error.hello_first": ["You are not connected yet. Try again.", "还没有连上服务器，请重试。"],
  "error.already_hello": ["You are already connected.", "已经连上服务器了。"],
  "error.wrong_node": ["That room is on another server. Try again.", "这个房间在另一台服务器上，请重试。"],
};

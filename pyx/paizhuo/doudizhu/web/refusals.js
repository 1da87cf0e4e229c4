// Words for the reasons of this game's errors, which may mention their values.
export default {
  not_a_move: ["{cards:cards} is not a move.", "{cards:cards}不成牌型。"],
  does_not_beat: ["{cards:cards} does not beat {last:cards}.", "{cards:cards}压不过{last:cards}。"],
  may_not_pass: ["You lead, so you cannot pass.", "轮到你先出，不能不出。"],
  no_cards: ["Choose the cards to play.", "请先选牌。"],
  wrong_phase: ["That cannot be done now.", "现在不能这样做。"],
  bad_bid: ["Bid {allowed:any}, or pass.", "只能叫 {allowed:any} 分，或者不叫。"],
  not_a_call: ["Choose one of the calls that are offered.", "请从现在可选的叫法中选一个。"],
  too_many_of_rank: [
    "Too many of {rank:cards}: a deck has {most}.",
    "{rank:cards}太多了，一副牌只有 {most} 张。",
  ],
  run_or_ends: [
    "“{text}” is unclear: write {run:cards}, or {ends:cards}.",
    "“{text}”有歧义，请写成{run:cards}，或{ends:cards}。",
  ],
  empty_hand: ["Give this hand some cards.", "请填写这一家的手牌。"],
  no_such_seat: ["No hand is in that seat.", "那个座位上没有手牌。"],
  follows_itself: ["Nobody follows their own move.", "不能接自己出的牌。"],
  bad_wild: ["The wild rank must be one from 3 up to 2.", "癞子必须是 3 到 2 中的一个点数。"],
};

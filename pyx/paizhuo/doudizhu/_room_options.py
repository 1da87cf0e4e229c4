"""The house rules as a room's options, with their words."""

from paizhuo.game import AnyOption, Choice, Label, Option, Preset, Switch

OPTIONS: dict[str, AnyOption] = {
    "bidding": Choice(
        {"points": Label("Bid 1 to 3", "叫分"), "grab": Label("Call and grab", "抢地主")},
        Label("Bidding", "叫地主方式"),
    ),
    "doubling": Choice(
        {
            "off": Label("No doubling", "不加倍"),
            "double": Label("Double", "可加倍"),
            "super": Label("Double or super double", "可超级加倍"),
        },
        Label("Doubling", "加倍"),
    ),
    "open_hand": Switch(label=Label("The landlord may show the hand", "可明牌")),
    "max_stake": Option(
        0, 0, 1_000_000, Label("Cap on the stake (0 for none)", "封顶（0 为不封顶）")
    ),
    "deal": Choice(
        {"shuffled": Label("Shuffled", "洗牌"), "clumped": Label("No shuffle", "不洗牌")},
        Label("Deal", "发牌"),
    ),
    "joker_kickers": Switch(label=Label("Both jokers may be kickers", "可带双王")),
    "quad_kickers": Switch(label=Label("Four of a rank may be kickers", "炸弹可拆作带牌")),
    "trio_kickers": Switch(label=Label("A trio beside the run may be kickers", "飞机可带相连三张")),
    "four_with_two": Choice(
        {
            "both": Label("Solos or pairs", "带两单或两对"),
            "solos": Label("Solos only", "只带两单"),
            "pairs": Label("Pairs only", "只带两对"),
            "off": Label("Not allowed", "不可带"),
        },
        Label("Four with two", "四带二"),
    ),
    "wild": Switch(label=Label("Wild cards", "癞子")),
    "wild_factors": Choice(
        {
            "2,2,2,2": Label("Every bomb ×2", "炸弹均 ×2"),
            "2,4,4,2": Label("Hard and pure bombs ×4", "硬炸、纯癞子炸 ×4"),
        },
        Label("Bombs with wild cards", "癞子玩法炸弹倍数"),
    ),
}

_GRAB = {"bidding": "grab", "doubling": "double", "open_hand": True}
PRESETS = {
    "classic": Preset({}, Label("Classic", "经典")),
    "grab": Preset(_GRAB, Label("Call and grab", "抢地主")),
    "wild": Preset(_GRAB | {"wild": True, "wild_factors": "2,4,4,2"}, Label("Wild cards", "癞子")),
}

"""The bodies and queries of /v1. The OpenAPI document is made from these."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from paizhuo.server.errors import Value
from paizhuo.server.wire.requests import OptionValue

Id = Annotated[int, Meta(ge=1, le=2**31 - 1)]
CardText = Annotated[str, Meta(max_length=400)]
Rules = Literal["fuzhou", "classic", ""]
PresetName = Annotated[str, Meta(max_length=64, description="One of the game's", examples=[""])]
HouseOptions = Annotated[
    dict[str, OptionValue], Meta(description="A room's, over the preset's", examples=[{}])
]


class Error(Struct):
    code: Annotated[str, Meta(description="The kind of refusal")]
    message: Annotated[str, Meta(description="In English, for developers")]
    reason: Annotated[str, Meta(description="Exactly why; the code, if there is no more to say")]
    values: Annotated[list[Value], Meta(description="What words for that reason may mention")]


class Nothing(Struct):
    pass


class TierInfo(Struct):
    name: Annotated[str, Meta(description="Empty for the one that is open to all")]
    base: Annotated[int, Meta(description="Coins a point")]
    minimum: int
    maximum: Annotated[int, Meta(description="0 for none")]


class TierList(Struct):
    tiers: list[TierInfo]
    private_coins: Annotated[bool, Meta(description="Whether private rooms move coins")]
    relief_below: int
    relief_coins: int


class RoomInfo(Struct):
    code: str
    game: str
    phase: str
    seats: int
    players: list[str]
    rating: int
    tier: str
    base: int
    preset: str


class RoomList(Struct):
    rooms: list[RoomInfo]


class Page(Struct):
    limit: Annotated[int, Meta(ge=1, le=100)] = 20


class BoardPage(Page, kw_only=True):
    board: Annotated[
        str, Meta(description="coins, or one of a game's boards", examples=["doudizhu"])
    ]


class Place(Struct):
    rank: int
    user_id: int
    name: str
    value: int


class Leaderboard(Struct):
    board: str
    places: list[Place]


class PlayerId(Struct):
    user_id: Id


class BestScore(Struct):
    board: str
    score: int


class GameRecord(Struct):
    """A game with boards has `bests`, and 0 for its wins, losses and rating."""

    game: str
    matches: int
    wins: Annotated[int, Meta(description="Matches with a score above 0")]
    losses: Annotated[int, Meta(description="Matches with a score below 0")]
    rating: int
    rated: Annotated[bool, Meta(description="Whether any of the matches was rated")]
    bests: list[BestScore]


class PlayerRecord(Struct):
    user_id: int
    name: str
    coins: int
    games: Annotated[list[GameRecord], Meta(description="Those that the player has played")]


class MatchPage(Page):
    before: Annotated[Id, Meta(description="List matches with a lower id than this")] = 2**31 - 1


class MatchSeat(Struct):
    user_id: int
    name: str
    bot: bool
    deserted: bool
    score: int
    coins: int
    rating: int
    fine: Annotated[int, Meta(description="How many of the coins lost were a fine")]
    reason: Annotated[str, Meta(description="How it was deserted: left, away or empty")]
    assisted: Annotated[bool, Meta(description="Hints or autoplay kept its score off the boards")]


class MatchInfo(Struct):
    match: int
    game: str
    rated: bool
    started_at: int
    ended_at: int
    seats: list[MatchSeat]
    tier: str
    base: int
    set: Annotated[int, Meta(description="The set that it was a round of, or 0")]
    round: Annotated[int, Meta(description="From 1, or 0 outside a set")]


class SetId(Struct):
    set: Id


class MatchList(Struct):
    matches: list[MatchInfo]


class ReplayPage(Struct):
    match: Id
    start: Annotated[int, Meta(ge=0, le=2**31 - 1, description="The first frame wanted")] = 0


class Frame(Struct):
    """The table after one step. The seat is -1 for the deal, and for the game's own clock."""

    time: Annotated[int, Meta(description="Milliseconds into the match")]
    seat: int
    action: str
    events: list[dict[str, Any]]
    view: dict[str, Any]
    hands: list[str]


class Replay(MatchInfo):
    frame_count: int
    frames: Annotated[list[Frame], Meta(description="Up to 1,000, from the start asked for")]


class FrameId(Struct):
    match: Id
    frame: Annotated[int, Meta(ge=0, le=2**31 - 1, description="Of the replay, from 0")]


class Advice(Struct):
    """For a frame that is nobody's move, the seat is -1 and both actions are empty."""

    frame: int
    seat: int
    played: str
    action: Annotated[str, Meta(description="What the game's bot would have done in its place")]


class ArrangeRequest(Struct):
    hand: Annotated[CardText, Meta(examples=["As Ah Kd Kc 9s 9h 9d 7c 6c 5h 4s 3d 2c"])]
    count: Annotated[int, Meta(ge=0, le=20, description="0 means 5")] = 5
    rules: Rules = "fuzhou"
    preset: PresetName = ""
    options: HouseOptions = {}
    opponents: Annotated[
        Literal["mixed", "experts", ""], Meta(description="Whom to expect; mixed has some novices")
    ] = "mixed"


class Split(Struct):
    rows: list[str]
    categories: list[str]
    expected: float
    claim: Annotated[bool, Meta(description="Whether to send it as a claim of the special hand")]


class Arrangements(Struct):
    special: str
    splits: list[Split]


class JudgeRequest(Struct):
    rows: Annotated[
        list[CardText],
        Meta(
            min_length=3,
            max_length=3,
            description="Front, middle and back, which need not be full",
            examples=[["As Ah 2c", "7c 6c 5h 4s 3d", "9s 9h"]],
        ),
    ]
    rules: Rules = "fuzhou"
    preset: PresetName = ""
    options: HouseOptions = {}
    claim: Annotated[bool, Meta(description="Judge them as a claim of their special hand")] = False


class Verdict(Struct):
    categories: Annotated[list[str], Meta(description="Each row's; empty until it is full")]
    special: str
    foul: Annotated[str, Meta(description="Why 13 cards may not stand like this, or empty")]
    stand_ins: Annotated[str, Meta(description="What each joker in a full row stands for")]
    foul_rows: Annotated[
        list[str], Meta(description="In a foul, which of front and middle beat the row behind")
    ]


class MovesRequest(Struct):
    hand: Annotated[CardText, Meta(examples=["33345678KKBR"])]
    last: CardText = ""
    preset: PresetName = ""
    options: HouseOptions = {}
    wild: Annotated[str, Meta(max_length=2, description="The wild rank, if there is one")] = ""
    last_reading: Annotated[
        str, Meta(max_length=40, description="What `last` was played as, such as solo_run 7")
    ] = ""
    selected: Annotated[
        CardText, Meta(description="List only the legal readings of exactly these cards")
    ] = ""
    count: Annotated[int, Meta(ge=0, le=2**31 - 1, description="The most to list; 0 for all")] = 0


class Move(Struct):
    move: str
    kind: str
    reading: Annotated[str, Meta(description="Its kind and rank, which a play names after as")]
    stands_for: Annotated[str, Meta(description="A rank for each wild among its cards")]
    bomb: Annotated[str, Meta(description="With wild cards: soft, hard or pure for a bomb")]


class Moves(Struct):
    moves: list[Move]
    hand: Annotated[str, Meta(description="The ranks that the hand was read as")]
    last: Annotated[str, Meta(description="The same for the move to beat; empty for a lead")]


class MapRequest(Struct):
    """What is left out has the library's default."""

    width: Annotated[int, Meta(ge=1, le=10_000, examples=[6])]
    height: Annotated[int, Meta(ge=1, le=10_000, examples=[6])]
    obstacles: Annotated[int, Meta(ge=0, le=2**31 - 1, examples=[12])]
    seed: Annotated[int, Meta(ge=-(2**53), le=2**53)] | UnsetType = UNSET
    connected: bool = False
    min_height: float | UnsetType = UNSET
    max_height: float | UnsetType = UNSET
    near_colour: Annotated[str, Meta(examples=["#f0c86b"])] | UnsetType = UNSET
    far_colour: Annotated[str, Meta(examples=["#2f6fb0"])] | UnsetType = UNSET
    tile: float | UnsetType = UNSET
    gap: float | UnsetType = UNSET


class Obstacle(Struct):
    x: int
    y: int
    world_x: float
    world_z: float
    height: float
    colour: str


class Map(Struct):
    width: int
    height: int
    seed: int
    tile: float
    gap: float
    obstacles: list[Obstacle]

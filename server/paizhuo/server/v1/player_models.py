"""The bodies and queries of the routes for accounts and coins."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from paizhuo.server.players.identities import LONGEST_SECRET, SHORTEST_SECRET
from paizhuo.server.players.names import LONGEST_NAME
from paizhuo.server.players.passwords import LONGEST_PASSWORD
from paizhuo.server.v1.models import Page

Name = Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
_Short = Annotated[str, Meta(max_length=2000)]
_Create = Annotated[bool, Meta(description="Whether to make a player if none has this identity")]


class Credentials(Struct):
    name: Name
    password: Annotated[str, Meta(min_length=1, max_length=LONGEST_PASSWORD)]


class Login(Credentials):
    old_password: Annotated[
        str, Meta(max_length=LONGEST_PASSWORD, description="Needed if there is one")
    ] = ""


class NewName(Struct):
    name: Name


class DeviceSecret(Struct):
    device: Annotated[str, Meta(min_length=SHORTEST_SECRET, max_length=LONGEST_SECRET)]
    create: _Create = True


class IdentityProof(Struct):
    proof: Annotated[
        str,
        Meta(
            min_length=1,
            max_length=16_000,
            description="An ID token, WeChat's one-time code, or a device's secret",
        ),
    ]
    nonce: _Short = ""
    code: Annotated[_Short, Meta(description="Apple's authorization code")] = ""
    redirect_uri: Annotated[_Short, Meta(description="Where a web page got that code")] = ""


class SignInProof(IdentityProof):
    create: _Create = True


class Session(Struct):
    user_id: int
    token: str


class Arrival(Session):
    created: bool


class ProviderInfo(Struct):
    name: str
    kind: str
    authorize_url: Annotated[str, Meta(description="Where a web page signs in, or empty")]


class ProviderList(Struct):
    providers: list[ProviderInfo]


class Rating(Struct):
    game: str
    rating: int


class Profile(Struct):
    user_id: int
    name: str
    coins: int
    ratings: list[Rating]
    room: Annotated[str, Meta(description="The code of the room that holds a seat, or empty")]
    guest: Annotated[bool, Meta(description="Only a token or a device leads to this player")]
    has_password: bool
    identities: list[str]
    matches: Annotated[int, Meta(description="How many are finished")]
    reliefs_left: Annotated[int, Meta(description="0 unless the coins are few enough")]


class LedgerPage(Page):
    before: Annotated[
        int, Meta(ge=1, le=2**53, description="List entries with a lower id than this")
    ] = 2**53


class Entry(Struct):
    id: int
    time: int
    amount: int
    balance: int
    reason: Annotated[str, Meta(examples=["start", "match", "fine", "relief"])]
    match: Annotated[int, Meta(description="0 for none")]


class Ledger(Struct):
    entries: list[Entry]


class Relief(Struct):
    amount: int
    coins: int
    reliefs_left: int


class LinkedIdentity(Struct):
    provider: str
    subject: str


class HighScore(Struct):
    board: str
    score: int


class OwnMatch(Struct):
    match: int
    game: str
    time: int
    score: int
    coins: int
    rating: int
    fine: int
    reason: str
    set: int
    round: int
    assisted: bool


class FuzhouGame(Struct):
    id: int
    time: int
    score: int


class Save(Struct):
    key: str
    value: Any
    version: int


class WaitingMessage(Struct):
    time: int
    kind: str
    data: dict[str, Any]


class Blocked(Struct):
    user_id: int
    name: str


class OwnReport(Struct):
    time: int
    user_id: int
    reason: str


class Export(Struct):
    user_id: int
    name: str
    coins: int
    student_number: str
    identities: list[LinkedIdentity]
    ratings: list[Rating]
    high_scores: list[HighScore]
    matches: list[OwnMatch]
    fuzhou_games: list[FuzhouGame]
    ledger: list[Entry]
    saves: list[Save]
    messages: list[WaitingMessage]
    blocks: list[Blocked]
    reports: list[OwnReport]

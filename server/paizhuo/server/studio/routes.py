"""The HTTP routes of /v1 for functions, saves, blocks and reports."""

from dataclasses import dataclass
from typing import Annotated

from flask import Blueprint, Response, request
from msgspec import Meta, Raw, Struct

from paizhuo.server.players.hooks import Hooks
from paizhuo.server.players.tokens import Tokens
from paizhuo.server.studio.app import Contents
from paizhuo.server.studio.conduct import Conduct
from paizhuo.server.studio.loading import types_of
from paizhuo.server.studio.saves import Saves
from paizhuo.server.v1.endpoints import Endpoint, token_of_request
from paizhuo.server.v1.models import Id, Nothing
from paizhuo.server.v1.player_models import Blocked, Save

Version = Annotated[int, Meta(ge=0, le=2**53, description="The one replaced, or 0 for none")]
Remark = Annotated[str, Meta(max_length=500, pattern="^[^\x00]*$")]


class SaveInfo(Struct):
    key: str
    version: int
    size: Annotated[int, Meta(description="Bytes of JSON")]


class SaveList(Struct):
    saves: list[SaveInfo]


class SaveWrite(Struct):
    value: Raw
    version: Version


class SaveDeletion(Struct):
    version: Version


class OtherPlayer(Struct):
    user_id: Id


class BlockList(Struct):
    blocks: list[Blocked]


class NewReport(OtherPlayer):
    reason: Remark
    match: Annotated[int, Meta(ge=0, le=2**31 - 1, description="0 for none")] = 0


class FiledReport(Struct):
    id: int


def described_functions(app: Contents) -> list[Endpoint]:
    endpoints = []
    for *_, function in app.of_kind("rpc"):
        takes, gives, has_body = types_of(function)
        path, takes = f"/v1/rpc/{function.__name__}", takes if has_body else Nothing
        endpoints.append(Endpoint("POST", path, function, takes, gives, True, "rpc_"))
    return endpoints


@dataclass(frozen=True)
class StudioApi:
    tokens: Tokens
    hooks: Hooks
    saves: Saves
    conduct: Conduct

    def endpoints(self) -> list[Endpoint]:
        save, block = "/v1/me/saves/{key}", "/v1/me/blocks/{user_id}"
        return [
            Endpoint("GET", "/v1/me/saves", self.list_saves, Nothing, SaveList, True),
            Endpoint("GET", save, self.get_save, Nothing, Save, True),
            Endpoint("PUT", save, self.put_save, SaveWrite, Save, True),
            Endpoint("DELETE", save, self.delete_save, SaveDeletion, Nothing, True),
            Endpoint("GET", "/v1/me/blocks", self.list_blocks, Nothing, BlockList, True),
            Endpoint("PUT", block, self.block, OtherPlayer, BlockList, True, bodiless=True),
            Endpoint("DELETE", block, self.unblock, OtherPlayer, BlockList, True),
            Endpoint("POST", "/v1/reports", self.report, NewReport, FiledReport, True),
        ]

    def function_routes(self) -> Blueprint:
        routes = Blueprint("functions", __name__)

        @routes.post("/v1/rpc/<name>")
        def call(name: str) -> Response:
            result = self.hooks.call(self._user(), name, request.get_data())
            return Response(result, content_type="application/json")

        return routes

    def list_saves(self, _: Nothing) -> SaveList:
        """List your saves, without their values."""
        return self.saves_of(self._user())

    def saves_of(self, user_id: int) -> SaveList:
        return SaveList([SaveInfo(*each) for each in self.saves.listed(user_id)])

    def get_save(self, _: Nothing, key: str) -> Save:
        """Read a save and its version."""
        return self.save_of(self._user(), key)

    def save_of(self, user_id: int, key: str) -> Save:
        save = self.saves.get(user_id, key)
        return Save(key, Raw(save.value), save.version)

    def put_save(self, fields: SaveWrite, key: str) -> Save:
        """Replace one version of a save. Keys that start with "server." are not yours to write."""
        version = self.saves.replace(self._user(), key, fields.version, fields.value)
        return Save(key, fields.value, version)

    def delete_save(self, fields: SaveDeletion, key: str) -> Nothing:
        """Delete one version of a save."""
        self.saves.replace(self._user(), key, fields.version, None)
        return Nothing()

    def list_blocks(self, _: Nothing) -> BlockList:
        """List the players whom you have blocked."""
        return self._blocks_of(self._user())

    def block(self, other: OtherPlayer) -> BlockList:
        """Get no more of a player's chat."""
        self.conduct.set_blocked(user_id := self._user(), other.user_id, True)
        return self._blocks_of(user_id)

    def unblock(self, other: OtherPlayer) -> BlockList:
        """Get a player's chat again."""
        self.conduct.set_blocked(user_id := self._user(), other.user_id, False)
        return self._blocks_of(user_id)

    def report(self, fields: NewReport) -> FiledReport:
        """Tell the operator of a player. That player's recent chat goes with it."""
        reporter = self._user()
        return FiledReport(
            self.conduct.report(reporter, fields.user_id, fields.reason, fields.match)
        )

    def _blocks_of(self, user_id: int) -> BlockList:
        return BlockList([Blocked(*each) for each in self.conduct.blocked_by(user_id).items()])

    def _user(self) -> int:
        return self.tokens.require(token_of_request()).user_id

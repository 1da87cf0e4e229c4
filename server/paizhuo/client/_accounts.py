"""Signing in, and what a player can do with their account."""

from collections.abc import Mapping
from typing import Any, NamedTuple
from urllib.parse import quote

from paizhuo.client._http import RequestError, call, stranger_at


class Session(NamedTuple):
    user_id: int
    token: str


def guest(url: str) -> Session:
    """Make a new player with no password."""
    return _session(url, "guests", {})


def sign_up(url: str, name: str, password: str) -> Session:
    """Make a new player with a login. `Account.set_login` gives one to a guest."""
    return _session(url, "users", {"name": name, "password": password})


def sign_in(url: str, name: str, password: str) -> Session:
    """Get a token for an account."""
    return _session(url, "sessions", {"name": name, "password": password})


def sign_in_with(
    url: str, provider: str, proof: str, *, create: bool = True, nonce: str = "", code: str = ""
) -> Session:
    """Sign in by a provider's proof, or with "device" by a secret of 16 to 128 characters.

    An unknown one makes a new player, or without `create` is refused with `no_player`.
    """
    fields = {"device" if provider == "device" else "proof": proof, "nonce": nonce, "code": code}
    return _session(url, f"sessions/{_step(provider)}", {**fields, "create": create})


class Account:
    """A signed-in player. What changes the profile returns it."""

    def __init__(self, url: str, token: str) -> None:
        self._url = url
        self._token = token

    def profile(self) -> dict[str, Any]:
        return self._call("GET", "me")

    def set_login(self, name: str, password: str, old_password: str = "") -> dict[str, Any]:
        """Give this player a login, or change it."""
        fields = {"name": name, "password": password, "old_password": old_password}
        return self._call("PUT", "me/login", fields)

    def rename(self, name: str) -> dict[str, Any]:
        return self._call("PATCH", "me", {"name": name})

    def link(self, provider: str, proof: str, *, nonce: str = "", code: str = "") -> dict[str, Any]:
        fields = {"proof": proof, "nonce": nonce, "code": code}
        return self._call("PUT", f"me/identities/{_step(provider)}", fields)

    def unlink(self, provider: str) -> dict[str, Any]:
        return self._call("DELETE", f"me/identities/{_step(provider)}")

    def ledger(self, limit: int = 20, before: int | None = None) -> list[dict[str, Any]]:
        """List the changes of the coins, newest first. `before` is an entry's id."""
        query = f"limit={limit:d}" + ("" if before is None else f"&before={before:d}")
        return list(self._call("GET", f"me/ledger?{query}")["entries"])

    def claim_relief(self) -> dict[str, Any]:
        return self._call("POST", "me/relief")

    def export(self) -> dict[str, Any]:
        return self._call("GET", "me/export")

    def record(self, user_id: int) -> dict[str, Any]:
        """Return any player's coins, and their wins, rating and best scores in each game."""
        return self._call("GET", f"players/{user_id:d}/record")

    def advice(self, match: int, frame: int) -> dict[str, Any]:
        """Return what was `played` in a frame of a replay, and the engine's own `action`."""
        return self._call("GET", f"matches/{match:d}/advice?frame={frame:d}")

    def rpc(self, name: str, body: Mapping[str, object] | None = None) -> dict[str, Any]:
        """Call one of the server's own functions, and return its result."""
        return self._call("POST", f"rpc/{_step(name)}", body or {})

    def saves(self) -> list[dict[str, Any]]:
        """List each save's `key`, `version` and `size`."""
        return list(self._call("GET", "me/saves")["saves"])

    def get_save(self, key: str) -> dict[str, Any]:
        """Return its `value` and `version`, or raise `no_save`."""
        return self._call("GET", f"me/saves/{_step(key)}")

    def put_save(self, key: str, value: object, version: int) -> dict[str, Any]:
        """Replace that version, which is 0 for none, or raise `stale_version`."""
        return self._call("PUT", f"me/saves/{_step(key)}", {"value": value, "version": version})

    def delete_save(self, key: str, version: int) -> None:
        self._call("DELETE", f"me/saves/{_step(key)}?version={version:d}")

    def blocks(self) -> list[dict[str, Any]]:
        """List the players whose chat you do not get."""
        return list(self._call("GET", "me/blocks")["blocks"])

    def block(self, user_id: int) -> None:
        self._call("PUT", f"me/blocks/{user_id:d}")

    def unblock(self, user_id: int) -> None:
        self._call("DELETE", f"me/blocks/{user_id:d}")

    def report(self, user_id: int, reason: str, match: int = 0) -> None:
        """Tell the operator of a player, whose recent chat goes with it."""
        self._call("POST", "reports", {"user_id": user_id, "reason": reason, "match": match})

    def sign_out(self, *, discard_guest: bool = False) -> None:
        """End the token. For a guest it raises `guest_at_risk`, which says what would be lost."""
        if not discard_guest and (me := self.profile())["guest"]:
            raise RequestError(
                "guest_at_risk",
                f"{me['name']} has no login, so {me['coins']} coins and {me['matches']} matches "
                "could be lost: call set_login first, or pass discard_guest=True",
            )
        self._call("DELETE", "sessions")

    def delete(self) -> None:
        """Delete the account for good."""
        self._call("DELETE", "me")

    def _call(
        self, method: str, route: str, body: Mapping[str, object] | None = None
    ) -> dict[str, Any]:
        return call(self._url, method, route, body, self._token)


def _step(text: str) -> str:
    """One step of a path. Even if quoted, ".." could lead a proxy to the account itself."""
    if {".", ".."} & set(text.split("/")):
        raise RequestError("malformed", f"{text!r} cannot be a part of a URL")
    return quote(text, safe="")


def _session(url: str, route: str, fields: Mapping[str, object]) -> Session:
    reply = call(url, "POST", route, fields)
    try:
        return Session(reply["user_id"], reply["token"])
    except KeyError:
        raise stranger_at(url) from None

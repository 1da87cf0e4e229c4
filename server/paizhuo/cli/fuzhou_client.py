"""A small client for the Fuzhou API, on one kept-alive connection."""

import http.client
import json
from typing import Any
from urllib.parse import urlsplit

import click
import msgspec

_TIMEOUT_SECONDS = 30


class ApiError(click.ClickException):
    def __init__(self, status: int, message: object) -> None:
        super().__init__(f"the server refused with {status}: {message!r}")
        self.status = status


class _Reply(msgspec.Struct):
    status: int
    data: Any = None


class FuzhouClient:
    def __init__(self, url: str) -> None:
        self._url = url if "://" in url else f"http://{url}"
        kinds = {"http": http.client.HTTPConnection, "https": http.client.HTTPSConnection}
        try:
            parts = urlsplit(self._url)
            if parts.scheme not in kinds or not parts.hostname:
                raise ValueError("it must look like http://127.0.0.1:8000")
            self._connection = kinds[parts.scheme](
                parts.hostname, parts.port, timeout=_TIMEOUT_SECONDS
            )
        except (ValueError, http.client.InvalidURL) as error:
            raise click.BadParameter(str(error), param_hint="--url") from None
        self._prefix = parts.path.rstrip("/")
        self._headers = {"Content-Type": "application/json"}

    def close(self) -> None:
        self._connection.close()

    def sign_in(self, name: str, password: str) -> int:
        """Log in, first creating the account if the name is free. Return the player's id."""
        session = self.call("POST", "/Register", {"username": name, "password": password})
        self._headers["X-Auth-Token"] = session["token"]
        return int(session["user_id"])

    def call(self, method: str, path: str, fields: dict[str, Any] | None = None) -> Any:
        body = None if fields is None else json.dumps(fields).encode()
        try:
            self._connection.request(method, self._prefix + path, body, self._headers)
            response = self._connection.getresponse()
            reply = msgspec.json.decode(response.read(), type=_Reply)
        except (OSError, UnicodeError, http.client.HTTPException) as error:
            raise click.ClickException(
                f"no answer from {self._url} ({error}): is `paizhuo serve` running there?"
            ) from None
        except msgspec.DecodeError:
            raise click.ClickException(
                f"{self._url} does not speak the Fuzhou API: {path} gave HTTP {response.status}"
            ) from None
        if reply.status:
            raise ApiError(reply.status, reply.data)
        return reply.data

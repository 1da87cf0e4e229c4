"""A small client for the Fuzhou API, on one kept-alive connection."""

import json
from typing import Any

import click
import msgspec


class ApiError(click.ClickException):
    def __init__(self, status: int, message: object) -> None:
        super().__init__(f"the server refused with {status}: {message!r}")
        self.status = status


class _Reply(msgspec.Struct):
    status: int
    data: Any = None


class FuzhouClient:
    def __init__(self, url: str) -> None:
        # Slow to import, and every command imports this module.
        import ssl

        import httpx

        self._url = url if "://" in url else f"http://{url}"
        trusted = ssl.create_default_context()  # the system's roots, not certifi's
        try:
            base = httpx.URL(self._url)
            if base.scheme not in ("http", "https") or not base.host or (base.port or 0) > 65535:
                raise ValueError("it must look like http://127.0.0.1:8000")
        except (ValueError, httpx.InvalidURL) as error:
            raise click.BadParameter(str(error), param_hint="--url") from None
        self._http = httpx.Client(base_url=base, timeout=30, verify=trusted, trust_env=False)
        self._http.headers["Content-Type"] = "application/json"

    def close(self) -> None:
        self._http.close()

    def sign_in(self, name: str, password: str) -> int:
        """Log in, first creating the account if the name is free. Return the player's id."""
        session = self.call("POST", "/Register", {"username": name, "password": password})
        self._http.headers["X-Auth-Token"] = session["token"]
        return int(session["user_id"])

    def call(self, method: str, path: str, fields: dict[str, Any] | None = None) -> Any:
        import httpx

        body = None if fields is None else json.dumps(fields)
        try:
            response = self._http.request(method, path, content=body)
            reply = msgspec.json.decode(response.content, type=_Reply)
        except (httpx.HTTPError, UnicodeError) as error:
            raise click.ClickException(
                f"no answer from {self._url} ({error}): is `paizhuo serve` running there?"
            ) from None
        except msgspec.DecodeError:
            raise click.ClickException(
                f"{self._url} does not speak the Fuzhou API: "
                f"{path} gave HTTP {response.status_code}"
            ) from None
        if reply.status:
            raise ApiError(reply.status, reply.data)
        return reply.data

"""One HTTP request to /v1."""

from collections.abc import Mapping
from typing import Any
from urllib.error import URLError
from urllib.request import getproxies, proxy_bypass

import httpx
import msgspec

from paizhuo.client._socket import tls_context


class RequestError(Exception):
    """The server refused a request. docs/errors.md has each `code`, `reason` and `values`."""

    __module__ = "paizhuo.client"

    def __init__(
        self, code: str, message: str, reason: str = "", values: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(f"{code}: {message}")
        self.code = code
        self.reason = reason or code
        self.values = dict(values or {})


def refusal_in(reply: Mapping[str, Any]) -> RequestError:
    """An older server sends no reason and no values."""
    values = {each["name"]: each["value"] for each in reply.get("values", ())}
    return RequestError(reply["code"], reply["message"], reply.get("reason", ""), values)


class _NoAnswerError(URLError, ConnectionError):
    """Programs catch it as either."""

    def __str__(self) -> str:
        return str(self.reason)


def address_of(url: str, route: str) -> str:
    if not url.startswith(("http://", "https://")):
        raise ValueError(f"the server's URL must look like http://127.0.0.1:8000, got {url!r}")
    return f"{url.rstrip('/')}/v1/{route}"


def call(
    url: str, method: str, route: str, body: Mapping[str, object] | None = None, token: str = ""
) -> dict[str, Any]:
    try:
        address = httpx.URL(address_of(url, route))
        # httpx's own reading of the environment fails outright if ALL_PROXY names a SOCKS proxy.
        proxy = None if proxy_bypass(address.netloc.decode()) else getproxies().get(address.scheme)
        proxy = f"http://{proxy}" if proxy and "://" not in proxy else proxy
        reply = httpx.request(
            method,
            address,
            json=body,
            headers={"X-Auth-Token": token} if token else None,
            timeout=30,
            verify=tls_context(),
            proxy=proxy,
            trust_env=False,
        )
        fields = msgspec.json.decode(reply.content, type=dict[str, Any])
        if not reply.is_success:
            raise refusal_in(fields)
        return fields
    except httpx.InvalidURL as error:
        raise ValueError(f"{url!r} is no URL: {error}") from None
    except httpx.HTTPError as error:
        kind = TimeoutError if isinstance(error, httpx.ReadTimeout) else _NoAnswerError
        raise kind(f"no answer from {url}: {error}") from None
    except (msgspec.DecodeError, KeyError):
        raise stranger_at(url) from None


def stranger_at(url: str) -> ConnectionError:
    return ConnectionError(f"{url} is not a paizhuo server")

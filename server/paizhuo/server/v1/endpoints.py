"""Declares a route once, for both Flask and the OpenAPI document."""

import inspect
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import msgspec
from flask import Blueprint, Response, request

import paizhuo
from paizhuo.game import plain_number
from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.unreadable import unreadable
from paizhuo.server.v1.models import Error, Nothing

_STATUSES = {
    Code.BAD_TOKEN: 401,
    Code.BAD_LOGIN: 401,
    Code.BAD_PROOF: 401,
    Code.FORBIDDEN_ORIGIN: 403,
    Code.BANNED: 403,
    Code.READ_ONLY: 403,
    Code.PRIVATE_REPLAY: 403,
    Code.NO_ROUTE: 404,
    Code.NO_RESULT: 404,
    Code.UNKNOWN_GAME: 404,
    Code.NO_PLAYER: 404,
    Code.UNKNOWN_PROVIDER: 404,
    Code.UNKNOWN_FUNCTION: 404,
    Code.NO_SAVE: 404,
    Code.NO_ROOM: 404,
    Code.NO_REPORT: 404,
    Code.WRONG_METHOD: 405,
    Code.NAME_TAKEN: 409,
    Code.IDENTITY_TAKEN: 409,
    Code.LAST_IDENTITY: 409,
    Code.NO_RELIEF: 409,
    Code.TOO_FEW_COINS: 409,
    Code.TOO_MANY_COINS: 409,
    Code.TOO_MANY_BLOCKS: 409,
    Code.TOO_MANY_SAVES: 409,
    Code.STALE_VERSION: 409,
    Code.CONFLICT: 409,
    Code.REPLAY_PRUNED: 410,
    Code.TOO_LARGE: 413,
    Code.BAD_CARDS: 422,
    Code.RATE_LIMITED: 429,
    Code.INTERNAL: 500,
    Code.STORAGE_DOWN: 503,
    Code.PROVIDER_DOWN: 503,
    Code.SERVER_FULL: 503,
    Code.TIMED_OUT: 503,
}
_PARAMETER = re.compile(r"{(\w+)}")
_SCHEMAS = "#/components/schemas/{name}"


@dataclass(frozen=True)
class Endpoint:
    method: str
    path: str
    handler: Callable[..., object]
    """It takes the fields, and by name any of the path's that they lack.

    Its docstring is the summary.
    """
    takes: Any
    gives: Any
    needs_token: bool = False
    prefix: str = ""
    """Of its operation's name."""
    bodiless: bool = False

    @property
    def rule(self) -> str:
        return _PARAMETER.sub(r"<\1>", self.path)

    @property
    def has_body(self) -> bool:
        writes = self.method in ("POST", "PUT", "PATCH")
        return writes and self.takes is not Nothing and not self.bodiless

    @property
    def _no_body(self) -> bytes:
        return b"" if any(field.required for field in msgspec.structs.fields(self.takes)) else b"{}"

    @cached_property
    def _numbers(self) -> set[str]:
        fields = msgspec.structs.fields(self.takes)
        return {f.encode_name for f in fields if _is_number(msgspec.inspect.type_info(f.type))}

    def view(self, **path_fields: str) -> Response:
        try:
            if self.has_body:
                fields = msgspec.json.decode(request.get_data() or self._no_body, type=self.takes)
            else:
                given = request.args.to_dict() | path_fields
                given |= {name: plain_number(given[name]) for name in self._numbers & given.keys()}
                fields = msgspec.convert(given, self.takes, strict=False)
        except (msgspec.MsgspecError, RecursionError, UnicodeError) as error:
            raise unreadable(error) from None
        apart = {k: v for k, v in path_fields.items() if k not in fields.__struct_fields__}
        return reply(self.handler(fields, **apart))


def _is_number(kind: msgspec.inspect.Type) -> bool:
    if isinstance(kind, msgspec.inspect.Metadata):
        return _is_number(kind.type)
    if isinstance(kind, msgspec.inspect.UnionType):
        return any(map(_is_number, kind.types))
    return isinstance(kind, msgspec.inspect.IntType | msgspec.inspect.FloatType)


def token_of_request() -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else request.headers.get("X-Auth-Token", "")


def reply(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, content_type="application/json")


def failure(refusal: RefusedError) -> Response:
    error = Error(refusal.code, refusal.message, refusal.reason, refusal.listed_values())
    return reply(error, _STATUSES.get(refusal.kind, 400))


def described_blueprint(
    root: str, endpoints: list[Endpoint], only_described: Sequence[Endpoint] = ()
) -> Blueprint:
    routes, document = Blueprint(root, __name__), openapi([*endpoints, *only_described])
    for each in endpoints:
        routes.add_url_rule(each.rule, each.handler.__name__, each.view, methods=[each.method])
    routes.add_url_rule(f"{root}/openapi.json", "describe", lambda: reply(document))
    return routes


def openapi(endpoints: list[Endpoint]) -> dict[str, Any]:
    types = list(dict.fromkeys([Error, *(t for e in endpoints for t in (e.takes, e.gives))]))
    references, schemas = msgspec.json.schema_components(types, ref_template=_SCHEMAS)
    by_type = dict(zip(types, references, strict=True))
    content = {
        kind: {"content": {"application/json": {"schema": r}}} for kind, r in by_type.items()
    }
    paths: dict[str, dict[str, Any]] = {}
    for endpoint in endpoints:
        operation: dict[str, Any] = {
            "operationId": endpoint.prefix + endpoint.handler.__name__,
            "summary": inspect.getdoc(endpoint.handler) or endpoint.handler.__name__,
            "responses": {
                "200": {"description": "Done", **content[endpoint.gives]},
                "default": {"description": "Refused", **content[Error]},
            },
        }
        paths.setdefault(endpoint.path, {})[endpoint.method.lower()] = operation
        if endpoint.needs_token:
            operation["security"] = [{"bearer": []}, {"header": []}]
        name = by_type[endpoint.takes].get("$ref", "").rpartition("/")[2]
        operation["parameters"] = _parameters(endpoint, schemas.get(name, {}))
        if endpoint.has_body:
            operation["requestBody"] = {"required": True, **content[endpoint.takes]}
    return {
        "openapi": "3.1.0",
        "info": {"title": "paizhuo", "version": paizhuo.__version__},
        "paths": paths,
        "components": {
            "schemas": schemas,
            "securitySchemes": {
                "bearer": {"type": "http", "scheme": "bearer"},
                "header": {"type": "apiKey", "in": "header", "name": "X-Auth-Token"},
            },
        },
    }


def _parameters(endpoint: Endpoint, schema: dict[str, Any]) -> list[dict[str, Any]]:
    in_path = _PARAMETER.findall(endpoint.path)
    fields = {name: {"type": "string"} for name in in_path}
    fields |= {} if endpoint.has_body else schema["properties"]
    return [
        {
            "name": name,
            "in": "path" if name in in_path else "query",
            "required": name in in_path or name in schema["required"],
            "schema": field,
        }
        for name, field in fields.items()
    ]

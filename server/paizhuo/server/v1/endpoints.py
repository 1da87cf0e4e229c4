"""Declares a route once, for both Flask and the OpenAPI document."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import msgspec
from flask import Response, request

import paizhuo
from paizhuo.server.errors import Reason, RefusedError
from paizhuo.server.v1.models import Error, Nothing

_STATUSES = {
    Reason.BAD_TOKEN: 401,
    Reason.BAD_LOGIN: 401,
    Reason.BAD_PROOF: 401,
    Reason.FORBIDDEN_ORIGIN: 403,
    Reason.NO_ROUTE: 404,
    Reason.NO_RESULT: 404,
    Reason.UNKNOWN_GAME: 404,
    Reason.NO_PLAYER: 404,
    Reason.UNKNOWN_PROVIDER: 404,
    Reason.WRONG_METHOD: 405,
    Reason.NAME_TAKEN: 409,
    Reason.IDENTITY_TAKEN: 409,
    Reason.LAST_IDENTITY: 409,
    Reason.NO_RELIEF: 409,
    Reason.TOO_LARGE: 413,
    Reason.BAD_CARDS: 422,
    Reason.RATE_LIMITED: 429,
    Reason.INTERNAL: 500,
    Reason.STORAGE_DOWN: 503,
    Reason.PROVIDER_DOWN: 503,
    Reason.SERVER_FULL: 503,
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
    takes: type[msgspec.Struct]
    gives: type[msgspec.Struct]
    needs_token: bool = False

    @property
    def rule(self) -> str:
        return _PARAMETER.sub(r"<\1>", self.path)

    @property
    def has_body(self) -> bool:
        return self.method in ("POST", "PUT", "PATCH") and self.takes is not Nothing

    def view(self, **path_fields: str) -> Response:
        try:
            if self.has_body:
                fields = msgspec.json.decode(request.get_data(), type=self.takes)
            else:
                given = request.args.to_dict() | path_fields
                fields = msgspec.convert(given, self.takes, strict=False)
        except (msgspec.MsgspecError, RecursionError, UnicodeError) as error:
            raise RefusedError(Reason.MALFORMED, str(error)[:200]) from None
        apart = {k: v for k, v in path_fields.items() if k not in fields.__struct_fields__}
        return reply(self.handler(fields, **apart))


def token_of_request() -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else request.headers.get("X-Auth-Token", "")


def reply(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, content_type="application/json")


def failure(refusal: RefusedError) -> Response:
    return reply(Error(refusal.reason, refusal.message), _STATUSES.get(refusal.reason, 400))


def openapi(endpoints: list[Endpoint]) -> dict[str, Any]:
    types = list(dict.fromkeys([Error, *(t for e in endpoints for t in (e.takes, e.gives))]))
    references, schemas = msgspec.json.schema_components(types, ref_template=_SCHEMAS)
    content = {
        kind: {"content": {"application/json": {"schema": reference}}}
        for kind, reference in zip(types, references, strict=True)
    }
    paths: dict[str, dict[str, Any]] = {}
    for endpoint in endpoints:
        operation: dict[str, Any] = {
            "operationId": endpoint.handler.__name__,
            "summary": endpoint.handler.__doc__,
            "responses": {
                "200": {"description": "Done", **content[endpoint.gives]},
                "default": {"description": "Refused", **content[Error]},
            },
        }
        paths.setdefault(endpoint.path, {})[endpoint.method.lower()] = operation
        if endpoint.needs_token:
            operation["security"] = [{"bearer": []}, {"header": []}]
        operation["parameters"] = _parameters(endpoint, schemas[endpoint.takes.__name__])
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

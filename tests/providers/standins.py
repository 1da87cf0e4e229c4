"""Apple, Google, Unity, an OpenID Connect issuer and WeChat, as their docs tell them, on loopback.

    with standing_in(tmp_path) as world, serving(tmp_path, "--sign-in", world.file) as server:
        httpx.post(f"{server.url}/v1/sessions/google", json=world.proof("google", "alice"))

| Name        | Kind   | A page can use it |
| ----------- | ------ | ----------------- |
| apple       | apple  | yes               |
| google      | google | yes               |
| club        | oidc   | yes               |
| unity       | unity  |                   |
| wechat      | wechat |                   |
| wechat-web  | wechat | yes               |
| wechat-game | wechat |                   |

The authorize endpoints redirect straight back, as `world.user`, or with a refusal if that is None.
A code, WeChat's or Apple's, works once. `world.faults` breaks an endpoint, and `world.revoked`
lists whose access Apple was told to revoke.
"""

import json
import secrets
import threading
import time
from collections import Counter
from contextlib import contextmanager, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

from tests.support import outside_module

_CURE = 'pip install ".[sign-in]"'
jwt = outside_module("jwt", _CURE)
ec = outside_module("cryptography.hazmat.primitives.asymmetric.ec", _CURE)
rsa = outside_module("cryptography.hazmat.primitives.asymmetric.rsa", _CURE)
serialization = outside_module("cryptography.hazmat.primitives.serialization", _CURE)

APPLE = "https://appleid.apple.com"
GOOGLE = "https://accounts.google.com"
UNITY = "https://player-auth.services.api.unity.com"
PROJECT = "0f3c9a52-7d1e-4b68-9c40-5e2a8b71d6f3"
SECRET = "5ec2e7a1b9d04c3f8e6a7b1c2d3e4f50"
WECHAT_APPS = {"wechat": "wxapp", "wechat-web": "wxweb", "wechat-game": "wxgame"}
HANG = "hang"

FILE = """\
[apple]
client_ids = ["org.example.cards", "org.example.dice"]
web_client_id = "org.example.web"
team_id = "TEAM123456"
key_id = "KEY1234567"
private_key_file = "AuthKey.p8"
keys_url = "{url}/apple/keys"
authorize_url = "{url}/apple/authorize"
token_url = "{url}/apple/token"
revoke_url = "{url}/apple/revoke"

[google]
client_ids = "app.apps.example"
web_client_id = "web.apps.example"
keys_url = "{url}/google/keys"
authorize_url = "{url}/google/authorize"

[club]
kind = "oidc"
issuer = "{url}/club"
web_client_id = "cards"
authorize_url = "{url}/club/authorize"

[unity]
project_id = "{project}"
environment = "production"
keys_url = "{url}/unity/keys"

[wechat]
client = "app"
app_id = "wxapp"
secret = "{secret}"
api_url = "{url}/wechat"

[wechat-web]
kind = "wechat"
client = "website"
app_id = "wxweb"
secret = "{secret}"
api_url = "{url}/wechat"
authorize_url = "{url}/wechat/authorize"

[wechat-game]
kind = "wechat"
client = "mini-game"
app_id = "wxgame"
secret = "{secret}"
api_url = "{url}/wechat"
"""


@cache
def rsa_key(key_id):
    return rsa.generate_private_key(65537, 2048)


def pem(key):
    form = serialization.PrivateFormat.PKCS8
    return key.private_bytes(serialization.Encoding.PEM, form, serialization.NoEncryption())


@contextmanager
def standing_in(folder):
    """Yield a World, whose `file` is the path to give to --sign-in."""
    with _Server(("127.0.0.1", 0), _Handler) as server:
        world = server.world = World(f"http://127.0.0.1:{server.server_port}", folder)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield world
        finally:
            world.released.set()
            server.shutdown()


class World:
    def __init__(self, url, folder):
        self.url = url
        self.user = "alice"
        self.faults = {}  # a path, such as "/google/keys", to HANG or to (status, body)
        self.released = threading.Event()  # ends every hang
        self.asked = Counter()  # by path
        self.revoked = []
        self.key_ids = ["first"]  # those published; the last one signs
        self.team_key = ec.generate_private_key(ec.SECP256R1())
        self._codes = {}
        self._used = set()
        self._refresh_tokens = {}
        (folder / "AuthKey.p8").write_bytes(pem(self.team_key))
        (folder / "sign-in.toml").write_text(FILE.format(url=url, project=PROJECT, secret=SECRET))
        self.file = str(folder / "sign-in.toml")

    def proof(self, name, user="alice", nonce=""):
        """The fields that a client would send. WeChat gives `user` the same unionid in each app."""
        if name in WECHAT_APPS:
            return {"proof": self.wechat_code(name, user)}
        fields = {"proof": self.token(name, user, nonce=nonce or None), "nonce": nonce}
        return fields | {"code": self.apple_code(user)} if name == "apple" else fields

    def claims(self, name, user="alice", **changes):
        """A change to None leaves that claim out."""
        now = int(time.time())
        unity = ["idd:1", "envName:production", "envId:2", f"upid:{PROJECT}"]
        own = {
            "apple": {"iss": APPLE, "aud": "org.example.cards", "email_verified": "true"},
            "google": {"iss": GOOGLE, "aud": "app.apps.example", "azp": "android.apps.example"},
            "club": {"iss": f"{self.url}/club", "aud": "cards"},
            "unity": {"iss": UNITY, "aud": unity, "project_id": PROJECT, "nbf": now},
        }
        claims = {"sub": user, "iat": now, "exp": now + 600} | own[name] | changes
        return {claim: value for claim, value in claims.items() if value is not None}

    def token(self, name, user="alice", key_id=None, **changes):
        key_id = key_id or self.key_ids[-1]
        payload = json.dumps(self.claims(name, user, **changes)).encode()
        return jwt.PyJWS().encode(payload, rsa_key(key_id), "RS256", {"kid": key_id})

    def apple_code(self, user="alice", client_id="org.example.cards", redirect_uri=None):
        return self._code((client_id, redirect_uri), user)

    def wechat_code(self, name, user="alice", *, union=True):
        app_id = WECHAT_APPS[name]
        ids = {"openid": f"o-{app_id}-{user}"} | ({"unionid": f"u-{user}"} if union else {})
        return self._code(app_id, ids)

    def answer(self, path, fields):
        """Return the status, and the body or a redirect's target."""
        match path.split("/", 2)[1:]:
            case [_, "keys"]:
                return 200, {"keys": [self._public(key_id) for key_id in self.key_ids]}
            case ["club", ".well-known/openid-configuration"]:
                return 200, {"issuer": f"{self.url}/club", "jwks_uri": f"{self.url}/club/keys"}
            case ["wechat", "authorize"]:
                return self._authorize_wechat(fields)
            case [name, "authorize"]:
                return self._authorize(name, fields)
            case ["apple", "token" | "revoke" as action]:
                return self._apple(action, fields)
            case ["wechat", "sns/oauth2/access_token"]:
                return 200, self._wechat(fields, "code", {"access_token": "a", "expires_in": 7200})
            case ["wechat", "sns/jscode2session"]:
                return 200, self._wechat(fields, "js_code", {"session_key": "k"})
        return 404, b"not found"

    def _code(self, owner, worth):
        code = secrets.token_urlsafe()
        self._codes[owner, code] = worth
        return code

    def _public(self, key_id):
        key = jwt.algorithms.RSAAlgorithm.to_jwk(rsa_key(key_id).public_key(), as_dict=True)
        return key | {"kid": key_id, "use": "sig", "alg": "RS256"}

    def _authorize(self, name, fields):
        wanted = {"response_type": "id_token", "scope": "openid"}
        if name == "apple":
            wanted = {"response_type": "code id_token", "response_mode": "fragment", "scope": None}
        if not {"client_id", "redirect_uri", "nonce"} <= fields.keys() or any(
            fields.get(field) != value for field, value in wanted.items()
        ):
            return 400, b"invalid_request"
        client_id, target = fields["client_id"], fields["redirect_uri"]
        reply = {"state": fields.get("state", "")}
        if self.user is None:
            reply["error"] = "user_cancelled_authorize" if name == "apple" else "access_denied"
        else:
            reply["id_token"] = self.token(name, self.user, aud=client_id, nonce=fields["nonce"])
            if name == "apple":
                reply["code"] = self.apple_code(self.user, client_id, target)
        return 302, f"{target}#{urlencode(reply)}"

    def _authorize_wechat(self, fields):
        wanted = {"appid": "wxweb", "response_type": "code", "scope": "snsapi_login"}
        if "redirect_uri" not in fields or not wanted.items() <= fields.items():
            return 400, b"invalid_request"
        reply = {"state": fields.get("state", "")}  # a refusal has no error: it only lacks the code
        if self.user is not None:
            reply["code"] = self.wechat_code("wechat-web", self.user)
        target = fields["redirect_uri"]
        return 302, target + ("&" if "?" in target else "?") + urlencode(reply)

    def _apple(self, action, fields):
        client_id = fields.get("client_id", "")
        try:
            secret = jwt.decode_complete(
                fields.get("client_secret", ""),
                self.team_key.public_key(),
                ["ES256"],
                {"require": ["iat", "exp", "sub"]},
                audience=APPLE,
                issuer="TEAM123456",
                subject=client_id,
            )
        except jwt.PyJWTError:
            secret = None
        if not secret or secret["header"].get("kid") != "KEY1234567":
            return 400, {"error": "invalid_client"}
        if action == "revoke":  # it answers 200 also for a token that is no longer valid
            if user := self._refresh_tokens.pop((client_id, fields.get("token")), None):
                self.revoked.append(user)
            return 200, b""
        if fields.get("grant_type") != "authorization_code":
            return 400, {"error": "unsupported_grant_type"}
        user = self._codes.pop(((client_id, fields.get("redirect_uri")), fields.get("code")), None)
        if user is None:
            return 400, {"error": "invalid_grant"}
        refresh_token = secrets.token_urlsafe()
        self._refresh_tokens[client_id, refresh_token] = user
        id_token = self.token("apple", user, aud=client_id)
        return 200, {"access_token": "a", "refresh_token": refresh_token, "id_token": id_token}

    def _wechat(self, fields, code_field, extras):
        app_id, code = fields.get("appid"), fields.get(code_field)
        if app_id not in WECHAT_APPS.values():
            return {"errcode": 40013, "errmsg": "invalid appid"}
        if fields.get("secret") != SECRET:
            return {"errcode": 40125, "errmsg": "invalid appsecret"}
        if fields.get("grant_type") != "authorization_code":
            return {"errcode": 40002, "errmsg": "invalid grant_type"}
        if code in self._used:
            return {"errcode": 40163, "errmsg": "code been used"}
        if (app_id, code) not in self._codes or (app_id == "wxgame") != (code_field == "js_code"):
            return {"errcode": 40029, "errmsg": "invalid code"}
        self._used.add(code)
        return self._codes.pop((app_id, code)) | extras


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self._reply(urlsplit(self.path).query)

    def do_POST(self):
        self._reply(self.rfile.read(int(self.headers["Content-Length"])).decode())

    def log_message(self, *arguments):
        pass

    def _reply(self, query):
        world, path = self.server.world, urlsplit(self.path).path
        world.asked[path] += 1
        fault = world.faults.get(path)
        if fault == HANG:
            world.released.wait()
            fault = None
        status, body = fault or world.answer(path, dict(parse_qsl(query)))
        with suppress(OSError):  # the caller may have given up
            self.send_response(status)
            if status == 302:
                self.send_header("Location", body)
                body = b""
            body = body if isinstance(body, bytes) else json.dumps(body).encode()
            self.send_header("Content-Type", "text/plain")  # as WeChat labels its JSON
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

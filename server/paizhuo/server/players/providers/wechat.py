"""WeChat signs nothing, so the server trades the client's one-time code for the user's ids."""

from dataclasses import dataclass, field
from typing import ClassVar
from urllib.parse import urlencode

from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.players.providers.checks import check_urls, check_words, is_word
from paizhuo.server.players.providers.line import Line
from paizhuo.server.players.providers.provider import BadProofError, Identity, Proof, Provider

_TRADES = {  # the path, and what it calls the code
    "app": ("/sns/oauth2/access_token", "code"),
    "website": ("/sns/oauth2/access_token", "code"),
    "mini-game": ("/sns/jscode2session", "js_code"),
}
_BAD_PROOFS = {
    40029: "WeChat does not know the code: it is wrong, too old, or of another app",
    40163: "the code has been used: ask WeChat for a new one",
    40226: "WeChat has blocked this user as risky",
    42003: "the code has expired",
}
_TROUBLES = {
    -1: "it is busy",
    40001: "it refuses this server's secret",
    40013: "it refuses this server's app_id",
    40125: "it refuses this server's secret",
}
_TOO_OFTEN = 45011


@dataclass(kw_only=True)
class WeChat(Provider):
    kind: ClassVar[str] = "wechat"

    client: str
    app_id: str
    secret: str = field(repr=False)
    api_url: str = "https://api.weixin.qq.com"
    authorize_url: str = "https://open.weixin.qq.com/connect/qrconnect"

    def __post_init__(self) -> None:
        if self.client not in _TRADES:
            raise ValueError(f"client must be one of {', '.join(_TRADES)}")
        check_words(app_id=self.app_id, secret=self.secret)
        check_urls(api_url=self.api_url, authorize_url=self.authorize_url)

    def web_url(self) -> str:
        if self.client != "website":
            return ""
        query = {"appid": self.app_id, "response_type": "code", "scope": "snsapi_login"}
        return self.authorize_url + ("&" if "?" in self.authorize_url else "?") + urlencode(query)

    def verify(self, proof: Proof, line: Line) -> Identity:
        if not is_word(code := proof.proof.strip(), 512):
            raise BadProofError("the proof is not a WeChat code")
        path, name = _TRADES[self.client]
        answer = line.get(
            self.api_url.rstrip("/") + path,
            {
                "appid": self.app_id,
                "secret": self.secret,
                name: code,
                "grant_type": "authorization_code",
            },
        )
        if errcode := answer.get("errcode"):
            raise _refusal(errcode, line)
        if answer.get("is_snapshotuser"):  # made up for a preview of a page, and never seen again
            raise BadProofError("the code is of a page's preview, not of a user")
        open_id, union_id = answer.get("openid"), answer.get("unionid")
        if not is_word(open_id) or (union_id and not is_word(union_id)):
            raise line.down("its answer names no user")
        own = f"wechat {self.app_id} {open_id}"
        return Identity([own, f"wechat {union_id}"] if union_id else [own])


def _refusal(errcode: object, line: Line) -> RefusedError:
    """Its errmsg is left out, as it might repeat the request."""
    if not isinstance(errcode, int):
        return line.down("its answer is not the JSON expected")
    if errcode in _BAD_PROOFS:
        return BadProofError(_BAD_PROOFS[errcode])
    if errcode == _TOO_OFTEN:
        return RefusedError(Code.RATE_LIMITED, "WeChat was asked too often for this user", 60)
    return line.down(f"errcode {errcode}: {_TROUBLES.get(errcode, 'see its list of errors')}")

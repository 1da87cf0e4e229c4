"""The client ids that an issuer has given to the operator's apps and web page."""

from dataclasses import dataclass
from urllib.parse import urlencode

from paizhuo.server.players.providers.checks import check_words


@dataclass(kw_only=True)
class Clients:
    client_ids: str | list[str] = ""
    web_client_id: str = ""

    def audiences(self) -> list[str]:
        one_or_more = self.client_ids or []
        apps = [one_or_more] if isinstance(one_or_more, str) else one_or_more
        return [*apps, self.web_client_id] if self.web_client_id else apps

    def __post_init__(self) -> None:
        if not self.audiences():
            raise ValueError("client_ids or web_client_id is missing")
        if self.web_client_id:
            check_words(web_client_id=self.web_client_id)
        for client_id in self.audiences():
            check_words(client_ids=client_id)

    def _web_url(self, endpoint: str, **query: str) -> str:
        if not self.web_client_id:
            return ""
        joint = "&" if "?" in endpoint else "?"
        return endpoint + joint + urlencode({"client_id": self.web_client_id} | query)

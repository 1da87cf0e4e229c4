"""The providers that the operator has configured, by name."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from paizhuo.server import logs
from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.players.providers.file import providers_of, read_providers
from paizhuo.server.players.providers.provider import Identity, Proof

if TYPE_CHECKING:
    from paizhuo.server.players.providers.line import Line

_MOST_WAITING = 250  # for each provider


class Providers:
    def __init__(self, source: str | Mapping[str, object] | None) -> None:
        """`source` is a file's path, or an App's tables."""
        if isinstance(source, str):
            self._providers = read_providers(Path(source))
        else:
            self._providers = providers_of(source or {}, "the App's sign_in", Path.cwd())
        self._waiting: Counter[str] = Counter()
        self._lines: dict[str, Line] = {}
        if self._providers:
            from paizhuo.server.players.providers import line  # httpx is slow to import

            self._lines = {name: line.Line(name) for name in self._providers}

    def listed(self) -> list[tuple[str, str, str]]:
        """Each one's name, kind, and the URL at which a page signs in."""
        return [(name, each.kind, each.web_url()) for name, each in self._providers.items()]

    def verify(self, name: str, proof: Proof) -> Identity:
        if name not in self._providers:
            known = ", ".join(["device", *self._providers])
            raise RefusedError(Code.UNKNOWN_PROVIDER, f"no such provider: there are only {known}")
        if self._waiting[name] >= _MOST_WAITING:
            raise self._lines[name].down("too many sign-ins are waiting")
        self._waiting[name] += 1
        try:
            return self._providers[name].verify(proof, self._lines[name])
        finally:
            self._waiting[name] -= 1

    def revoke(self, name: str, kept: str) -> None:
        """Try once. A failure is only logged, as it must not stop a deletion."""
        if kept and name in self._providers:
            try:
                with suppress(RefusedError):  # the line has logged it
                    self._providers[name].revoke(kept, self._lines[name])
            except Exception as error:
                logs.failure("revoking failed", error, provider=name)

    def close(self) -> None:
        for line in self._lines.values():
            line.close()

"""The HTTP routes of /v1 for accounts and coins."""

from dataclasses import dataclass

from paizhuo.server.games import Games
from paizhuo.server.players.accounts import Accounts
from paizhuo.server.players.changes import AccountChanges
from paizhuo.server.players.export import Exports
from paizhuo.server.players.identities import Identities
from paizhuo.server.players.profiles import Profiles
from paizhuo.server.players.providers.provider import Proof
from paizhuo.server.players.providers.registry import Providers
from paizhuo.server.players.tokens import DEVICE, Tokens
from paizhuo.server.players.wallet import Wallet
from paizhuo.server.rooms.seating import Seating
from paizhuo.server.v1 import player_models as m
from paizhuo.server.v1.endpoints import Endpoint, token_of_request
from paizhuo.server.v1.models import Nothing
from paizhuo.server.wire.addresses import client_address


@dataclass(frozen=True, kw_only=True)
class PlayerApi:
    accounts: Accounts
    tokens: Tokens
    identities: Identities
    providers: Providers
    changes: AccountChanges
    profiles: Profiles
    wallet: Wallet
    exports: Exports
    games: Games
    seating: Seating

    def endpoints(self) -> list[Endpoint]:
        sessions, identity = "/v1/sessions", "/v1/me/identities/{provider}"
        return [
            Endpoint("POST", "/v1/guests", self.add_guest, Nothing, m.Session),
            Endpoint("POST", "/v1/users", self.sign_up, m.Credentials, m.Session),
            Endpoint("POST", sessions, self.sign_in, m.Credentials, m.Session),
            Endpoint("POST", f"{sessions}/device", self.sign_in_device, m.DeviceSecret, m.Arrival),
            Endpoint("POST", sessions + "/{provider}", self.sign_in_with, m.SignInProof, m.Arrival),
            Endpoint("DELETE", sessions, self.sign_out, Nothing, Nothing, True),
            Endpoint("GET", "/v1/providers", self.list_providers, Nothing, m.ProviderList),
            Endpoint("GET", "/v1/me", self.profile, Nothing, m.Profile, True),
            Endpoint("PATCH", "/v1/me", self.rename, m.NewName, m.Profile, True),
            Endpoint("DELETE", "/v1/me", self.delete_account, Nothing, Nothing, True),
            Endpoint("PUT", "/v1/me/login", self.set_login, m.Login, m.Profile, True),
            Endpoint("PUT", identity, self.link, m.IdentityProof, m.Profile, True),
            Endpoint("DELETE", identity, self.unlink, Nothing, m.Profile, True),
            Endpoint("GET", "/v1/me/export", self.export, Nothing, m.Export, True),
            Endpoint("GET", "/v1/me/ledger", self.ledger, m.LedgerPage, m.Ledger, True),
            Endpoint("POST", "/v1/me/relief", self.claim_relief, Nothing, m.Relief, True),
        ]

    def add_guest(self, _: Nothing) -> m.Session:
        """Make a player with a name of our choosing and no password."""
        return m.Session(*self.accounts.add_guest(client_address()))

    def sign_up(self, fields: m.Credentials) -> m.Session:
        """Make an account, and sign in to it."""
        return m.Session(*self.accounts.sign_up(fields.name, fields.password, client_address()))

    def sign_in(self, fields: m.Credentials) -> m.Session:
        """Get a token."""
        return m.Session(*self.accounts.sign_in(fields.name, fields.password, client_address()))

    def sign_in_device(self, fields: m.DeviceSecret) -> m.Arrival:
        """Sign in the player of a device's secret, or make one."""
        return self.sign_in_with(m.SignInProof(fields.device, create=fields.create), DEVICE)

    def sign_in_with(self, fields: m.SignInProof, provider: str) -> m.Arrival:
        """Sign in the player of a provider's identity, or make one."""
        proof, address = _proof(fields), client_address()
        return m.Arrival(*self.identities.sign_in(provider, proof, address, fields.create))

    def sign_out(self, _: Nothing) -> Nothing:
        """End this token, and close its socket."""
        self._user(even_if_banned=True)
        self.changes.sign_out(token_of_request())
        return Nothing()

    def list_providers(self, _: Nothing) -> m.ProviderList:
        """List the providers that players can sign in with."""
        return m.ProviderList([m.ProviderInfo(*each) for each in self.providers.listed()])

    def profile(self, _: Nothing) -> m.Profile:
        """Read your name, coins and ratings."""
        return self.profile_of(self._user())

    def rename(self, fields: m.NewName) -> m.Profile:
        """Change your name, which is also that of your login."""
        user_id = self._user()
        self.changes.rename(token_of_request(), user_id, fields.name)
        return self.profile_of(user_id)

    def delete_account(self, _: Nothing) -> Nothing:
        """Delete your account for good. Finished matches stay, without your name."""
        self._user(even_if_banned=True)
        self.changes.delete(token_of_request())
        return Nothing()

    def set_login(self, fields: m.Login) -> m.Profile:
        """Give this player a name and a password, or change them."""
        user_id, login = self._user(), (fields.name, fields.password, fields.old_password)
        self.changes.set_login(token_of_request(), user_id, *login, client_address())
        return self.profile_of(user_id)

    def link(self, fields: m.IdentityProof, provider: str) -> m.Profile:
        """Let a provider's identity, or a device's secret, sign this player in."""
        user_id = self._user()
        self.identities.link(token_of_request(), provider, _proof(fields), client_address())
        return self.profile_of(user_id)

    def unlink(self, _: Nothing, provider: str) -> m.Profile:
        """Forget your identity at a provider, or all your devices."""
        user_id = self._user()
        self.identities.unlink(token_of_request(), provider)
        return self.profile_of(user_id)

    def export(self, _: Nothing) -> dict[str, object]:
        """Read all that is stored about you."""
        return self.exports.of(self._user(even_if_banned=True))

    def ledger(self, page: m.LedgerPage) -> m.Ledger:
        """List the changes of your coins, newest first."""
        return self.ledger_of(self._user(), page)

    def ledger_of(self, user_id: int, page: m.LedgerPage) -> m.Ledger:
        entries = self.wallet.entries(user_id, page.before, page.limit)
        return m.Ledger(
            [
                m.Entry(e.id, int(e.at), e.amount, e.balance, e.reason, e.match_id or 0)
                for e in entries
            ]
        )

    def claim_relief(self, _: Nothing) -> m.Relief:
        """Get some coins, if you have hardly any."""
        return m.Relief(*self.wallet.claim_relief(self._user()))

    def _user(self, even_if_banned: bool = False) -> int:
        return self.tokens.require(token_of_request(), even_if_banned).user_id

    def profile_of(self, user_id: int) -> m.Profile:
        rated = [game.name for game in self.games.all() if not game.boards]
        summary = self.profiles.summary(user_id, rated)
        fields = summary._asdict()
        fields["ratings"] = [m.Rating(*pair) for pair in summary.ratings.items()]
        reliefs = self.wallet.reliefs_left(user_id, summary.coins)
        return m.Profile(
            user_id, room=self.seating.code_of(user_id), reliefs_left=reliefs, **fields
        )


def _proof(fields: m.IdentityProof) -> Proof:
    return Proof(fields.proof, fields.nonce, fields.code, fields.redirect_uri)

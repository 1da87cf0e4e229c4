"""The server behind ``paizhuo serve``. Only these names and `testing` are public Python."""

from paizhuo.server.settings import Tier
from paizhuo.server.studio.app import App
from paizhuo.server.studio.events import Chat, Join, Match, Refused, SignIn, SignUp
from paizhuo.server.studio.player import Player

__all__ = ["App", "Chat", "Join", "Match", "Player", "Refused", "SignIn", "SignUp", "Tier"]

"""A server that waits for a dropped player, so that no test races a reload against autoplay."""

from paizhuo.server import App
from paizhuo.server.rooms import playing

playing.AUTOPLAY_AFTER_SECONDS *= 20
app = App()

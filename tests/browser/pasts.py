"""Players with a past, which they make through the Python client."""

from contextlib import contextmanager

from paizhuo import client
from tests.browser.playing import until


class Veteran:
    def __init__(self, url, name):
        self.url, self.name = url, name
        session = client.sign_up(url, name, "secret")
        self.id, self.token = session.user_id, session.token

    @contextmanager
    def seated(self, game, bots=0, **options):
        """Yield a socket that has a private room, and leave that afterwards."""
        with client.Client(self.url, self.token) as socket:
            options["turn_seconds"] = 600
            socket.request("create", game=game, bots=bots, options=options)
            yield socket
            socket.request("leave")

    def wagers(self, *scores):
        with self.seated("wager", bots=1) as socket:
            for score in scores:
                play(socket, lambda _, score=score: str(score))

    def drop(self, *, hinted=False, difficulty=1):
        """Drop blocks until there is a score, and return the result."""
        with self.seated("drop2048", difficulty=difficulty) as socket:

            def choose(state):
                if hinted:
                    socket.request("hint")
                return "quit" if state["view"]["score"] else "drop"

            return play(socket, choose)


def play(socket, choose):
    """Play the room's next match, with an action for each state, and return its result."""
    socket.request("ready")
    acted = -1
    while True:
        push = until(socket, lambda push: is_new_result(push) or is_own_turn(push))
        if push["type"] == "result":
            return push
        if push["turn"] > acted:
            acted = push["turn"]
            socket.request("act", turn=acted, action=choose(push))


def is_new_result(push):
    return push["type"] == "result" and not push["missed"]


def is_own_turn(push):
    return push["type"] == "state" and push["you"] in push["to_act"]


def held(page, pattern):
    """Hold back the requests that match. The function returned waits for the next, and gives it."""
    routes = []
    page.route(pattern, lambda route: routes.append(route))

    def next_route():
        for _ in range(1000):
            if routes:
                return routes.pop(0)
            page.wait_for_timeout(20)
        raise AssertionError(f"nothing asked for {pattern}")

    return next_route

"""An operator's calls, and the steering of shop.py."""

import gevent

SHOP = "tests.studio.shop:app"
TOKEN = "an-operators-long-secret"


class Gates:
    def __init__(self, folder):
        self.folder = folder

    def set(self, name, on=True):
        (self.folder / name).touch() if on else (self.folder / name).unlink()

    def arrivals(self, name):
        path = self.folder / f"{name}.arrived"
        return len(path.read_text()) if path.exists() else 0

    def await_arrivals(self, name, count=1):
        until(lambda: self.arrivals(name) >= count)


def until(truth):
    for _ in range(6000):
        if value := truth():
            return value
        gevent.sleep(0.01)
    raise AssertionError("it never happened")


def admin(site, method, path, **fields):
    headers = {"Authorization": f"Bearer {TOKEN}"}
    reply = site.http.open(f"/admin/v1/{path}", method=method, headers=headers, json=fields or {})
    site.clock.advance(0)
    return reply.json


def rpc(player, name, **body):
    """Over HTTP, and without waiting for whatever else is running."""
    headers = {"X-Auth-Token": player.token}
    return player.site.app.test_client().post(f"/v1/rpc/{name}", headers=headers, json=body).json


def evaluate(player, *expressions):
    reply = rpc(player, "evaluate", expressions=expressions)
    return reply.get("code") or reply["values"]


def saved(player, key):
    return player.call("GET", f"me/saves/{key}").get("value")

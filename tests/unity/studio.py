"""The app that checks/Studio*.cs call."""

from dataclasses import dataclass

from paizhuo.server import App, Refused

app = App(public_replays=False)


@dataclass
class Item:
    name: str
    count: int


@dataclass
class Order:
    items: list[Item]
    ticks: int


@app.rpc
def echo(player, body):
    return body


@app.rpc
def order(player, body: Order) -> Order:
    if not body.items:
        raise Refused("empty_order", "Choose something first.")
    return Order(body.items[::-1], body.ticks + 1)


@app.rpc
def count(player):
    player.saves["server.count"] = player.saves.get("server.count", 0) + 1


@app.rpc
def gift(player, body):
    player.other(body["to"]).send("gift", body["order"])


@app.before("chat")
def no_shouting(player, request):
    if request.text.isupper():
        raise Refused("no_shouting", "Please do not shout.")

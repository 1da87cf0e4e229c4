"""The app that these tests call. Files in $SHOP_FOLDER steer it, and tell how far it has come."""

import os
import re
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from paizhuo.server import App, Refused, Tier

app = App(starting_coins=5000, fine_coins=7, tiers=[Tier("club", 3, 10)])


def flag(name):
    return Path(os.environ["SHOP_FOLDER"], name)


def pass_gate(name):
    """Note the arrival. Then hang or fail, while a file says so."""
    with flag(f"{name}.arrived").open("a") as arrivals:
        arrivals.write("x")
    while flag(f"{name}.hang").exists():
        time.sleep(0.01)
    if flag(f"{name}.fail").exists():
        raise OSError("the shop is shut")


class Order(Struct):
    item: str
    price: Annotated[int, Meta(ge=1)]


@dataclass
class Profile:  # the server has a model of this name too
    owned: list[str]
    coins: int


@app.rpc
def buy(player, order: Order) -> Profile:
    """Buy an item."""
    player.saves.setdefault("server.owned", []).append(order.item)
    player.send("bought", order)
    player.grant(-order.price, reason=f"bought {order.item}")
    pass_gate("buy")
    return Profile(player.saves["server.owned"], player.coins)


@app.rpc
def daily_bonus(player, body):
    granted = player.grant(100, reason="daily", key=body["day"])
    pass_gate("bonus")
    return {"granted": granted, "coins": player.coins}


@app.rpc
def evaluate(player, body):
    """Tests of Player need no function each."""
    names = {"player": player, "os": os, "re": re, "sys": sys, "Refused": Refused}
    return {"values": [eval(expression, names) for expression in body["expressions"]]}


@app.rpc
def total(player):
    first = player.saves["a"]
    pass_gate("total")
    return {"total": first + player.saves["b"]}


@app.rpc
def returns_a_list(player):
    return [player.grant(1, reason="never")]


@app.before("sign_in")
def closed_beta(player, request):
    if request.name == "nobody" or (player and player.saves.get("locked_out")):
        raise Refused("closed_beta", f"no {request.method} from {request.address}", opens=2027)


@app.before("join")
def members_only(player, request):
    if request.how in player.saves.get("no", ()):
        raise Refused("members_only", f"{request.how} {request.game} {request.tier} {request.code}")


@app.before("chat")
def no_shouting(player, request):
    pass_gate("chat")
    if request.text.isupper():
        raise Refused("no_shouting", "Please do not shout.")


@app.before("chat")
def count_lines(player, request):
    player.saves["server.lines"] = player.saves.get("server.lines", 0) + 1


@app.after("sign_up")
def welcome(player, event):
    if event.method == "password":
        pass_gate("welcome")
    if flag("welcome").exists():
        player.send("welcome", {"method": event.method})


@app.after("match")
def prize(player, match):
    player.grant(50, reason="prize")  # with no key
    pass_gate("prize")


@app.after("match")
def remember(player, match):
    own = match.seats[match.you]
    assert own.user_id == player.user_id
    player.saves["server.last"] = {"match": match.id, "game": match.game, "coins": own.coins}

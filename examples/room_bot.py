"""Plays one match against the house bots: python examples/room_bot.py [URL] [GAME]"""

import sys

from paizhuo.client import Client, guest

url = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"
game = sys.argv[2] if len(sys.argv) > 2 else "doudizhu"

with Client(url, guest(url).token) as client:
    client.request("create", game=game, bots=2 if game == "doudizhu" else 3)
    client.request("ready", ready=True)
    answered = None  # one turn may bring several states
    while (push := client.receive())["type"] != "result":
        if push["type"] == "state" and push["you"] in push["to_act"] and push["turn"] != answered:
            answered, action = push["turn"], client.request("hint")["actions"][0]
            client.request("act", turn=answered, action=action)
            print(f"turn {answered}: {action}")
    for seat in push["seats"]:
        print(f"{seat['name']:16} {seat['score']:+4}")

"""A studio's app, for the table to meet its refusals and messages."""

from paizhuo.server import App, Refused

app = App(public_replays=False)


@app.before("chat")
def no_shouting(player, request):
    if request.text.isupper():
        raise Refused("no_shouting", "Please do not <b>shout</b>.")


@app.before("sign_in")
def not_for_testers(player, request):
    if player and player.name.startswith("tester"):
        raise Refused("closed_beta", "The beta is over.")


@app.rpc
def gift(player, body):
    player.other(body["to"]).grant(7, reason=body["reason"])
    player.other(body["to"]).send("gift_sent", body["data"])

"""Friends who play a set of `Dice`."""

from tests.server.visitor import seated

DICE = {"game": ["tests.server.dice:Dice", "examples.high_card:HighCard"]}


def friends(site, rounds=3, *, count=3, ready=True, bots=0, **options):
    options = {"seats": count + bots, "rounds": rounds, "dissolve": "unanimous"} | options
    return seated(site, "dice", count, ready, bots=bots, options=options)


def name(player, digit):
    player.ok("act", turn=player.state["turn"], action=str(digit))


def play_round(players, *digits):
    for player in players:
        if player.state["phase"] == "waiting":
            player.ok("ready")
    for player, digit in zip(players, digits, strict=True):
        name(player, digit)


def shown(player, *fields):
    latest = player.pushes("set")[-1]
    return tuple(latest[field] for field in fields) if len(fields) > 1 else latest[fields[0]]


def final_table(player):
    """Return the reason, how many rounds count, and each seat's total and place."""
    (table,) = player.pushes("set_result")
    return (
        table["reason"],
        len(table["matches"]),
        [(s["total"], s["place"]) for s in table["seats"]],
    )


def closures(player):
    return [push["reason"] for push in player.pushes("closed")]


def nothing_runs(site):
    left_over = [
        "SELECT id FROM matches WHERE ended_at IS NULL",
        "SELECT id FROM sets WHERE reason = ''",
        "SELECT code FROM waiting_rooms",
    ]
    places = site.parts.venue.places
    return not any([site.rooms, places.seated, places.deserted, *map(site.sql, left_over)])

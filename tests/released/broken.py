"""A game with a bug, for `--game`."""

from paizhuo.game import Game


class Broken(Game):
    name = "broken"
    turn_seconds = 600

    @classmethod
    def seat_count(cls, options):
        return 1

    @classmethod
    def new_setup(cls, options, random):
        return {}

    def __init__(self, setup):
        pass

    def to_act(self):
        return [0]

    def apply(self, seat, action):
        raise ZeroDivisionError

    def view(self, seat):
        return {}

    def timeout_action(self, seat):
        return "go"

    def hints(self, seat):
        return ["go"]

    def scores(self):
        return [0]

    def reveal(self):
        return [""]

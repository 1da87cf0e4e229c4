"""A game whose outcome a test chooses: seat 0's one action is its score."""

from paizhuo.game import Game


class Wager(Game):
    name = "wager"

    @classmethod
    def seat_count(cls, options):
        return 2

    @classmethod
    def new_setup(cls, options, random):
        return {}

    def __init__(self, setup):
        self.score = None

    def to_act(self):
        return [0] if self.score is None else []

    def apply(self, seat, action):
        self.score = int(action)
        return []

    def view(self, seat):
        return {}

    def timeout_action(self, seat):
        return "0"

    def hints(self, seat):
        return ["1", "-90"]

    def scores(self):
        return [self.score, -self.score]

    def reveal(self):
        return ["", ""]

"""Dou Dizhu's solver over HTTP."""

from functools import partial
from typing import Annotated, Literal

from msgspec import Meta, Struct

from paizhuo import CardError, RuleError, doudizhu
from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.v1.endpoints import Endpoint
from paizhuo.server.v1.models import CardText
from paizhuo.server.v1.slow_questions import SlowQuestions
from paizhuo.server.wire.addresses import client_address

ENDGAMES_PER_ADDRESS = "120 per minute"
BUDGET = 2_000_000  # positions: about half a second, and 40 MB


class EndgameRequest(Struct):
    hands: Annotated[
        list[CardText],
        Meta(
            min_length=2, max_length=3, description="The landlord's first", examples=[["33A", "4K"]]
        ),
    ]
    turn: Annotated[int, Meta(ge=0, le=2, description="The seat to move")] = 0
    last: Annotated[CardText, Meta(description="The move to beat")] = ""
    last_seat: Annotated[
        int, Meta(ge=-1, le=2, description="The seat that made it; -1 for the one before `turn`")
    ] = -1
    moves: Annotated[list[CardText], Meta(max_length=160, description="Played from there")] = []


class Endgame(Struct):
    """The position after the request's `moves`."""

    hands: Annotated[list[str], Meta(description="As ranks")]
    turn: Annotated[int, Meta(description="Once it is over, the seat that went out")]
    last: Annotated[str, Meta(description="The move to beat; empty for a lead")]
    winner: Annotated[
        Literal["landlord", "peasants", ""], Meta(description="Empty if it was too large to solve")
    ]
    line: Annotated[list[str], Meta(description="One way that it goes, starting with `turn`")]
    legal: Annotated[list[str], Meta(description="The moves of `turn`, the likeliest wanted first")]
    nodes: Annotated[int, Meta(description="The positions searched")]


class EndgameApi:
    def __init__(self) -> None:
        self._questions = SlowQuestions("endgames", ENDGAMES_PER_ADDRESS)

    def endpoints(self) -> list[Endpoint]:
        return [Endpoint("POST", "/v1/doudizhu/solve", self.solve, EndgameRequest, Endgame)]

    def solve(self, fields: EndgameRequest) -> Endgame:
        """Find who wins a Dou Dizhu position with all hands open."""
        with self._questions.place_in_line(client_address()):
            play = _played(fields)
            hands = [play.hand(seat) for seat in range(len(fields.hands))]
            if play.winner:
                return Endgame(hands, play.turn, "", play.winner, [], [], 0)
            found = self._questions.worker.run(partial(doudizhu.solve, play, BUDGET, line=True))
        legal = doudizhu.hints(hands[play.turn], play.last)
        return Endgame(
            hands,
            play.turn,
            str(play.last or ""),
            found.winner or "",
            [*map(str, found.line)],
            [*map(str, legal)],
            found.nodes,
        )

    def close(self) -> None:
        self._questions.worker.close()


def _played(fields: EndgameRequest) -> doudizhu.Play:
    where = ""
    try:
        play = doudizhu.Play.from_position(fields.hands, fields.turn, fields.last)
        if play.last and fields.last_seat >= 0:  # a C# client may leave it at 0 for a lead
            play = play.from_position(fields.hands, fields.turn, fields.last, fields.last_seat)
        for number, move in enumerate(fields.moves):
            where = f"moves[{number}], by seat {play.turn}: "
            play.apply(move)
    except (CardError, RuleError) as error:
        error.args = (f"{where}{error}",)
        raise RefusedError.of(Code.BAD_CARDS, error, game=doudizhu.DouDizhu.name) from None
    return play

"""The deal of a room's next match, as it will be stored."""

from paizhuo.game import declared
from paizhuo.server.rooms.commits import Start
from paizhuo.server.rooms.game_output import encoded
from paizhuo.server.rooms.rosters import RoomRoster
from paizhuo.server.rooms.round_set import RoundSet
from paizhuo.server.rooms.table import Table
from paizhuo.server.rooms.terms import Terms
from paizhuo.server.rooms.venue import Venue
from paizhuo.server.store.bulk import to_json
from paizhuo.server.store.matches import Header


def opening(
    venue: Venue, terms: Terms, table: Table, roster: RoomRoster, round_set: RoundSet | None
) -> tuple[Header, Start]:
    seats, rules, rounds = table.taken(), terms.rules, round_set.plan.rounds if round_set else 0
    chosen = terms.private or any(seat.bot or seat.by_code for seat in seats)
    # Sets of one round count on through the room, or a banker would never move.
    number = round_set.round - 1 if round_set and rounds > 1 else roster.dealt
    setup = venue.dealer.new_setup(rules, terms.dealing_options())
    encoded(setup, rules.new_setup)  # so that a fault names the method that made it
    for_round = declared(rules, "for_round")
    setup = for_round(setup, number, table.host_position(otherwise=0))
    header = Header(
        game=rules.name,
        code=table.code,
        private=terms.private,
        rated=not (chosen or rules.boards),
        options=to_json(terms.options),
        setup=encoded(setup, for_round).decode(),
        first_turn=roster.last_turn + 1,
        started_at=venue.loop.wall(),
        tier=terms.tier.name,
        base=terms.base(venue.settings),
        host=table.host_id,
        dealt=roster.dealt,
        set_id=round_set.id if round_set else 0,
        round=round_set.round if round_set else 0,
    )
    players, left = [s.user_id for s in seats if not s.bot], [s.position for s in seats if s.left]
    return header, Start([seat.user_id for seat in seats], players, terms.tier, rounds, left)
